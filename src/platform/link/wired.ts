import type { WiredNews } from "../../protocol/wired.ts";

/** Passes the host's joystick edges to the input layer, which may start to listen after the first have come. */
export interface WiredRelay {
  listen(listener: (news: WiredNews) => void): void;
  pass(news: WiredNews): void;
  /** The link is down, and nothing must stay held. */
  unplugAll(): void;
}

export function createWiredRelay(): WiredRelay {
  const latest = new Map<number, WiredNews>();
  let hear: (news: WiredNews) => void = () => {};
  function pass(news: WiredNews): void {
    latest.set(news.pad, news);
    hear(news);
  }
  return {
    pass,
    listen(listener): void {
      hear = listener;
      for (const news of latest.values()) hear(news);
    },
    unplugAll(): void {
      for (const pad of latest.keys()) pass({ type: "wired-unplugged", pad });
    },
  };
}
