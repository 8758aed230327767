import { LETTERS, type Point } from "../../src/engine/tetrimino.ts";
import type { AchievementId } from "../../src/games/tower/rules/achievements.ts";
import { DEFAULT_FIGURES, type TowerFigures } from "../../src/games/tower/rules/figures.ts";
import { createTowerGame, type TowerGame, type Turn } from "../../src/games/tower/rules/game.ts";
import { land, MINO, outlineOf, type Tower } from "../../src/games/tower/rules/tower.ts";

/** A picture's rows, top first. */
export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** The squares that bear a mark, lowest row first. */
export function marked(picture: string, mark: string): Point[] {
  return rowsOf(picture)
    .reverse()
    .flatMap((row, y) => [...row].flatMap((own, x): Point[] => (own === mark ? [[x, y]] : [])));
}

/** The type, rotation and column of the Tetrimino with these squares. */
export function identify(cells: readonly Point[]): { type: number; rotation: number; column: number } {
  const column = Math.min(...cells.map(([x]) => x));
  const outline = String(cells.map(([x, y]) => [x - column, y - cells[0]![1]]));
  for (let type = 0; type < LETTERS.length; type++) {
    const rotation = [0, 1, 2, 3].find((tried) => String(outlineOf(type, tried)) === outline);
    if (rotation !== undefined) return { type, rotation, column };
  }
  throw new Error(`${JSON.stringify(cells)} is no Tetrimino`);
}

/** Fills a tower from a picture. Each letter is one Tetrimino, known by its shape, and each `*` a Mino. */
export function build(tower: Tower, picture: string): void {
  for (const cell of marked(picture, "*")) land(tower, { type: MINO, cells: [cell] });
  for (const letter of new Set(picture.match(/[a-z]/gi))) {
    const cells = marked(picture, letter);
    land(tower, { type: identify(cells).type, cells });
  }
}

interface Table {
  seats?: number;
  achievements?: AchievementId[];
  figures?: Partial<TowerFigures>;
}

/** A game on a drawn layout, with a fixed deck. */
export function gameOn(layout: string, deck: string, { seats = 2, achievements = [], figures }: Table = {}): TowerGame {
  return createTowerGame({
    seed: 1,
    figures: { ...DEFAULT_FIGURES, layout: rowsOf(layout), ...figures },
    flipped: new Array<boolean>(seats).fill(false),
    achievements,
    deck,
  });
}

export function drop(column: number, rotation = 0, minos: number[] = []): Turn {
  return { minos, rotation, column };
}
