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

/** A demo's page opens with the name of its game for this long, while the demo runs on behind it. */
export const TITLE_CARD_TICKS = 130;
/** A recording runs up to the part that is shown over this many ticks. All at once would hold up the input sampler. */
const SKIPPING_TICKS = 40;
const MOST_SKIPPED_A_TICK = 1500;
const TEACHER_STRENGTH = 2;

/** A match in attract mode. It touches neither books nor scores. */
export interface Demo {
  readonly match: Match;
  /** None while a recording plays. */
  cpus: readonly CpuInput[];
  /** In place of CPUs, until the match's tick reaches `recordedTicks`: a recording of each seat. */
  readonly recordings: readonly (() => number)[];
  readonly recordedTicks: number;
  /** The buttons that each seat gave on the last tick. */
  readonly buttons: number[];
  /** The tick of the match that it runs ahead to before it plays at its true speed. */
  readonly skipTo: number;
}

function cpusOf(match: Match): CpuInput[] {
  return match.setup.seats.map(({ cpu }, seat) => ({ match, seat, strength: cpu, buttons: 0 }));
}

function demoOf({ config, random }: Context, mode: ModeId, strengths: readonly number[], picks?: Picks): Demo {
  const match = createMatch(cpuSetup(config, mode, nextUint32(random), strengths, picks));
  return { match, cpus: cpusOf(match), recordings: [], recordedTicks: 0, buttons: strengths.map(() => 0), skipTo: 0 };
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
  const { setup, inputs } = kindOf(replay.mode).playback!(replay, 0);
  const skipTo = Math.max(...inputs.map(lengthOf)) - ticks;
  return {
    match: createMatch(setup),
    cpus: [],
    recordings: inputs.map(playBack),
    recordedTicks: Number.POSITIVE_INFINITY,
    buttons: inputs.map(() => 0),
    skipTo,
  };
}

/** Plays one tick, unheard. */
export function advanceDemo(demo: Demo): void {
  const { match, recordings, buttons } = demo;
  const recorded = match.tick < demo.recordedTicks;
  if (!recorded && demo.cpus.length === 0) demo.cpus = cpusOf(match);
  for (let seat = 0; seat < buttons.length; seat++)
    buttons[seat] = recorded ? recordings[seat]!() : demo.cpus[seat]!.buttons;
  match.step(buttons);
}

export function stepDemo(context: Context, demo: Demo): void {
  const { match } = demo;
  const share = Math.min(MOST_SKIPPED_A_TICK, Math.ceil(demo.skipTo / SKIPPING_TICKS));
  for (let left = Math.min(share, demo.skipTo - match.tick); left > 0; left--) advanceDemo(demo);
  advanceDemo(demo);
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
