import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import { listingOf } from "../../games/index.ts";
import { capitals } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import { type Box, enterSpace, moveSpace, type Painter } from "../../ui/painter.ts";
import { block, card, highlight, tetrimino } from "../../ui/primitives.ts";
import { Align, heading, text } from "../../ui/text.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { drawLogo } from "../parts/logo.ts";
import { emblemOf, modesOffered } from "../parts/modes.ts";
import { drawRain } from "../parts/rain.ts";

const CARD_PITCH = 212;
const CARD_HEIGHT = 118;
const GAP = 10;
const LOGO_HEIGHT = 250;
const BLURB_HEIGHT = 90;
const TURN_TICKS = 100;

const SQUARE = 40;
/** Whole Tetriminos, and its two ends meet. */
const SKYLINE = [
  ".J.................L..........",
  ".J.T.OO....ZZ...SS.L.J...T...L",
  "JJTTTOOIIII.ZZ.SS..LLJJJTTTLLL",
].map((row) => Array.from(row, (letter) => LETTERS.indexOf(letter) + 1));

const shelter = createBox();

/** The logo, over a card for each mode. The cards light in turn, each with its line. */
export function drawTitle(p: Painter, box: Box, cabinet: Cabinet, { since, loops }: Showing): void {
  enterSpace(p, box, 880, 800, SQUARE);
  const modes = modesOffered(cabinet.config);
  const rows = Math.ceil(modes.length / Math.floor((p.width - 20) / CARD_PITCH));
  const across = Math.ceil(modes.length / rows);
  const width = Math.min(1380, p.width - 40);
  const height = LOGO_HEIGHT + 40 + rows * (CARD_HEIGHT + GAP) + BLURB_HEIGHT;
  const top = (p.height - SKYLINE.length * SQUARE - height) >> 1;
  const middle = p.width >> 1;
  const sheltered = Math.max(width, across * CARD_PITCH);
  drawRain(p, 90, setBox(shelter, middle - (sheltered >> 1), top + 20, sheltered, p.height));
  drawSkyline(p, loops);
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
    const name = capitals(listingOf(modes[index]!, p.phrases).name);
    text(p, name, x, y + 90, 25, index === lit ? p.theme.white : p.theme.dim, Align.centre, CARD_PITCH - GAP - 16);
  }
  heading(
    p,
    listingOf(modes[lit]!, p.phrases).blurb,
    middle,
    top + height - BLURB_HEIGHT / 2,
    38,
    p.theme.white,
    width,
  );
}

/** A low stack along the foot of the page, fading at its ends. Each loop moves it on, so that it cannot burn in. */
function drawSkyline(p: Painter, loops: number): void {
  const columns = Math.floor(p.width / SQUARE);
  moveSpace(p, (p.width - columns * SQUARE) >> 1, p.height - SKYLINE.length * SQUARE);
  for (let column = 0; column < columns; column++) {
    p.opacity = 0.85 * Math.min(1, (column + 1) / 6, (columns - column) / 6);
    for (let row = 0; row < SKYLINE.length; row++) {
      const kind = SKYLINE[row]![(column + 7 * loops) % SKYLINE[row]!.length]!;
      if (kind !== 0) block(p, kind, column * SQUARE, row * SQUARE, SQUARE, -0.15);
    }
  }
  p.opacity = 1;
  moveSpace(p, -((p.width - columns * SQUARE) >> 1), SKYLINE.length * SQUARE - p.height);
}
