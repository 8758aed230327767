import { LETTERS, type Point } from "../../../engine/tetrimino.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { AchievementId } from "../rules/achievements.ts";
import { createTower, land, MINO, type Tower } from "../rules/tower.ts";
import { drawContents, drawShaft, enterGrid, FILLER, leaveGrid } from "./grid.ts";

/**
 * A small tower from rows of text, top first. A letter is a square of that Tetrimino, and its two cases are two
 * Tetriminos; `*` is a Mino and `#` filler. `icons` is a layout of the same size.
 */
export function diagram(picture: string, icons = picture.replace(/\S/g, ".")): Tower {
  const tower = createTower(icons.trim().split(/\s+/), false);
  const marks = picture.trim().split(/\s+/).reverse().join("");
  for (const mark of new Set(marks.replaceAll(".", ""))) {
    const cells = [...marks].flatMap((own, cell): Point[] =>
      own === mark ? [[cell % tower.width, Math.floor(cell / tower.width)]] : [],
    );
    land(tower, { type: mark === "#" ? FILLER : mark === "*" ? MINO : LETTERS.indexOf(mark.toUpperCase()), cells });
  }
  return tower;
}

/** The pixels to a square that fit a diagram, with its rim, into so many units. */
export function diagramPixels(p: Painter, { width, height }: Tower, across: number, down: number): number {
  return Math.max(1, Math.floor(p.scale * Math.min(across / (width + 0.4), down / (height + 0.3))));
}

/** About x and y. */
export function drawDiagram(p: Painter, tower: Tower, x: number, y: number, size: number): void {
  const pixels = diagramPixels(p, tower, size, size);
  enterGrid(p, tower, x, y - Math.round((tower.height * pixels) / 2 / p.scale), pixels);
  drawShaft(p, tower, p.theme.line, 0);
  drawContents(p, tower, 0);
  leaveGrid(p);
}

// biome-ignore format: pictures
export const CARD_PICTURES: Readonly<Record<AchievementId, Tower>> = {
  tetris: diagram(`
    .....
    ###I#
    ###I#
    ###I#
    ###I#`),
  "six-rows": diagram(`
    JJJLLL
    I*JLTi
    IOOTTi
    IOOSTi
    IZZSSi
    **ZZS*`),
  "three-rows": diagram(`
    .....
    .....
    #LL##
    ##L##
    ##L##`),
  "two-rows": diagram(`
    ....
    ....
    #OO#
    #OO#`),
  "all-seven-side": diagram(`
    IIII...
    LLL....
    SS.....
    TTT....
    ZZ.....
    JJJ....
    OO.....`),
  column: diagram(`
    ..I..
    ..I..
    ..I..
    #.I..
    ##*##`),
  "five-bonus": diagram(`
    T.S
    .O.
    J.L`, `
    T.S
    .O.
    J.L`),
  "four-diamonds": diagram(`
    .#.
    #.#
    .#.`, `
    .d.
    d.d
    .d.`),
  "four-pairs": diagram(`
    OOoo.Ii
    OOoo.Ii
    .....Ii
    LLLl.Ii
    Llll...
    ...Jjjj
    ...JJJj`),
  "connect-lj": diagram(`
    L...j
    L...j
    LL.jj
    JJJl.
    ..Jl.
    ...ll`),
  "connect-sz": diagram(`
    zz...
    .zzss
    ZZss.
    .ZZSS
    ..SS.`),
  "connect-io": diagram(`
    i.OO.
    i.OO.
    i..oo
    i..oo
    IIII.`),
};
