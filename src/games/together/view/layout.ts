import { type Box, enterSpace, narrowSpace, type Painter } from "../../../ui/painter.ts";
import { CELL } from "../../common/view/layout.ts";
import { TEAM_MODES } from "../rules/modes.ts";

export const WIDE_WELL = TEAM_MODES.together.width * CELL;
/** What the cabinet takes from the foot of a shared picture, for the credits. */
export const STATUS_HEIGHT = 42;

/** What stands on one player's side of the matrix. */
export interface Side {
  readonly tag: Box;
  readonly hold: Box;
  readonly next: Box;
  readonly preview: number;
}

export interface TogetherLayout {
  readonly width: number;
  readonly height: number;
  /** The top left corner of row 20. */
  readonly well: { readonly x: number; readonly y: number };
  readonly sides: readonly Side[];
  readonly clock: Box;
  /** The score, and under it as many more readouts as fit. */
  readonly score: Box;
}

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** The right-hand player's side mirrors the left-hand one's. */
function mirrored(width: number, left: Side): Pick<TogetherLayout, "width" | "sides"> {
  const flip = (from: Box): Box => ({ ...from, x: width - from.x - from.width });
  return { width, sides: [left, { ...left, tag: flip(left.tag), hold: flip(left.hold), next: flip(left.next) }] };
}

/** From the widest to the narrowest. */
// biome-ignore format: a table
const LAYOUTS: readonly TogetherLayout[] = [
  {
    ...mirrored(1216, { tag: box(0, 4, 262, 58), hold: box(0, 72, 122, 146), next: box(130, 72, 132, 530), preview: 27 }),
    height: 946,
    well: { x: 293, y: 24 },
    clock: box(0, 616, 262, 324),
    score: box(954, 616, 262, 324),
  },
  {
    ...mirrored(930, { tag: box(0, 4, 122, 128), next: box(0, 142, 122, 530), hold: box(0, 682, 122, 146), preview: 26 }),
    height: 1026,
    well: { x: 150, y: 104 },
    clock: box(145, 4, 270, 68),
    score: box(425, 4, 360, 68),
  },
  {
    ...mirrored(676, { tag: box(16, 84, 186, 120), hold: box(210, 84, 122, 120), next: box(16, 212, 316, 120), preview: 23 }),
    height: 1288,
    well: { x: 23, y: 366 },
    clock: box(16, 4, 270, 70),
    score: box(296, 4, 364, 70),
  },
];

let chosen = LAYOUTS[0]!;

function scaleOf({ width, height }: TogetherLayout, within: Box): number {
  return Math.min(within.width / width, within.height / (height + STATUS_HEIGHT));
}

/** Makes a box the space, with whichever layout gives the largest matrix. */
export function enterTogether(p: Painter, within: Box): void {
  chosen = LAYOUTS[0]!;
  for (let index = 1; index < LAYOUTS.length; index++)
    if (scaleOf(LAYOUTS[index]!, within) > scaleOf(chosen, within)) chosen = LAYOUTS[index]!;
  enterSpace(p, within, chosen.width, chosen.height + STATUS_HEIGHT, CELL);
  narrowSpace(p, chosen.width, chosen.height + STATUS_HEIGHT);
}

/** The layout of the space that was last entered. */
export function currentLayout(): TogetherLayout {
  return chosen;
}
