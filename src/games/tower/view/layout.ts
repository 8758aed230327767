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
export const SIDE_WIDTH = 460;
const DECK_HEIGHT = 132;
const SQUARE_DECK_WIDTH = 290;
const NARROWEST_CARD = 410;
/** Cards that lie one under another are wide, so their words need less height. */
const STACKED_CARD_HEIGHT = 158;
/** With more than this across the screen's shorter side, the smallest text is under 2.5% of it. */
const MOST_UNITS_ACROSS_SCREEN = 1350;
const TALLEST_CARD = 372;
/** A wide picture has this many units from top to bottom: the most at which capitals are 2.5% of the screen's height. */
const WIDE_HEIGHT = 1030;
const MINIATURE_WIDTH = 148;
const SMALLEST_MINIATURE_SQUARE = 7;
/** Miniatures show less, so they must make the people's towers this much larger, in per cent. */
const MINIATURES_MUST_GAIN = 15;

/** One way to arrange the tabletop. */
interface Plan {
  readonly cards: "beside" | "above";
  readonly footer: "across" | "under-cards";
  /** The CPU's towers have seats like the people's, or are miniatures. */
  readonly cpus: "seated" | "under-cards" | "column";
}

/** Of two that do equally well, the earlier is taken. */
const PLANS: readonly Plan[] = [
  { cards: "beside", footer: "across", cpus: "seated" },
  { cards: "above", footer: "across", cpus: "seated" },
  { cards: "beside", footer: "under-cards", cpus: "seated" },
  { cards: "beside", footer: "under-cards", cpus: "column" },
  { cards: "beside", footer: "across", cpus: "under-cards" },
  { cards: "above", footer: "across", cpus: "column" },
];

export interface SeatBox extends Box {
  /** The side of its tower's squares, in whole pixels. */
  square: number;
  /** A miniature has only a plate and a tower. */
  miniature: boolean;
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
  seats: Array.from({ length: MOST_SEATS }, () => ({ ...createBox(), square: 0, miniature: false })),
  spare: createBox(),
  footer: createBox(),
};
/** What the cards leave for the seats. */
const floor = createBox();
const miniatures = createBox();
/** How many seats are on the floor, and how many of those, the last, may be drawn smaller. */
const onFloor = { seats: 0, smaller: 0 };

/** Makes a viewport the space: at least 880 by 950 units, or as few as 600 by 1200 where text would be too small to read. */
export function enterTabletop(p: Painter, box: Box, overscan: number): void {
  const legible = (Math.min(p.list.width, p.list.height) * (1 - overscan / 50)) / MOST_UNITS_ACROSS_SCREEN;
  const roomy = Math.min(box.width / 880, box.height / (box.width > 1.5 * box.height ? WIDE_HEIGHT : 950));
  const scale = Math.max(roomy, Math.min(legible, box.width / 600, box.height / 1200));
  enterSpace(p, box, Math.floor(box.width / scale), Math.floor(box.height / scale));
}

/**
 * Arranges the tabletop by the plan that makes the people's towers largest. The footer's height is given for the
 * whole width, and for `SIDE_WIDTH`. Good until the next call.
 */
export function layOutTabletop(p: Painter, match: TowerMatch, wideFooter: number, sideFooter: number): TabletopLayout {
  let best = PLANS[0]!;
  let bestWorth = 0;
  for (let index = 0; index < PLANS.length; index++) {
    const plan = PLANS[index]!;
    if (!arrange(p, match, plan, plan.footer === "across" ? wideFooter : sideFooter)) continue;
    const square = Math.max(squareFor(match, 1), squareFor(match, 2));
    const worth = square * (plan.cpus === "seated" ? 100 + MINIATURES_MUST_GAIN : 100);
    if (worth <= bestWorth) continue;
    best = plan;
    bestWorth = worth;
  }
  arrange(p, match, best, best.footer === "across" ? wideFooter : sideFooter);
  placeSeats(p, match, squareFor(match, 2) > squareFor(match, 1) ? 2 : 1);
  placeMiniatures(p, match, best);
  return layout;
}

