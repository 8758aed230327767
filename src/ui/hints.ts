import { Button } from "../engine/buttons.ts";
import type { Legend } from "./control-icons.ts";
import { controlWidth, drawControl } from "./control-icons.ts";
import type { Painter } from "./painter.ts";
import { Align, text, textWidth } from "./text.ts";
import { Size } from "./theme.ts";

type ControlName = Exclude<keyof Legend, "device">;

/** What one or two controls do. */
export interface Hint {
  readonly controls: readonly ControlName[];
  readonly words: string;
  /** Those of the controls that play the game, as a mask of `Button`. */
  readonly bits: number;
}

export const HINT_PITCH = 56;
const CONTROL_GAP = 6;
const WORD_GAP = 12;
const HINT_GAP = 34;
const LEAST_GRID_GAP = 12;

function bitOf(name: ControlName): number {
  return name in Button ? Button[name as keyof typeof Button] : 0;
}

export function hint(words: string, ...controls: ControlName[]): Hint {
  const bits = controls.reduce((mask, name) => mask | bitOf(name), 0);
  return { controls, words, bits };
}

function controlsWidth(p: Painter, legend: Legend, { controls }: Hint): number {
  let width = -CONTROL_GAP;
  for (let index = 0; index < controls.length; index++) {
    width += controlWidth(p, legend[controls[index]!] ?? "-") + CONTROL_GAP;
  }
  return width;
}

function drawControls(p: Painter, legend: Legend, { controls }: Hint, x: number, y: number, held: number): void {
  let left = x;
  for (let index = 0; index < controls.length; index++) {
    const name = controls[index]!;
    const lit = (held & bitOf(name)) !== 0;
    left += drawControl(p, legend, legend[name] ?? "-", left, y, lit) + CONTROL_GAP;
  }
}

function hintWidth(p: Painter, legend: Legend, shown: Hint): number {
  return controlsWidth(p, legend, shown) + WORD_GAP + textWidth(p, shown.words, Size.small);
}

/** Where the row that starts with hint `from` ends, with at most `most` hints in it. */
function rowEnd(p: Painter, legend: Legend, hints: readonly Hint[], from: number, room: number, most: number): number {
  let width = hintWidth(p, legend, hints[from]!);
  let end = from + 1;
  for (; end < hints.length && end - from < most; end++) {
    width += HINT_GAP + hintWidth(p, legend, hints[end]!);
    if (width > room) break;
  }
  return end;
}

export function hintRows(
  p: Painter,
  legend: Legend,
  hints: readonly Hint[],
  room: number,
  most = hints.length,
): number {
  let rows = 0;
  for (let from = 0; from < hints.length; from = rowEnd(p, legend, hints, from, room, most)) rows++;
  return rows;
}

/** Hints side by side about x, from `top` down, in as many rows as `room` makes them take. */
export function drawHints(
  p: Painter,
  legend: Legend,
  hints: readonly Hint[],
  x: number,
  top: number,
  room: number,
): void {
  if (hints.length === 0) return;
  // Shared out evenly, if that takes no more rows.
  const rows = hintRows(p, legend, hints, room);
  const share = Math.ceil(hints.length / rows);
  const most = hintRows(p, legend, hints, room, share) === rows ? share : hints.length;
  let y = top + HINT_PITCH / 2;
  for (let from = 0; from < hints.length; y += HINT_PITCH) {
    const end = rowEnd(p, legend, hints, from, room, most);
    let width = -HINT_GAP;
    for (let index = from; index < end; index++) width += hintWidth(p, legend, hints[index]!) + HINT_GAP;
    let left = x - (Math.min(room, width) >> 1);
    for (; from < end; from++) {
      const shown = hints[from]!;
      const indent = controlsWidth(p, legend, shown) + WORD_GAP;
      drawControls(p, legend, shown, left, y, 0);
      left +=
        indent + text(p, shown.words, left + indent, y, Size.small, p.theme.text, Align.left, room - indent) + HINT_GAP;
    }
  }
}

/** Hints one under another in `columns`, their words in line. Those in the mask `held` light up. Gives the height. */
export function drawHintGrid(
  p: Painter,
  legend: Legend,
  hints: readonly Hint[],
  x: number,
  top: number,
  width: number,
  columns: number,
  held = 0,
): number {
  const rows = Math.ceil(hints.length / columns);
  let spare = width;
  for (let from = 0; from < hints.length; from += rows) {
    spare -= widestControls(p, legend, hints, from, rows) + WORD_GAP + widestWords(p, hints, from, rows);
  }
  // What is spare is shared between the gaps, and what is lacking between the columns' words.
  const gap = Math.max(LEAST_GRID_GAP, Math.floor(spare / (columns + 1)));
  const lacking = Math.max(0, Math.ceil((gap * (columns + 1) - spare) / columns));
  let left = x + gap;
  for (let from = 0; from < hints.length; from += rows) {
    const right = left + widestControls(p, legend, hints, from, rows);
    const room = widestWords(p, hints, from, rows) - lacking;
    for (let index = from; index < Math.min(hints.length, from + rows); index++) {
      const shown = hints[index]!;
      const y = top + (index - from) * HINT_PITCH + HINT_PITCH / 2;
      drawControls(p, legend, shown, right - controlsWidth(p, legend, shown), y, held);
      text(
        p,
        shown.words,
        right + WORD_GAP,
        y,
        Size.small,
        held & shown.bits ? p.theme.gold : p.theme.text,
        Align.left,
        room,
      );
    }
    left = right + WORD_GAP + room + gap;
  }
  return rows * HINT_PITCH;
}

function widestControls(p: Painter, legend: Legend, hints: readonly Hint[], from: number, count: number): number {
  let widest = 0;
  for (let index = from; index < Math.min(hints.length, from + count); index++) {
    widest = Math.max(widest, controlsWidth(p, legend, hints[index]!));
  }
  return widest;
}

function widestWords(p: Painter, hints: readonly Hint[], from: number, count: number): number {
  let widest = 0;
  for (let index = from; index < Math.min(hints.length, from + count); index++) {
    widest = Math.max(widest, textWidth(p, hints[index]!.words, Size.small));
  }
  return widest;
}
