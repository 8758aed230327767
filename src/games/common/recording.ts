import { BUTTON_NAMES, Button, type ButtonName } from "../../engine/buttons.ts";

/** So many ticks with one mask of buttons held. */
export type Segment = [ticks: number, buttons: number];

/** A segment as a replay file has it, with buttons such as "cw+soft". */
export type NamedSegment = [ticks: number, buttons: string];

/** Adds ticks to a recording. It allocates only when the buttons change. */
export function record(segments: Segment[], buttons: number, ticks = 1): void {
  const last = segments[segments.length - 1];
  if (last?.[1] === buttons) last[0] += ticks;
  else segments.push([ticks, buttons]);
}

export function recordAll(segments: Segment[], more: readonly Segment[]): void {
  for (const [ticks, buttons] of more) record(segments, buttons, ticks);
}

export function lengthOf(segments: readonly (Segment | NamedSegment)[]): number {
  return segments.reduce((sum, [ticks]) => sum + ticks, 0);
}

export function nameSegments(segments: readonly Segment[]): NamedSegment[] {
  return segments.map(([ticks, buttons]) => [ticks, BUTTON_NAMES.filter((name) => buttons & Button[name]).join("+")]);
}

/** The reverse of `nameSegments`, for segments that the replay's schema has passed. */
export function maskSegments(segments: readonly NamedSegment[]): Segment[] {
  return segments.map(([ticks, names]) => [
    ticks,
    names.split("+").reduce((mask, name) => mask | (Button[name as ButtonName] ?? 0), 0),
  ]);
}

/** Gives a recording back a tick at a time, and no buttons once it has run out. */
export function playBack(segments: readonly Segment[]): () => number {
  let index = 0;
  let used = 0;
  return () => {
    while (index < segments.length && used === segments[index]![0]) {
      index++;
      used = 0;
    }
    used++;
    return segments[index]?.[1] ?? 0;
  };
}
