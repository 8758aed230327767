import { type Box, enterSpace, type Painter } from "../../../ui/painter.ts";
import { createBox, setBox } from "../../../ui/viewports.ts";
import type { TowerMatch } from "../match.ts";
import type { Tower } from "../rules/tower.ts";

const MOST_SEATS = 4;
export const GAP = 12;
/** A seat is its name plate, the sky in which the Tetrimino is aimed, its tower, and its Minos and hold. */
export const PLATE_HEIGHT = 46;
export const SKY_ROWS = 2;
export const STOCK_HEIGHT = 50;
export const CARD_HEIGHT = 186;

const SEAT_MARGIN = 22;
const SEAT_CHROME = PLATE_HEIGHT + STOCK_HEIGHT + GAP;
const NARROWEST_SEAT = 196;
const ROOMY_SEAT = 280;
/** The least size of a CPU's tower, as a part of a person's. */
const SMALLEST_CPU = 0.6;
const SIDE_WIDTH = 460;
const DECK_HEIGHT = 132;
const SQUARE_DECK_WIDTH = 290;
const NARROWEST_CARD = 410;
/** Cards that lie one under another are wide, so their words need less height. */
const STACKED_CARD_HEIGHT = 158;
/** With more than this across the screen's shorter side, the smallest text is under 2.5% of it. */
const MOST_UNITS_ACROSS_SCREEN = 1350;
const TALLEST_CARD = 372;

export interface SeatBox extends Box {
  /** The side of its tower's squares, in whole pixels. */
  square: number;
}

/** Boxes on the space. */
export interface TabletopLayout {
  readonly deck: Box;
  readonly cards: readonly Box[];
  /** What is left under the cards; it has no height when they are above the towers. */
  readonly spare: Box;
  readonly seats: readonly SeatBox[];
  readonly footer: Box;
}

const layout: TabletopLayout = {
  deck: createBox(),
  cards: [createBox(), createBox()],
  seats: Array.from({ length: MOST_SEATS }, () => ({ ...createBox(), square: 0 })),
  spare: createBox(),
  footer: createBox(),
};
/** What the cards leave for the seats. */
const floor = createBox();

/** Makes a viewport the space: at least 880 by 950 units, or as few as 600 by 1200 where text would be too small to read. */
export function enterTabletop(p: Painter, box: Box, overscan: number): void {
  const legible = (Math.min(p.list.width, p.list.height) * (1 - overscan / 50)) / MOST_UNITS_ACROSS_SCREEN;
  const roomy = Math.min(box.width / 880, box.height / 950);
  const scale = Math.max(roomy, Math.min(legible, box.width / 600, box.height / 1200));
  enterSpace(p, box, Math.floor(box.width / scale), Math.floor(box.height / scale));
}

/**
 * Puts the cards beside the towers or above them, and the towers in one row or two, whichever makes the people's
 * towers largest. Good until the next call.
 */
export function layOutTabletop(p: Painter, match: TowerMatch, footer: number): TabletopLayout {
  const cards = match.game.cards.length;
  const height = p.height - footer - GAP;
  setBox(layout.footer, 0, height + GAP, p.width, footer);
  cardsBeside(p.width, height, cards);
  const beside = Math.max(squareFor(match, 1), squareFor(match, 2));
  cardsAbove(p.width, height, cards);
  if (beside >= Math.max(squareFor(match, 1), squareFor(match, 2))) cardsBeside(p.width, height, cards);
  placeSeats(p, match, squareFor(match, 2) > squareFor(match, 1) ? 2 : 1);
  return layout;
}

function cardsBeside(width: number, height: number, cards: number): void {
  const each = Math.min(TALLEST_CARD, Math.floor((height - DECK_HEIGHT) / cards) - GAP);
  setBox(layout.deck, 0, 0, SIDE_WIDTH, DECK_HEIGHT);
  for (let index = 0; index < cards; index++) {
    setBox(layout.cards[index]!, 0, DECK_HEIGHT + GAP + index * (each + GAP), SIDE_WIDTH, each);
  }
  const used = DECK_HEIGHT + GAP + cards * (each + GAP);
  setBox(layout.spare, 0, used, SIDE_WIDTH, height - used);
  setBox(floor, SIDE_WIDTH + GAP, 0, width - SIDE_WIDTH - GAP, height);
}

