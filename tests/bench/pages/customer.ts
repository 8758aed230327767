// Runs in the page: a player at station 1, who goes by what `inspect` shows.
import { tapsFor } from "../../e2e/player.ts";
import { PAD } from "../../support/pads.ts";

/** Each value is a wait, in ticks. */
export type Doings = Generator<number, void>;

const TAP_TICKS = 3;
const LOOK_TICKS = 20;

export const station = () => window.stackade.inspect().stations[0]!;

export function* tap(names: string): Doings {
  for (const name of names.split(" ").filter(Boolean)) {
    for (const pressed of [true, false]) {
      window.fakePads.button(0, PAD[name as keyof typeof PAD], pressed);
      yield TAP_TICKS;
    }
  }
}

/** From any screen into play. `options` are the taps for the page of options. */
export function* begin(mode: string, options = ""): Doings {
  for (let shown = station(); shown.screen !== "play"; shown = station()) {
    if (shown.page === "mode" && shown.mode !== mode) yield* tap("down");
    else if (shown.page === "options") yield* tap(`${options} start`);
    else if (shown.screen === "countdown") yield LOOK_TICKS;
    else yield* tap("start");
  }
}

/** Plays Versus against a CPU of `strength` for ever, at about 1.3 Tetriminos a second. */
export function* playVersus(strength: number, onLook: (inRound: boolean) => void): Doings {
  for (;;) {
    const shown = station();
    onLook(shown.screen === "play" && shown.round === "play");
    if (shown.screen !== "play") yield* begin("versus", "right ".repeat(strength - 1));
    else if (!(shown.cpus as number[]).includes(strength)) throw new Error(`The CPU is not of strength ${strength}`);
    else if (shown.round === "play" && shown.falling) yield* tap(tapsFor(shown));
    yield LOOK_TICKS;
  }
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export async function inRealTime(doings: Doings): Promise<void> {
  for (const ticks of doings) await sleep((ticks * 1000) / 60);
}