/** Places all but the seats, and gives whether the plan suits this match and space. */
function arrange(p: Painter, match: TowerMatch, plan: Plan, footer: number): boolean {
  const cards = match.game.cards.length;
  const cpus = countCpus(match);
  const height = p.height - footer - GAP;
  const small = plan.cpus === "seated" ? 0 : cpus;
  onFloor.seats = match.chairs.length - small;
  onFloor.smaller = cpus - small;
  setBox(layout.footer, 0, height + GAP, plan.footer === "across" ? p.width : SIDE_WIDTH, footer);
  if (plan.cards === "above") cardsAbove(p.width, height, cards);
  else cardsBeside(p.width, height, cards, plan.cpus === "under-cards" ? STACKED_CARD_HEIGHT : TALLEST_CARD);
  if (plan.footer === "under-cards") floor.height = p.height;
  if (plan.cpus === "under-cards") {
    setBox(miniatures, 0, layout.spare.y, SIDE_WIDTH, layout.spare.height);
    layout.spare.height = 0;
  } else if (plan.cpus === "column") {
    floor.width -= MINIATURE_WIDTH + GAP;
    setBox(miniatures, p.width - MINIATURE_WIDTH, floor.y, MINIATURE_WIDTH, floor.height);
  }
  if (layout.cards[0]!.height < STACKED_CARD_HEIGHT) return false;
  return plan.cpus === "seated" || (small > 0 && miniatureSquare(match, plan) >= SMALLEST_MINIATURE_SQUARE);
}

function cardsBeside(width: number, height: number, cards: number, tallest: number): void {
  const each = Math.min(tallest, Math.floor((height - DECK_HEIGHT) / cards) - GAP);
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
function countCpus({ setup: { seats } }: TowerMatch): number {
  let cpus = 0;
  for (let seat = 0; seat < seats.length; seat++) if (seats[seat]!.cpu > 0) cpus++;
  return cpus === seats.length ? 0 : cpus;
}

/** With two rows, the smaller towers have the lower one to themselves. */
function countUpperRow(): number {
  return onFloor.seats - (onFloor.smaller || onFloor.seats >> 1);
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
  const { seats, smaller } = onFloor;
  const towersHigh = rows === 1 ? 1 : smaller > 0 ? 1 + SMALLEST_CPU : 2;
  const down = Math.floor((floor.height - rows * SEAT_CHROME) / towersHigh / (tower.height + SKY_ROWS));
  if (rows === 1) return Math.min(down, squareAcross(tower, seats - smaller, smaller));
  const across = squareAcross(tower, countUpperRow(), 0);
  return Math.min(down, across, smaller > 0 ? squareAcross(tower, 0, smaller) : across);
}

function placeSeats(p: Painter, match: TowerMatch, rows: number): void {
  const { tower } = match.game.seats[0]!;
  const { seats, smaller } = onFloor;
  const upper = rows === 1 ? seats : countUpperRow();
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
    box.miniature = false;
    box.square = Math.max(1, Math.floor(Math.min(down, (room - SEAT_MARGIN) / tower.width) * p.scale));
    const width = Math.min(room - GAP, Math.max(Math.round((tower.width * box.square) / p.scale) + 10, ROOMY_SEAT));
    const height = Math.round((squaresHigh * box.square) / p.scale) + SEAT_CHROME;
    setBox(box, left + ((room - width) >> 1), bottom - height, width, height);
    left += room;
  }
}

/** In units. */
function miniatureSquare(match: TowerMatch, plan: Plan): number {
  const { tower } = match.game.seats[0]!;
  const count = match.chairs.length - onFloor.seats;
  const across = plan.cpus === "column" ? miniatures.width : Math.floor((miniatures.width + GAP) / count) - GAP;
  const down = plan.cpus === "column" ? Math.floor(miniatures.height / count) : miniatures.height;
  return Math.floor(Math.min((across - 8) / tower.width, (down - PLATE_HEIGHT - GAP - 6) / tower.height));
}

function placeMiniatures(p: Painter, match: TowerMatch, plan: Plan): void {
  const count = match.chairs.length - onFloor.seats;
  if (count === 0) return;
  const { tower } = match.game.seats[0]!;
  const square = Math.max(1, Math.floor(miniatureSquare(match, plan) * p.scale));
  const height = PLATE_HEIGHT + GAP + 6 + Math.round((tower.height * square) / p.scale);
  const pitch = Math.floor((miniatures.width + GAP) / count);
  for (let index = 0; index < count; index++) {
    const box = layout.seats[onFloor.seats + index]!;
    const { x, y } = miniatures;
    if (plan.cpus === "column")
      setBox(box, x, y + miniatures.height - (count - index) * height, miniatures.width, height);
    else setBox(box, x + index * pitch, y + ((miniatures.height - height) >> 1), pitch - GAP, height);
    box.square = square;
    box.miniature = true;
  }
}
