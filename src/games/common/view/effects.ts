import { Cue } from "../../../engine/cues.ts";
import { stackHeight } from "../../../engine/matrix.ts";
import type { Game, Lock } from "../../../engine/state.ts";

/** A tick so long ago that every effect of it has ended. */
export const LONG_AGO = -1_000_000;
/** Keeps a board to three flashes a second, however fast its rules let rows clear. */
const TICKS_BETWEEN_FLASHES = 21;

/** What has lately happened on a board, and on which of the cabinet's ticks. */
export interface Effects {
  lockedAt: number;
  /** The link of the last lock that is clearing. */
  link: number;
  linkAt: number;
  flashedAt: number;
  /** Particles that the next frame must throw. */
  shardsDue: boolean;
  dustDue: boolean;
  /** The last lock that earned words, and the height of the stack then. */
  calloutLock: Lock | null;
  calloutAt: number;
  calloutAbove: number;
  levelUpAt: number;
  heldAt: number;
  warnedAt: number;
  risenAt: number;
  overAt: number;
}

const remembered = new WeakMap<Game, Effects>();

export function effectsOf(game: Game): Effects {
  let effects = remembered.get(game);
  if (effects === undefined) {
    effects = {
      lockedAt: LONG_AGO,
      link: 0,
      linkAt: LONG_AGO,
      flashedAt: LONG_AGO,
      shardsDue: false,
      dustDue: false,
      calloutLock: null,
      calloutAt: LONG_AGO,
      calloutAbove: 0,
      levelUpAt: LONG_AGO,
      heldAt: LONG_AGO,
      warnedAt: LONG_AGO,
      risenAt: LONG_AGO,
      overAt: LONG_AGO,
    };
    remembered.set(game, effects);
  }
  return effects;
}

/** Starts the effects for one tick's mask of `Cue`. */
export function noteCues(game: Game, cues: number, tick: number): void {
  const effects = effectsOf(game);
  if (cues & Cue.lock) noteLock(effects, game, game.lastLock!, tick);
  if (cues & Cue.chain) beginLink(effects, effects.link + 1, tick);
  if (cues & Cue.hold) effects.heldAt = tick;
  if (cues & Cue.garbageWarning) effects.warnedAt = tick;
  if (cues & Cue.garbageRise) effects.risenAt = tick;
  if (cues & Cue.over) effects.overAt = tick;
  if (cues & Cue.levelUp) effects.levelUpAt = tick;
}

function noteLock(effects: Effects, game: Game, lock: Lock, tick: number): void {
  effects.lockedAt = tick;
  effects.dustDue = lock.dropped > 0;
  if (lock.lines > 0) beginLink(effects, 0, tick);
  if (lock.lines === 0 && lock.spin === "none") return;
  effects.calloutLock = lock;
  effects.calloutAt = tick;
  effects.calloutAbove = stackHeight(game.matrix.rows) + lock.lines;
}

function beginLink(effects: Effects, link: number, tick: number): void {
  effects.link = link;
  effects.linkAt = tick;
  effects.shardsDue = true;
  if (tick - effects.flashedAt >= TICKS_BETWEEN_FLASHES) effects.flashedAt = tick;
}
