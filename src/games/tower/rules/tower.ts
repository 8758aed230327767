import { LETTERS, NONE, type Point, shapeOf } from "../../../engine/tetrimino.ts";

/** In place of a Tetrimino's type: a single square. */
export const MINO = 7;
export const MINO_ICON = "m";
export const DIAMOND = "d";
export const NO_ICON = ".";

/** A Tetrimino or a Mino that has landed. */
export interface Landed {
  readonly type: number;
  readonly cells: readonly Point[];
}

/** One seat's tower. x counts from the left and y from the floor. */
export interface Tower {
  readonly width: number;
  readonly height: number;
  /** The layout's marks, at `y * width + x`. */
  readonly icons: string;
  /** One mask a row; bit x is column x. */
  readonly rows: number[];
  /** For each column, the lowest row above everything in it. */
  readonly tops: number[];
  /** The index in `landed` of what covers each cell, or `NONE`. */
  readonly owners: number[];
  readonly landed: Landed[];
}

/** What landing something would do. */
interface Gain {
  bonus: number;
  /** Bonus icons covered by the wrong thing. */
  lost: number;
  minos: number;
  diamonds: number;
  rows: number;
}

/** An empty tower. `flipped` gives the layout a half turn. */
export function createTower(layout: readonly string[], flipped: boolean): Tower {
  const width = layout[0]!.length;
  const icons = (flipped ? layout.map((row) => [...row].reverse().join("")) : layout.toReversed()).join("");
  const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);
  return {
    width,
    height: layout.length,
    icons,
    rows: filled(layout.length, 0),
    tops: filled(width, 0),
    owners: filled(icons.length, NONE),
    landed: [],
  };
}

export function cloneTower(tower: Tower): Tower {
  return {
    ...tower,
    rows: [...tower.rows],
    tops: [...tower.tops],
    owners: [...tower.owners],
    landed: [...tower.landed],
  };
}

const MINO_CELLS: readonly Point[] = [[0, 0]];
const OUTLINES = Array.from({ length: 28 }, (_, index): readonly Point[] => {
  const { cells, left, bottom } = shapeOf(index >> 2, index);
  return cells.map(([x, y]) => [x - left, y - bottom]);
});

/** The squares of a Tetrimino or a Mino, counted from its leftmost column and lowest row. */
export function outlineOf(type: number, rotation: number): readonly Point[] {
  return type === MINO ? MINO_CELLS : OUTLINES[type * 4 + (rotation & 3)]!;
}

export function widthOf(type: number, rotation: number): number {
  if (type === MINO) return 1;
  const { left, right } = shapeOf(type, rotation);
  return right - left + 1;
}

/** Where something falling straight down stops, its leftmost square in `column`. It may stick out of the top. */
export function landing(tower: Tower, type: number, rotation: number, column: number): Landed {
  const outline = outlineOf(type, rotation);
  let floor = 0;
  for (const [x, y] of outline) floor = Math.max(floor, (tower.tops[column + x] ?? 0) - y);
  return { type, cells: outline.map(([x, y]) => [column + x, floor + y]) };
}

export function isInside(tower: Tower, { cells }: Landed): boolean {
  return cells.every(([x, y]) => x >= 0 && x < tower.width && y < tower.height);
}

export interface Placement {
  readonly rotation: number;
  readonly column: number;
  readonly landed: Landed;
}

/** Every legal way to drop a Tetrimino. */
export function placements(tower: Tower, type: number): Placement[] {
  const found: Placement[] = [];
  for (let rotation = 0; rotation < 4; rotation++) {
    for (let column = 0; column + widthOf(type, rotation) <= tower.width; column++) {
      const landed = landing(tower, type, rotation, column);
      if (isInside(tower, landed)) found.push({ rotation, column, landed });
    }
  }
  return found;
}

/** What landing something that is inside the tower would earn and lose. */
function gainOf(tower: Tower, { type, cells }: Landed): Gain {
  const gain = { bonus: 0, lost: 0, minos: 0, diamonds: 0, rows: 0 };
  let row = 0;
  cells.forEach(([x, y], index) => {
    const icon = tower.icons[y * tower.width + x];
    if (icon === MINO_ICON) gain.minos++;
    else if (icon === DIAMOND) gain.diamonds++;
    else if (icon === LETTERS[type]) gain.bonus++;
    else if (icon !== NO_ICON) gain.lost++;
    // Cells come lowest row first, so each row's are together.
    row = (cells[index - 1]?.[1] === y ? row : tower.rows[y]!) | (1 << x);
    if (row === fullRow(tower)) gain.rows++;
  });
  return gain;
}

/** Fixes something into the tower. */
export function land(tower: Tower, landed: Landed): Gain {
  const gain = gainOf(tower, landed);
  for (const [x, y] of landed.cells) {
    tower.rows[y]! |= 1 << x;
    tower.tops[x] = Math.max(tower.tops[x]!, y + 1);
    tower.owners[y * tower.width + x] = tower.landed.length;
  }
  tower.landed.push(landed);
  return gain;
}

export function fullRow(tower: Tower): number {
  return (1 << tower.width) - 1;
}

export function countFullRows(tower: Tower): number {
  return tower.rows.filter((row) => row === fullRow(tower)).length;
}

/** The type that covers a cell, or `NONE`. */
export function typeAt(tower: Tower, x: number, y: number): number {
  return tower.landed[tower.owners[y * tower.width + x]!]?.type ?? NONE;
}

/** The bonus icons earned so far. */
export function countBonus(tower: Tower): number {
  let earned = 0;
  for (const { type, cells } of tower.landed) {
    for (const [x, y] of cells) if (tower.icons[y * tower.width + x] === LETTERS[type]) earned++;
  }
  return earned;
}

/** The rows as text, top first: each Tetrimino as its letter, and each Mino as `*`. */
export function formatTower(tower: Tower): string[] {
  const row = (y: number): string => tower.tops.map((_, x) => `.${LETTERS}*`[typeAt(tower, x, y) + 1]).join("");
  return tower.rows.map((_, y) => row(y)).reverse();
}
