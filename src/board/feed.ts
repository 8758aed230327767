import { BOARD_BEAT_MS, BOARD_FEED_PATH, BOARD_TV_FEED_PATH, type BoardNews } from "../protocol/board.ts";

/** The first is short, because the host cuts every feed now and then. */
const RETRY_MS = [100, 500, 1000, 2000];
const RETRY_WHEN_FULL_MS = 5000;
/** Wi-Fi that drops, or a host that hangs, closes nothing. */
const SILENT_MS = 2.5 * BOARD_BEAT_MS;
/** A shorter break is not worth telling of. */
const LOST_AFTER_MS = 2500;

export type FeedState = "open" | "lost" | "full";

/** Keeps a feed open for ever, except while the page is out of sight, when its place is better given to another. */
export function openFeed(
  isTv: () => boolean,
  onNews: (news: BoardNews) => void,
  onState: (state: FeedState) => void,
): void {
  let source: EventSource | undefined;
  let failures = 0;
  let next: number | undefined;
  let losing: number | undefined;

  function openAfter(ms: number): void {
    clearTimeout(next);
    next = setTimeout(open, ms);
  }

  function hear({ data }: MessageEvent<string>): void {
    const news: BoardNews = JSON.parse(data);
    clearTimeout(losing);
    [losing, failures] = [undefined, 0];
    openAfter(news.type === "full" ? RETRY_WHEN_FULL_MS : SILENT_MS);
    if (news.type === "full") source?.close();
    if (news.type === "full" || news.type === "standings") onState(news.type === "full" ? "full" : "open");
    onNews(news);
  }

  function open(): void {
    source?.close();
    clearTimeout(next);
    if (document.hidden) return;
    losing ??= setTimeout(() => onState("lost"), LOST_AFTER_MS);
    source = new EventSource(isTv() ? BOARD_TV_FEED_PATH : BOARD_FEED_PATH);
    source.onmessage = hear;
    // Left to itself, a browser gives up for good at any answer but 200.
    source.onerror = () => {
      source?.close();
      openAfter(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]!);
    };
    openAfter(SILENT_MS);
  }

  document.addEventListener("visibilitychange", open);
  open();
}
