import type { Cabinet, Station } from "../cabinet/state.ts";
import { type Legend, legendFor } from "../controls/legend.ts";
import type { Colour } from "./draw-list.ts";
import type { Painter } from "./painter.ts";
import { arrow, disc, glow, outline, panel, Towards } from "./primitives.ts";
import { Align, text, textWidth } from "./text.ts";
import { fade, Ink, mix, rgb } from "./theme.ts";

// Pictures of single controls: a push of the stick, a round button, Start, or a key.

const CONTROL_SIZE = 48;
const HALF = CONTROL_SIZE / 2;
const LETTER = 27;
const KEY_TOP = rgb(0xf2f5ff);
const KEY_BOTTOM = rgb(0xb7c2e6);
const KEY_SIDE = rgb(0x56628f);

const DIRECTIONS: ReadonlyMap<string, number> = new Map([
  ["↑", Towards.up],
  ["→", Towards.right],
  ["↓", Towards.down],
  ["←", Towards.left],
]);

export const BALL_INK = rgb(0xff3b55);
const BUTTON_INKS: ReadonlyMap<string, Colour> = new Map([
  ["A", Ink.good],
  ["B", rgb(0xff7a8c)],
  ["X", rgb(0x62b4ff)],
]);

/** An installed cabinet has sticks, even while the browser hides them or a keyboard encoder stands in for them. */
export function legendAt({ config, host }: Cabinet, { index, hasStick }: Station): Legend {
  const { keyboard } = config.controls;
  return legendFor(config, index, hasStick || (host === "kiosk" && keyboard !== "phone" && keyboard !== "remote"));
}

export function buttonInk(cap: string): Colour {
  return BUTTON_INKS.get(cap) ?? Ink.gold;
}

export function controlWidth(p: Painter, cap: string): number {
  return cap.length === 1 ? CONTROL_SIZE : textWidth(p, cap, LETTER) + 26;
}

/** The control that `legend` calls `cap`, from x and about y. Gives its width. */
export function drawControl(p: Painter, legend: Legend, cap: string, x: number, y: number, lit = false): number {
  const width = controlWidth(p, cap);
  const direction = DIRECTIONS.get(cap);
  const middle = x + (width >> 1);
  if (lit) glow(p, x, y - HALF, width, CONTROL_SIZE, fade(Ink.white, 0.7), 16);
  if (legend.device === "keyboard") {
    panel(p, x, y - HALF, width, CONTROL_SIZE, KEY_SIDE, 9);
    panel(p, x + 2, y - HALF, width - 4, CONTROL_SIZE - 6, KEY_TOP, 8, KEY_BOTTOM);
    if (direction === undefined) text(p, cap, middle, y - 3, LETTER, Ink.night, Align.centre);
    else arrow(p, middle, y - 3, 24, direction, Ink.night);
  } else if (direction === undefined) {
    const ink = buttonInk(cap);
    panel(p, x, y - HALF, width, CONTROL_SIZE, ink, HALF, mix(ink, Ink.night, 0.3));
    outline(p, x, y - HALF, width, CONTROL_SIZE, mix(ink, Ink.white, 0.55), HALF, 2);
    text(p, cap, middle, y, LETTER, Ink.night, Align.centre);
  } else {
    disc(p, middle, y, HALF, BALL_INK, mix(BALL_INK, Ink.night, 0.5));
    outline(p, x, y - HALF, width, CONTROL_SIZE, mix(BALL_INK, Ink.white, 0.4), HALF, 2);
    arrow(p, middle, y, 24, direction, p.monochrome ? Ink.night : Ink.white);
  }
  return width;
}
