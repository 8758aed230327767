import type { Replay, Standing } from "../../src/games/kind.ts";
import { createThread } from "./thread.ts";

/** Plays replays on another thread, one at a time, so that no commit waits for one. */
export interface Judge {
  /** What a replay proves for a seat, or null if nothing. Rejects if it could not be played to its end. */
  standing(replay: Replay, seat: number): Promise<Standing | null>;
  stop(): Promise<void>;
}

export function createJudge(): Judge {
  const script = new URL("./judge-worker.js", import.meta.url);
  const { ask, stop } = createThread<{ replay: Replay; seat: number }, Standing | null>(script);
  return { standing: (replay, seat) => ask({ replay, seat }), stop };
}
