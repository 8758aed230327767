import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { secondsLeft } from "../../../ui/format.ts";
import { arrival } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { disc, glow, outline, panel } from "../../../ui/primitives.ts";
import { heading } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import { WELL_MIDDLE, WELL_WIDTH } from "./layout.ts";

// What is written across the well while nothing falls.

const RIBBON_MIDDLE = 380;
const COUNT_MIDDLE = 250;

/** A band that opens across the well from the tick `since`. */
export function drawRibbon(p: Painter, words: string, colour: Colour, since: number, width = WELL_WIDTH): void {
  const open = arrival(p, since, 14);
  const half = Math.max(4, Math.round(70 * open));
  const top = RIBBON_MIDDLE - half;
  glow(p, 0, top, width, 2 * half, fade(colour, 0.35), 30);
  panel(p, 0, top, width, 2 * half, fade(p.theme.night, 0.95));
  panel(p, 0, top, width, 4, colour);
  panel(p, 0, top + 2 * half - 4, width, 4, colour);
  p.opacity = open;
  heading(p, words, width >> 1, RIBBON_MIDDLE, Size.title, colour, width - 36);
  p.opacity = 1;
}

/** 3, 2, 1 in a ring that lets the stack show through. */
export function drawCountdown(p: Painter, ticksLeft: number, title: string, colour: Colour): void {
  const second = Math.max(1, secondsLeft(ticksLeft));
  const began = Math.floor(p.now) - (second * TICKS_PER_SECOND - ticksLeft);
  const landed = arrival(p, began, 16);
  const ring = 96 + Math.round(50 * arrival(p, began, 40));
  disc(p, WELL_MIDDLE, COUNT_MIDDLE, 96, fade(p.theme.night, 0.7));
  outline(p, WELL_MIDDLE - 96, COUNT_MIDDLE - 96, 192, 192, colour, 96, 6);
  const ripple = fade(colour, 0.6 * (1 - arrival(p, began, 40)));
  outline(p, WELL_MIDDLE - ring, COUNT_MIDDLE - ring, 2 * ring, 2 * ring, ripple, ring, 4);
  heading(p, p.phrases.format.number(second), WELL_MIDDLE, COUNT_MIDDLE, Math.round(150 - 40 * landed), p.theme.white);
  heading(p, title, WELL_MIDDLE, COUNT_MIDDLE - 144, 42, colour, WELL_WIDTH - 36);
}
