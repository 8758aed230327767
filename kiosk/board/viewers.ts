import type { ServerResponse } from "node:http";
import { BOARD_BEAT_MS, type BoardNews } from "../../src/protocol/board.ts";
import { MEGABYTE } from "../files.ts";

/** A viewer is dropped once this much news waits for it, besides its greeting. */
export const MOST_WAITING_BYTES = MEGABYTE;
/** Or once it has been behind at this many beats in a row. */
export const MOST_BEATS_BEHIND = 4;
/**
 * The system's own buffers can hide a stalled viewer for hours, so every feed is cut after ten minutes. One that is
 * being read is opened again at once.
 */
export const FEED_BEATS = (10 * 60_000) / BOARD_BEAT_MS;

/** Any page may call itself a TV, so only so many come before phones. */
const MOST_TVS = 4;

interface Viewer {
  readonly isTv: boolean;
  readonly mostWaiting: number;
  beats: number;
  beatsBehind: number;
}

export function encodeNews(news: BoardNews): Buffer {
  return Buffer.from(`data: ${JSON.stringify(news)}\n\n`);
}

/** The open feeds. Each piece of news is encoded once for all, and nothing ever waits for a viewer. */
export class Viewers {
  readonly #viewers = new Map<ServerResponse, Viewer>();

  get count(): number {
    return this.#viewers.size;
  }

  /** Whether one more fits. A TV takes the newest phone's place, or a full bar would lose it at the next cut. */
  makeRoom(most: number, isTv: boolean): boolean {
    if (this.count < most) return true;
    const phones = this.#feeds(false);
    if (!isTv || phones.length === 0 || this.count - phones.length >= MOST_TVS) return false;
    this.#drop(phones.at(-1)!);
    return true;
  }

  add(feed: ServerResponse, greeting: readonly Buffer[], isTv = false): void {
    const mostWaiting = greeting.reduce((sum, { length }) => sum + length, MOST_WAITING_BYTES);
    this.#viewers.set(feed, { isTv, mostWaiting, beats: 0, beatsBehind: 0 });
    feed.once("close", () => this.#viewers.delete(feed));
    for (const bytes of greeting) feed.write(bytes);
  }

  tell(news: BoardNews | Buffer): void {
    if (this.count === 0) return;
    const bytes = Buffer.isBuffer(news) ? news : encodeNews(news);
    for (const [feed, { mostWaiting }] of this.#viewers) {
      if (feed.writableLength > mostWaiting) this.#drop(feed);
      else feed.write(bytes);
    }
  }

  /** Call it every `BOARD_BEAT_MS`. */
  beat(): void {
    for (const [feed, viewer] of this.#viewers) {
      viewer.beatsBehind = feed.writableLength > 0 ? viewer.beatsBehind + 1 : 0;
      if (viewer.beatsBehind >= MOST_BEATS_BEHIND || ++viewer.beats >= FEED_BEATS) this.#drop(feed);
    }
    this.tell({ type: "beat" });
  }

  /** Drops the latest comers, phones first. */
  keepOnly(most: number): void {
    for (const feed of [...this.#feeds(true), ...this.#feeds(false)].slice(most)) this.#drop(feed);
  }

  #feeds(ofTvs: boolean): ServerResponse[] {
    return [...this.#viewers].flatMap(([feed, { isTv }]) => (isTv === ofTvs ? feed : []));
  }

  #drop(feed: ServerResponse): void {
    this.#viewers.delete(feed);
    // A plain close would leave all that is unread in the system's buffers.
    if (feed.socket === null) feed.destroy();
    else feed.socket.resetAndDestroy();
  }
}
