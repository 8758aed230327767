import { type Box, enterSpace, narrowSpace, type Painter } from "../../../ui/painter.ts";
import { createBox, setBox } from "../../../ui/viewports.ts";
import { CELL } from "../../common/view/layout.ts";
import { TEAM_MODES } from "../rules/modes.ts";

export const WIDE_WELL = TEAM_MODES.together.width * CELL;
/** The credits take a line under the picture, or a box beside it where that leaves the matrix larger. */
const STATUS_LINE = 42;
const STATUS_BESIDE = { least: 180, most: 240, height: 200 } as const;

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
const status = createBox();

function scaleOf({ width, height }: TogetherLayout, within: Box): number {
  return Math.min(within.width / width, within.height / (height + STATUS_LINE));
}

/** Makes a box the space, with whichever layout gives the largest matrix. */
export function enterTogether(p: Painter, within: Box): void {
  chosen = LAYOUTS[0]!;
  for (let index = 1; index < LAYOUTS.length; index++)
    if (scaleOf(LAYOUTS[index]!, within) > scaleOf(chosen, within)) chosen = LAYOUTS[index]!;
  const { width, height } = chosen;
  enterSpace(p, within, width, height, CELL);
  const beside = Math.min(STATUS_BESIDE.most, (p.width - width) >> 1);
  if (beside >= STATUS_BESIDE.least) {
    narrowSpace(p, width, height);
    setBox(status, -beside, height - STATUS_BESIDE.height - 10, beside - 10, STATUS_BESIDE.height);
    return;
  }
  enterSpace(p, within, width, height + STATUS_LINE, CELL);
  narrowSpace(p, width, height + STATUS_LINE);
  setBox(status, 0, height + 4, width, STATUS_LINE - 4);
}

/** Where the credits go in the space that was last entered. */
export function statusBox(): Box {
  return status;
}

/** The layout of the space that was last entered. */
export function currentLayout(): TogetherLayout {
  return chosen;
}
