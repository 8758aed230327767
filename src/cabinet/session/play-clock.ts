import type { Config } from "../../config/schema.ts";
import { Cue } from "../../engine/cues.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf } from "../../games/index.ts";
import type { Match } from "../../games/kind.ts";
import type { EntryOf } from "../../protocol/entries.ts";

// How long a credit lasts. The clock depends only on how it opened and on the match, so a saved game rebuilds it.

type Opening = NonNullable<EntryOf<"game-opened">["clock"]>;

export interface PlayClock extends Opening {
  /** The seat whose play refills it. */
  readonly seat: number;
  /** The ticks that it last gained, and the match's tick then. */
  won: number;
  wonAt: number;
}

/** The clock shows red, and ticks aloud. */
export const LOW_TICKS = 10 * TICKS_PER_SECOND;
/** Each length multiplies all the times below. */
const SCALES: Record<Opening["length"], number> = { short: 2 / 3, normal: 1, long: 3 / 2 };
/** A credit starts with this many seconds, and never holds more. */
const FULL_SECONDS = 150;
/** By the lines cleared at once. A T-Spin counts double. */
const CLEAR_SECONDS = [0, 1, 2, 3, 6];
const WIN_SECONDS = 30;
/** Refills are whole for the first of these times on a credit, and then shrink to nothing by the second. */
const SHRINK_FROM_SECONDS = 120;
const SHRINK_UNTIL_SECONDS = 600;

function ticksOf({ length }: Pick<Opening, "length">, seconds: number): number {
  return Math.round(seconds * SCALES[length]) * TICKS_PER_SECOND;
}

export function fullTicks(clock: Pick<Opening, "length">): number {
  return ticksOf(clock, FULL_SECONDS);
}

/** The clock that a credit starts with. Only one person's falling-block game has one, if its mode has none. */
export function newClock({ coins }: Config, isPaid: boolean, match: Match): { clock?: Opening } {
  const { mode, seats } = match.setup;
  const length = coins.playTime;
  const isAlone = seats.filter(({ cpu }) => cpu === 0).length === 1;
  if (length === "off" || !isPaid || !isAlone || match.gameAt(0) === null || kindOf(mode).hasOwnClock?.(mode))
    return {};
  return { clock: { length, left: fullTicks({ length }), played: 0 } };
}

export function createClock(opening: Opening, { setup }: Match): PlayClock {
  return { ...opening, seat: setup.seats.findIndex(({ cpu }) => cpu === 0), won: 0, wonAt: -Infinity };
}

/** Whole seconds, as ticks, so that the figure that the player is shown is what they got. */
function refill(clock: Opening, seconds: number): number {
  const until = ticksOf(clock, SHRINK_UNTIL_SECONDS);
  const share = Math.min(1, Math.max(0, (until - clock.played) / (until - ticksOf(clock, SHRINK_FROM_SECONDS))));
  const room = Math.floor((fullTicks(clock) - clock.left) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  return Math.min(room, ticksOf(clock, seconds * share));
}

/** Call it after each tick of the match. Gives the ticks that were won on it. */
export function runClock(clock: PlayClock, match: Match): number {
  if (typeof match.countdown === "number") return 0;
  clock.left = Math.max(0, clock.left - 1);
  clock.played++;
  if ((match.cues(clock.seat) & Cue.lock) === 0) return 0;
  const { lines, spin } = match.gameAt(clock.seat)!.lastLock!;
  const won = refill(clock, CLEAR_SECONDS[Math.min(4, spin === "full" ? 2 * lines : lines)]!);
  if (won === 0) return 0;
  clock.left += won;
  clock.won = won;
  clock.wonAt = match.tick;
  return won;
}

/** What the next match on the same credit opens with. */
export function clockAfterWin(clock: PlayClock): Opening {
  const { length, left, played } = clock;
  return { length, left: left + refill(clock, WIN_SECONDS), played };
}
