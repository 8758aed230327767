import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { glow } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, mix } from "../../ui/theme.ts";
import { happyOfferWords, happyWords } from "../parts/hours.ts";
import { drawPosterFrame, MARGIN } from "./slide.ts";

const TURN_TICKS = 2 * TICKS_PER_SECOND;
const HEIGHT = 540;

/** In place of the title while a happy hour is on: its name, what it offers, and when it ends. */
export function drawHappyHour(p: Painter, box: Box, cabinet: Cabinet, { since, loops }: Showing): void {
  const { name, until } = happyWords(p, cabinet)!;
  const { gold, white, accent } = p.theme;
  drawPosterFrame(p, box, loops);
  const middle = p.width >> 1;
  const width = p.width - 2 * MARGIN;
  const top = (p.height - HEIGHT) >> 1;
  const breath = pulse(p, 100);
  p.opacity = arrival(p, since, 16);
  glow(p, MARGIN + 60, top + 60, width - 120, 130, fade(gold, 0.1 + 0.1 * breath), 70);
  text(p, name, middle, top + 124, 150, mix(gold, white, 0.3 * breath), Align.centre, width, 100);
  p.opacity = arrival(p, since + 12, 16);
  const offer = happyOfferWords(p, cabinet, Math.floor((cabinet.tick - since) / TURN_TICKS));
  centred(p, offer, MARGIN, top + 232, width, 190, 84, white);
  p.opacity = arrival(p, since + 24, 16);
  heading(p, until, middle, top + 476, 60, accent, width);
}
