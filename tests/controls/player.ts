import { takeTick } from "../../src/controls/controls.ts";
import { createEarlyPresses, withEarlyPresses } from "../../src/controls/early-presses.ts";
import { ALL_BUTTONS } from "../../src/engine/buttons.ts";
import { Cue } from "../../src/engine/cues.ts";
import { createGame, type Start } from "../../src/engine/game.ts";
import { marathon } from "../../src/engine/modes/marathon.ts";
import type { Rules } from "../../src/engine/rules.ts";
import type { Game } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { PAD } from "../support/pads.ts";
import { type Settings, TestPanel } from "./test-panel.ts";

const TICK_MS = 1000 / 60;

/** A key's code or a direction of the stick, and the milliseconds at which it closes and opens. */
export type Closure = readonly [input: string, from: number, to: number];

interface Options {
  readonly settings?: Settings;
  readonly rules?: Partial<Rules>;
  readonly start?: Start;
  /** How many milliseconds the first closure is after a tick. */
  readonly phase?: number;
  /** How long each microswitch of the stick chatters after it moves. */
  readonly bounceMs?: number;
}

export interface Played {
  readonly game: Game;
  readonly hardDrops: number;
  /** What the engine was given on each tick. */
  readonly buttons: readonly number[];
}

/** Plays a game a millisecond at a time: keys as events, the stick's four switches sampled every 4 ms, and 60 ticks a second. */
export function play(closures: readonly Closure[], options: Options = {}): Played {
  const { settings, rules, start = { queue: "TTTTT" }, phase = 0, bounceMs = 0 } = options;
  const panel = new TestPanel(settings);
  const game = createGame({ mode: marathon, seed: 1, rules, start });
  const early = createEarlyPresses();
  const buttons: number[] = [];
  let hardDrops = 0;
  const isClosed = ([, from, to]: Closure, ms: number): boolean => {
    const chatters = [from, to].some((edge) => ms > edge && ms <= edge + bounceMs && (ms - edge) % 2 === 1);
    return (ms >= from && ms < to) !== chatters;
  };
  const end = Math.max(...closures.map(([, , to]) => to)) + 550;
  for (let clock = 0; clock < end; clock++) {
    const ms = clock - phase;
    panel.now++;
    for (const [input, from, to] of closures)
      if (!(input in PAD)) for (const edge of [0, 1]) if ([from, to][edge] === ms) panel.key(input, edge === 0);
    for (const [name, button] of Object.entries(PAD))
      panel.button(
        button,
        closures.some((closure) => closure[0] === name && isClosed(closure, ms)),
      );
    const ticks = clock >= (buttons.length + 1) * TICK_MS;
    if (ticks || clock % 4 === 0) panel.sampleAfter(0);
    if (!ticks) continue;
    buttons.push(withEarlyPresses(early, game, takeTick(panel.controls).stations[0]! & ALL_BUTTONS));
    step(game, buttons.at(-1)!);
    if (game.cues & Cue.hardDrop) hardDrops++;
  }
  return { game, hardDrops, buttons };
}
