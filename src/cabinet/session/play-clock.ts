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
const FULL_SECONDS = 120;
/** By the lines cleared at once. A T-Spin counts double. The best CPU keeps up in Master with little to spare. */
const CLEAR_SECONDS = [0, 2, 2, 3, 6];
/** Against a rival, whose garbage makes lines come much faster. */
const DUEL_CLEAR_SECONDS = [0, 1, 1, 2, 3];
const WIN_SECONDS = 20;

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
  return { clock: { length, left: fullTicks({ length }) } };
}

export function createClock(opening: Opening, { setup }: Match): PlayClock {
  return { ...opening, seat: setup.seats.findIndex(({ cpu }) => cpu === 0), won: 0, wonAt: -Infinity };
}

/** Whole seconds, as ticks, so that the figure that the player is shown is what they got. */
function refill(clock: Opening, seconds: number): number {
  const room = Math.floor((fullTicks(clock) - clock.left) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  return Math.min(room, ticksOf(clock, seconds));
}

/** Call it after each tick of the match. Gives the ticks that were won on it. */
export function runClock(clock: PlayClock, match: Match): number {
  if (typeof match.countdown === "number") return 0;
  clock.left = Math.max(0, clock.left - 1);
  if ((match.cues(clock.seat) & Cue.lock) === 0) return 0;
  const { lines, spin } = match.gameAt(clock.seat)!.lastLock!;
  const seconds = match.setup.seats.length > 1 ? DUEL_CLEAR_SECONDS : CLEAR_SECONDS;
  const won = refill(clock, seconds[Math.min(4, spin === "full" ? 2 * lines : lines)]!);
  if (won === 0) return 0;
  clock.left += won;
  clock.won = won;
  clock.wonAt = match.tick;
  return won;
}

/** What the next match on the same credit opens with. */
export function clockAfterWin(clock: PlayClock): Opening {
  const { length, left } = clock;
  return { length, left: left + refill(clock, WIN_SECONDS) };
}
