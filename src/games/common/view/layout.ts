import { VISIBLE_ROWS, WIDTH } from "../../../engine/matrix.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { type Box, enterSpace, moveSpace, narrowSpace, type Painter } from "../../../ui/painter.ts";
import { enterViewport, isTall } from "../../../ui/viewports.ts";

// A board is one player's matrix and all that stands round it. The well is the part of the matrix that shows.

export const CELL = 45;
export const WELL_WIDTH = WIDTH * CELL;
export const WELL_HEIGHT = VISIBLE_ROWS * CELL;
export const WELL_MIDDLE = WELL_WIDTH / 2;
/** How much of row 21 shows. */
export const SLIVER = 16;

/** What a board shows that its game does not know. Each caller keeps one and refills it, to make no garbage. */
export interface BoardState {
  name: string;
  ink: Colour;
  inDanger: boolean;
  /** No Tetriminos anywhere, so that a pause is not time to think. */
  hidden: boolean;
  /** The caller is about to write across the well, so the board must not. */
  quiet: boolean;
  /** The score to beat, or "". */
  highScore: string;
}

export function createBoardState(): BoardState {
  return { name: "", ink: 0, inDanger: false, hidden: false, quiet: false, highScore: "" };
}

export interface BoardLayout {
  /** The top left corner of row 20. */
  readonly well: { readonly x: number; readonly y: number };
  readonly tag: Box;
  readonly hold: Box;
  readonly next: Box;
  /** The size of a square in the hold box and at the head of the queue. */
  readonly preview: number;
  readonly readoutBox: Box;
  readonly readoutColumns: number;
  readonly readoutHeight: number;
  readonly readoutSize: number;
  /** Under the queue: round wins, and a rival who has no viewport. */
  readonly corner: Box;
  /** Credits and notices. */
  readonly status: Box;
}

const WIDE: BoardLayout = {
  well: { x: 268, y: 24 },
  tag: { x: 12, y: 8, width: 228, height: 54 },
  hold: { x: 12, y: 74, width: 228, height: 146 },
  next: { x: 732, y: 8, width: 138, height: 530 },
  preview: 30,
  readoutBox: { x: 12, y: 232, width: 228, height: 550 },
  readoutColumns: 1,
  readoutHeight: 110,
  readoutSize: 40,
  corner: { x: 732, y: 550, width: 138, height: 380 },
  status: { x: 12, y: 786, width: 228, height: 156 },
};

/** Slimmer sides, so that two stations on a 16:10 screen still get a matrix of 80% of its height. */
const SNUG_WIDTH = 810;
const SNUG: BoardLayout = {
  ...WIDE,
  well: { x: 224, y: 24 },
  tag: { ...WIDE.tag, x: 4, width: 194 },
  hold: { ...WIDE.hold, x: 4, width: 194 },
  next: { ...WIDE.next, x: 684, width: 122 },
  preview: 27,
  readoutBox: { ...WIDE.readoutBox, x: 4, width: 194 },
  corner: { ...WIDE.corner, x: 684, width: 122 },
  status: { ...WIDE.status, x: 4, width: 194 },
};
/** A viewport's width over its height. Half of a 16:9 screen is just over this. */
const SNUG_UNDER = 0.86;

const TALL: BoardLayout = {
  well: { x: 24, y: 234 },
  tag: { x: 20, y: 4, width: 458, height: 42 },
  hold: { x: 483, y: 4, width: 114, height: 200 },
  next: { x: 483, y: 216, width: 114, height: 530 },
  preview: 25,
  readoutBox: { x: 20, y: 50, width: 458, height: 158 },
  readoutColumns: 2,
  readoutHeight: 79,
  readoutSize: 30,
  corner: { x: 483, y: 758, width: 114, height: 380 },
  status: { x: 20, y: 1156, width: 568, height: 42 },
};

/** Makes a viewport the space for a board, with squares a whole number of pixels wide. */
export function enterBoard(p: Painter, box: Box): BoardLayout {
  enterViewport(p, box, CELL);
  const layout = isTall(p) ? TALL : box.width < SNUG_UNDER * box.height ? SNUG : WIDE;
  if (layout === TALL) narrowSpace(p, 600, p.height);
  if (layout === SNUG) {
    const { height } = p;
    enterSpace(p, box, SNUG_WIDTH, height, CELL);
    narrowSpace(p, SNUG_WIDTH, height);
  }
  // Where there is room, it is the well that stands in the middle.
  const spare = Math.floor((p.left - box.x) / p.scale);
  const offCentre = layout.well.x + WELL_MIDDLE - p.width / 2;
  if (spare > Math.abs(offCentre)) moveSpace(p, -offCentre, 0);
  return layout;
}

/** Moves the space's corner to the well's, until `leaveWell`. */
export function enterWell(p: Painter, { well }: BoardLayout, down = 0): void {
  moveSpace(p, well.x, well.y + down);
}

export function leaveWell(p: Painter, { well }: BoardLayout, down = 0): void {
  moveSpace(p, -well.x, -well.y - down);
}

/** The top of a row of the matrix, in the well. */
export function rowTop(row: number): number {
  return (VISIBLE_ROWS - 1 - row) * CELL;
}
