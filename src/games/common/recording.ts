import { BUTTON_NAMES, Button, type ButtonName } from "../../engine/buttons.ts";

/** So many ticks with one mask of buttons held. */
export type Run = [ticks: number, buttons: number];

/** A run as a replay file has it, with buttons such as "cw+soft". */
export type NamedRun = [ticks: number, buttons: string];

/** Adds ticks to a recording. It allocates only when the buttons change. */
export function record(runs: Run[], buttons: number, ticks = 1): void {
  const last = runs[runs.length - 1];
  if (last?.[1] === buttons) last[0] += ticks;
  else runs.push([ticks, buttons]);
}

export function lengthOf(runs: readonly (Run | NamedRun)[]): number {
  return runs.reduce((sum, [ticks]) => sum + ticks, 0);
}

export function nameRuns(runs: readonly Run[]): NamedRun[] {
  return runs.map(([ticks, buttons]) => [ticks, BUTTON_NAMES.filter((name) => buttons & Button[name]).join("+")]);
}

/** The reverse of `nameRuns`, for runs that the replay's schema has passed. */
export function maskRuns(runs: readonly NamedRun[]): Run[] {
  return runs.map(([ticks, names]) => [
    ticks,
    names.split("+").reduce((mask, name) => mask | (Button[name as ButtonName] ?? 0), 0),
  ]);
}

/** Gives a recording back a tick at a time, and no buttons once it has run out. */
export function playBack(runs: readonly Run[]): () => number {
  let index = 0;
  let used = 0;
  return () => {
    while (index < runs.length && used === runs[index]![0]) {
      index++;
      used = 0;
    }
    used++;
    return runs[index]?.[1] ?? 0;
  };
}