function cardsAbove(width: number, height: number, cards: number): void {
  const inLine = width - SQUARE_DECK_WIDTH >= cards * (NARROWEST_CARD + GAP);
  const left = inLine ? SQUARE_DECK_WIDTH + GAP : 0;
  const across = width - left + GAP >= cards * (NARROWEST_CARD + GAP) ? cards : 1;
  const pitch = Math.floor((width - left + GAP) / across);
  setBox(layout.deck, 0, 0, inLine ? SQUARE_DECK_WIDTH : width, inLine ? CARD_HEIGHT : DECK_HEIGHT);
  const each = across < cards ? STACKED_CARD_HEIGHT : CARD_HEIGHT;
  let top = inLine ? 0 : DECK_HEIGHT + GAP;
  for (let index = 0; index < cards; index++) {
    setBox(layout.cards[index]!, left + (index % across) * pitch, top, pitch - GAP, each);
    if ((index + 1) % across === 0) top += each + GAP;
  }
  layout.spare.height = 0;
  setBox(floor, 0, top, width, height - top);
}

/** The CPU's towers may be drawn smaller where there is a person's to make larger. They are the last seats. */
function countSmaller({ setup: { seats } }: TowerMatch): number {
  let cpus = 0;
  for (let seat = 0; seat < seats.length; seat++) if (seats[seat]!.cpu > 0) cpus++;
  return cpus === seats.length ? 0 : cpus;
}

/** With two rows, the smaller towers have the lower one to themselves. */
function countUpperRow(match: TowerMatch): number {
  return match.chairs.length - (countSmaller(match) || match.chairs.length >> 1);
}

/** The largest square, in units, for the full-sized towers in a row that has so many of each size. */
function squareAcross({ width }: Tower, full: number, smaller: number): number {
  if (floor.width < (full + smaller) * NARROWEST_SEAT) return 0;
  const inProportion = (floor.width - (full + smaller) * SEAT_MARGIN) / (full + smaller * SMALLEST_CPU);
  const besideNarrowest = full === 0 ? inProportion : (floor.width - smaller * NARROWEST_SEAT) / full - SEAT_MARGIN;
  return Math.floor(Math.min(inProportion, besideNarrowest) / width);
}

/** The same for the whole tabletop, with its seats in one row or two. */
function squareFor(match: TowerMatch, rows: number): number {
  const { tower } = match.game.seats[0]!;
  const seats = match.chairs.length;
  const smaller = countSmaller(match);
  const towersHigh = rows === 1 ? 1 : smaller > 0 ? 1 + SMALLEST_CPU : 2;
  const down = Math.floor((floor.height - rows * SEAT_CHROME) / towersHigh / (tower.height + SKY_ROWS));
  if (rows === 1) return Math.min(down, squareAcross(tower, seats - smaller, smaller));
  const across = squareAcross(tower, countUpperRow(match), 0);
  return Math.min(down, across, smaller > 0 ? squareAcross(tower, 0, smaller) : across);
}

function placeSeats(p: Painter, match: TowerMatch, rows: number): void {
  const { tower } = match.game.seats[0]!;
  const seats = match.chairs.length;
  const smaller = countSmaller(match);
  const upper = rows === 1 ? seats : countUpperRow(match);
  const square = squareFor(match, rows);
  const squaresHigh = tower.height + SKY_ROWS;
  const upperHeight = squaresHigh * square + SEAT_CHROME;
  const lowerHeight = rows === 1 ? 0 : Math.min(upperHeight, floor.height - upperHeight);
  const pitch = Math.max(Math.floor(floor.width / upper), tower.width * square + SEAT_MARGIN);
  let left = floor.x;
  let bottom = floor.y + ((floor.height + upperHeight - lowerHeight) >> 1);
  for (let seat = 0; seat < seats; seat++) {
    if (seat === upper) {
      left = floor.x;
      bottom += lowerHeight;
    }
    const box = layout.seats[seat]!;
    // Seats after the full-sized ones share what is left of their row.
    const room =
      seat < Math.min(upper, seats - smaller) ? pitch : Math.floor((floor.x + floor.width - left) / (seats - seat));
    const down = seat < upper ? square : (lowerHeight - SEAT_CHROME) / squaresHigh;
    box.square = Math.max(1, Math.floor(Math.min(down, (room - SEAT_MARGIN) / tower.width) * p.scale));
    const width = Math.min(room - GAP, Math.max(Math.round((tower.width * box.square) / p.scale) + 10, ROOMY_SEAT));
    const height = Math.round((squaresHigh * box.square) / p.scale) + SEAT_CHROME;
    setBox(box, left + ((room - width) >> 1), bottom - height, width, height);
    left += room;
  }
}
