import type { Config } from "../../config/schema.ts";
import { Cue } from "../../engine/cues.ts";
import { stackHeight } from "../../engine/matrix.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { playBack, record, type Segment } from "../../games/common/recording.ts";
import { createMatch } from "../../games/index.ts";
import type { Match, ModeId } from "../../games/kind.ts";
import type { Context } from "../context.ts";
import { advanceDemo, cpuDemo, type Demo, TITLE_CARD_TICKS } from "./demos.ts";

// The next demo is played unseen while other pages show, at its true speed, so the CPU thinks no harder than in a game.
// Its page then runs the recording up to just before the best moment, and the CPU carries on where the recording ends.

const LONGEST_TICKS = 90 * TICKS_PER_SECOND;
/** A demo starts this long before its moment: the title card, and time to take the boards in. */
export const LEAD_IN_TICKS = TITLE_CARD_TICKS + 2 * TICKS_PER_SECOND;
/** What is left to see of a match that ended, at the least. */
const LEAST_SHOWN_TICKS = 10 * TICKS_PER_SECOND;
/** In squared lines, so that a T-spin double is worth a Tetris. */
const SPIN_WORTH = 12;
const PERFECT_WORTH = 20;

export interface Rehearsal {
  /** The settings that it was set up by. */
  readonly config: Config;
  readonly demo: Demo;
  /** By seat. */
  readonly inputs: readonly Segment[][];
  readonly moments: { readonly tick: number; readonly worth: number }[];
}

export function createRehearsal(context: Context, mode: ModeId): Rehearsal {
  const demo = cpuDemo(context, mode);
  return { config: context.config, demo, inputs: demo.buttons.map(() => []), moments: [] };
}

function isRehearsed({ demo: { match } }: Rehearsal): boolean {
  return match.tick >= LONGEST_TICKS || match.result() !== null;
}

/** How good the last tick was to watch: big clears, and more so with high stacks. 0 if nothing cleared. */
function worthOf(match: Match): number {
  let worth = 0;
  let heights = 0;
  for (let seat = 0; seat < match.setup.seats.length; seat++) {
    const game = match.gameAt(seat);
    if (game === null) continue;
    heights += stackHeight(game.matrix.rows);
    if (!(match.cues(seat) & Cue.lock)) continue;
    const { lines, spin, perfect, combo, attack } = game.lastLock!;
    if (lines > 0)
      worth += lines * lines + combo + attack + (spin === "full" ? SPIN_WORTH : 0) + (perfect ? PERFECT_WORTH : 0);
  }
  return worth === 0 ? 0 : worth + heights / match.setup.seats.length;
}

export function stepRehearsal(rehearsal: Rehearsal): void {
  const { demo, inputs, moments } = rehearsal;
  if (isRehearsed(rehearsal)) {
    demo.cpus = [];
    return;
  }
  advanceDemo(demo);
  for (let seat = 0; seat < inputs.length; seat++) record(inputs[seat]!, demo.buttons[seat]!);
  const worth = worthOf(demo.match);
  if (worth > 0) moments.push({ tick: demo.match.tick, worth });
}

/** The same match again, from just before its best moment. With no clears to judge by, that is as late as can be. */
export function performanceOf({ demo: { match, buttons }, inputs, moments }: Rehearsal): Demo {
  const latest = Math.max(0, match.result() === null ? match.tick : match.tick - LEAST_SHOWN_TICKS);
  const best = moments
    .filter(({ tick }) => tick >= LEAD_IN_TICKS && tick - LEAD_IN_TICKS <= latest)
    .sort((a, b) => b.worth - a.worth || b.tick - a.tick)[0];
  return {
    match: createMatch(match.setup),
    cpus: [],
    recordings: inputs.map(playBack),
    recordedTicks: match.tick,
    buttons: buttons.map(() => 0),
    skipTo: best === undefined ? latest : best.tick - LEAD_IN_TICKS,
  };
}
