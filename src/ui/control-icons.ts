import type { Button } from "../engine/buttons.ts";
import type { Colour } from "./draw-list.ts";
import type { Painter } from "./painter.ts";
import { arrow, disc, glow, outline, panel, Towards } from "./primitives.ts";
import { Align, text, textWidth } from "./text.ts";
import { fade, mix } from "./theme.ts";

// Pictures of single controls: a push of the stick, a round button, Start, or a key.

type MenuControl = "start" | "pause" | "up" | "down" | "confirm" | "back";

/**
 * What to call each control of a station on screen. Each is short enough for a key cap or a button; a direction is
 * one of ← → ↑ ↓. `up` and `down` are those of menus.
 */
export interface Legend extends Readonly<Record<keyof typeof Button | MenuControl, string>> {
  /** Whether to draw a stick and round buttons, or key caps. */
  readonly device: "stick" | "keyboard";
  /** The key that drops a coin. Null at a stick, where coins are real. */
  readonly coin: string | null;
  /** How to leave the program. Null at a stick. */
  readonly quit: string | null;
}

const CONTROL_SIZE = 48;
const HALF = CONTROL_SIZE / 2;
const LETTER = 27;

const DIRECTIONS: ReadonlyMap<string, number> = new Map([
  ["↑", Towards.up],
  ["→", Towards.right],
  ["↓", Towards.down],
  ["←", Towards.left],
]);

export function buttonInk(p: Painter, cap: string): Colour {
  return p.theme.buttons[cap] ?? p.theme.gold;
}

export function controlWidth(p: Painter, cap: string): number {
  return cap.length === 1 ? CONTROL_SIZE : Math.ceil((textWidth(p, cap, LETTER) * p.phrases.shareOf(cap)) / 100) + 26;
}

/** The control that `legend` calls `cap`, from x and about y. Gives its width. */
export function drawControl(p: Painter, legend: Legend, cap: string, x: number, y: number, lit = false): number {
  const width = controlWidth(p, cap);
  const direction = DIRECTIONS.get(cap);
  const middle = x + (width >> 1);
  if (lit) glow(p, x, y - HALF, width, CONTROL_SIZE, fade(p.theme.white, 0.7), 16);
  if (legend.device === "keyboard") {
    panel(p, x, y - HALF, width, CONTROL_SIZE, p.theme.keySide, 9);
    panel(p, x + 2, y - HALF, width - 4, CONTROL_SIZE - 6, p.theme.keyTop, 8, p.theme.keyBottom);
    if (direction === undefined) text(p, cap, middle, y - 3, LETTER, p.theme.night, Align.centre);
    else arrow(p, middle, y - 3, 24, direction, p.theme.night);
  } else if (direction === undefined) {
    const ink = buttonInk(p, cap);
    panel(p, x, y - HALF, width, CONTROL_SIZE, ink, HALF, mix(ink, p.theme.night, 0.3));
    outline(p, x, y - HALF, width, CONTROL_SIZE, mix(ink, p.theme.white, 0.55), HALF, 2);
    text(p, cap, middle, y, LETTER, p.theme.night, Align.centre);
  } else {
    disc(p, middle, y, HALF, p.theme.stickBall, mix(p.theme.stickBall, p.theme.night, 0.5));
    outline(p, x, y - HALF, width, CONTROL_SIZE, mix(p.theme.stickBall, p.theme.white, 0.4), HALF, 2);
    arrow(p, middle, y, 24, direction, p.monochrome ? p.theme.night : p.theme.white);
  }
  return width;
}
