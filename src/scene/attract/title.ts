import type { Attract, Cabinet } from "../../cabinet/state.ts";
import { listingOf } from "../../match/catalogue.ts";
import { capitals } from "../kit/format.ts";
import { arrival } from "../kit/motion.ts";
import { type Box, enterStage, type Painter } from "../kit/painter.ts";
import { card, highlight, tetrimino } from "../kit/shapes.ts";
import { Align, heading, text } from "../kit/text.ts";
import { Ink } from "../kit/theme.ts";
import { createBox, setBox } from "../kit/viewports.ts";
import { drawLogo } from "../parts/logo.ts";
import { emblemOf, modesOffered } from "../parts/modes.ts";
import { drawRain } from "../parts/rain.ts";

const CARD_PITCH = 212;
const CARD_HEIGHT = 118;
const GAP = 10;
const LOGO_HEIGHT = 250;
const BLURB_HEIGHT = 90;
const TURN_TICKS = 100;

const shelter = createBox();

/** The logo, over a card for each mode. The cards light in turn, each with its line. */
export function drawTitle(p: Painter, box: Box, cabinet: Cabinet, { since, loops }: Attract): void {
  enterStage(p, box, 880, 780);
  const modes = modesOffered(cabinet.config);
  const rows = Math.ceil(modes.length / Math.floor((p.width - 20) / CARD_PITCH));
  const across = Math.ceil(modes.length / rows);
  const width = Math.min(1380, p.width - 40);
  const height = LOGO_HEIGHT + 40 + rows * (CARD_HEIGHT + GAP) + BLURB_HEIGHT;
  const top = (p.height - height) >> 1;
  const middle = p.width >> 1;
  drawRain(p, 80, setBox(shelter, middle - (width >> 1), top + 20, width, height - 40));
  drawLogo(p, cabinet, middle - (width >> 1), top, width, LOGO_HEIGHT, since);

  // The page is too short to light them all, so each loop starts further on.
  const lit = (3 * loops + Math.floor((cabinet.tick - since) / TURN_TICKS)) % modes.length;
  for (let index = 0; index < modes.length; index++) {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, modes.length - row * across);
    const x = middle + (((2 * (index % across) + 1 - inRow) * CARD_PITCH) >> 1);
    const y = top + LOGO_HEIGHT + 40 + row * (CARD_HEIGHT + GAP);
    const emblem = emblemOf(modes[index]!);
    p.opacity = arrival(p, since + 20 + 3 * index, 16);
    if (index === lit)
      highlight(p, x - (CARD_PITCH - GAP) / 2, y, CARD_PITCH - GAP, CARD_HEIGHT, p.palette[emblem + 1]!);
    else card(p, x - (CARD_PITCH - GAP) / 2, y, CARD_PITCH - GAP, CARD_HEIGHT);
    tetrimino(p, emblem, x, y + 40, 23);
    const name = capitals(listingOf(modes[index]!).name);
    text(p, name, x, y + 90, 25, index === lit ? Ink.white : Ink.dim, Align.centre, CARD_PITCH - GAP - 16);
  }
  heading(p, listingOf(modes[lit]!).blurb, middle, top + height - BLURB_HEIGHT / 2, 38, Ink.white, width);
}
