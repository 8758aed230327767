import type { ModeId } from "../../config/sections/modes.ts";
import { Button } from "../../engine/buttons.ts";
import { Cue } from "../../engine/cues.ts";
import { nextBelow, nextUint32 } from "../../engine/random.ts";
import { lengthOf, maskRuns, playBack } from "../../games/common/recording.ts";
import type { Replay, SoloReplay } from "../../games/format.ts";
import { cpuSeat, createMatch, plainSetup } from "../../games/index.ts";
import type { MatchSetup } from "../../games/setup.ts";
import { offeredModes } from "../party/choices.ts";
import { announce } from "../session/play.ts";
import type { Cabinet, Demo } from "../state.ts";

const SHOW_OFF_LEVEL = 5;
/** How fast a recording runs up to the part that is shown. All at once would hold up the input sampler. */
const SKIP_A_TICK = 1500;

function cpuDemo(cabinet: Cabinet, mode: ModeId, strengths: number[], changes: Partial<MatchSetup> = {}): Demo {
  const setup = plainSetup(cabinet.config, mode, nextUint32(cabinet.random), strengths.map(cpuSeat));
  const match = createMatch({ ...setup, ...changes });
  const cpus = strengths.map((strength, seat) => ({ match, seat, strength, buttons: 0 }));
  return { match, cpus, recordings: [], buttons: strengths.map(() => 0), skipTo: 0 };
}

/** A different one-player mode each time round the loop. */
export function soloDemo(cabinet: Cabinet, loops: number): Demo {
  const modes = offeredModes(cabinet.config).filter((mode) => mode !== "versus" && mode !== "tower");
  return cpuDemo(cabinet, modes[loops % modes.length] ?? "marathon", [5], { level: SHOW_OFF_LEVEL });
}

export function howToDemo(cabinet: Cabinet): Demo {
  return cpuDemo(cabinet, "marathon", [2]);
}

export function versusDemo(cabinet: Cabinet): Demo {
  return cpuDemo(cabinet, "versus", nextBelow(cabinet.random, 2) === 0 ? [5, 4] : [4, 5]);
}

export function towerDemo(cabinet: Cabinet): Demo {
  return cpuDemo(cabinet, "tower", [3, 3, 2], { advanced: true });
}

export function isSolo(replay: Replay | null): replay is SoloReplay {
  return replay !== null && replay.mode !== "versus" && replay.mode !== "tower";
}

/** The last `ticks` of a recorded game, where it is at its fastest. */
export function championDemo(cabinet: Cabinet, { mode, seed, rules, start, players }: SoloReplay, ticks: number): Demo {
  const { inputs, handling } = players[0]!;
  const { dasTicks, arrTicks, softDropFactor } = { ...rules, ...handling };
  const seat = { cpu: 0, handling: { dasTicks, arrTicks, softDropFactor }, handicap: 0 };
  const match = createMatch({ ...plainSetup(cabinet.config, mode, seed, [seat]), rules, level: start?.level ?? 1 });
  return { match, cpus: [], recordings: [playBack(maskRuns(inputs))], buttons: [0], skipTo: lengthOf(inputs) - ticks };
}

function advance({ match, cpus, recordings, buttons }: Demo): void {
  for (let seat = 0; seat < buttons.length; seat++) buttons[seat] = recordings[seat]?.() ?? cpus[seat]!.buttons;
  match.step(buttons);
}

export function stepDemo(cabinet: Cabinet, demo: Demo): void {
  const { match } = demo;
  for (let left = Math.min(SKIP_A_TICK, demo.skipTo - match.tick); left > 0; left--) advance(demo);
  advance(demo);
  if (match.tick < demo.skipTo) return;
  for (let seat = 0; seat < demo.buttons.length; seat++) announce(cabinet, match, seat, null, true);
}

const CAPTIONS: readonly (readonly [buttons: number, text: string])[] = [
  [Button.hold, "Hold a Tetrimino for later"],
  [Button.soft, "Soft Drop to fall faster"],
  [Button.ccw, "Rotate counter-clockwise"],
  [Button.cw, "Rotate clockwise"],
  [Button.hard, "Hard Drop to lock it at once"],
  [Button.left | Button.right, "Move left and right"],
];

/** Words for what the how-to-play demo did on this tick, or "" if it did nothing. */
export function captionFor({ match, buttons }: Demo): string {
  const game = match.gameAt(0)!;
  if (game.cues & Cue.lock && game.lastLock!.lines > 0) return "Fill a row to clear it";
  return CAPTIONS.find(([mask]) => (buttons[0]! & mask) !== 0)?.[1] ?? "";
}
