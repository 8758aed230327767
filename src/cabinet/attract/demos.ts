import { cpuSetup } from "../../config/house-rules.ts";
import { Button } from "../../engine/buttons.ts";
import { Cue } from "../../engine/cues.ts";
import { marathon } from "../../engine/modes/marathon.ts";
import { nextUint32 } from "../../engine/random.ts";
import { lengthOf, playBack } from "../../games/common/recording.ts";
import { createMatch, kindOf } from "../../games/index.ts";
import type { Match, ModeId, Picks, Replay } from "../../games/kind.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import type { Context } from "../context.ts";
import { announce } from "../context.ts";
import type { CpuInput } from "../signals.ts";

/** How fast a recording runs up to the part that is shown. All at once would hold up the input sampler. */
const SKIP_A_TICK = 1500;
const TEACHER_STRENGTH = 2;

/** A match in attract mode. It touches neither books nor scores. */
export interface Demo {
  readonly match: Match;
  readonly cpus: readonly CpuInput[];
  /** In place of CPUs: a recording of each seat. */
  readonly recordings: readonly (() => number)[];
  /** The buttons that each seat gave on the last tick. */
  readonly buttons: number[];
  /** The tick of the match that it runs ahead to before it plays at its true speed. */
  readonly skipTo: number;
}

function demoOf({ config, random }: Context, mode: ModeId, strengths: readonly number[], picks?: Picks): Demo {
  const match = createMatch(cpuSetup(config, mode, nextUint32(random), strengths, picks));
  const cpus = strengths.map((strength, seat) => ({ match, seat, strength, buttons: 0 }));
  return { match, cpus, recordings: [], buttons: strengths.map(() => 0), skipTo: 0 };
}

/** The CPU showing a mode off. */
export function cpuDemo(context: Context, mode: ModeId): Demo {
  const { strengths, picks } = kindOf(mode).demo(context.random);
  return demoOf(context, mode, strengths, picks);
}

export function howToDemo(context: Context): Demo {
  return demoOf(context, marathon.id, [TEACHER_STRENGTH]);
}

/** The last `ticks` of a recorded game, where it is at its fastest. Its kind must have `playback`. */
export function championDemo(replay: Replay, ticks: number): Demo {
  const { setup, inputs } = kindOf(replay.mode).playback!(replay);
  const skipTo = Math.max(...inputs.map(lengthOf)) - ticks;
  return {
    match: createMatch(setup),
    cpus: [],
    recordings: inputs.map(playBack),
    buttons: inputs.map(() => 0),
    skipTo,
  };
}

function advance({ match, cpus, recordings, buttons }: Demo): void {
  for (let seat = 0; seat < buttons.length; seat++) buttons[seat] = recordings[seat]?.() ?? cpus[seat]!.buttons;
  match.step(buttons);
}

export function stepDemo(context: Context, demo: Demo): void {
  const { match } = demo;
  for (let left = Math.min(SKIP_A_TICK, demo.skipTo - match.tick); left > 0; left--) advance(demo);
  advance(demo);
  if (match.tick < demo.skipTo) return;
  for (let seat = 0; seat < demo.buttons.length; seat++) announce(context, match, seat, null, true);
}

const CAPTIONS = [
  [Button.hold, "hold"],
  [Button.soft, "softDrop"],
  [Button.ccw, "counterClockwise"],
  [Button.cw, "clockwise"],
  [Button.hard, "hardDrop"],
  [Button.left | Button.right, "move"],
] as const;

/** Words for what the how-to-play demo did on this tick, or "" if it did nothing. */
export function captionFor({ match, buttons }: Demo, { captions }: Phrases): string {
  const game = match.gameAt(0)!;
  if (game.cues & Cue.lock && game.lastLock!.lines > 0) return captions.clear;
  const caption = CAPTIONS.find(([mask]) => (buttons[0]! & mask) !== 0);
  return caption === undefined ? "" : captions[caption[1]];
}
