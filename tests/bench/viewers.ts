import { once } from "node:events";
import { connect } from "node:net";
import { BOARD_FEED_PATH } from "../../src/protocol/board.ts";
import { latest, openViewer } from "../board/rig.ts";

export const VIEWERS = 50;

/** Runs `work` while the board has its viewers, one of whom never reads. They draw nothing, being on other machines. */
export async function withViewers<Result>(url: string, work: () => Promise<Result>): Promise<Result> {
  const { hostname, port, host } = new URL(url);
  const stalled = connect(Number(port), hostname).on("error", () => {});
  await once(stalled, "connect");
  stalled.pause().write(`GET ${BOARD_FEED_PATH} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  const viewers = await Promise.all(Array.from({ length: VIEWERS - 1 }, () => openViewer(url)));
  try {
    const result = await work();
    if (!viewers.every((viewer) => viewer.isOpen && latest(viewer, "game-inputs")))
      throw new Error("A viewer did not follow the game.");
    return result;
  } finally {
    stalled.destroy();
    for (const viewer of viewers) viewer.close();
  }
}
