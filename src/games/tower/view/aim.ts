import { LETTERS } from "../../../engine/tetrimino.ts";
import { Field } from "../../../ui/draw-list.ts";
import { pulse } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { ghost as ghostSquare, outline, panel } from "../../../ui/primitives.ts";
import { fade } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import type { Hand } from "../rules/hand.ts";
import { DIAMOND, MINO_ICON, NO_ICON, type Tower } from "../rules/tower.ts";
import { CELL, drawSquare, lightRow, rowTop } from "./grid.ts";
import { SKY_ROWS } from "./layout.ts";
import { forecastOf } from "./tally.ts";

// What is being aimed, on a tower's space.

/** The ghost, the rows that it would fill, and a verdict on each icon that it would cover. */
export function drawGhost(p: Painter, match: TowerMatch, hand: Hand): void {
  const { tower } = hand;
  const { type, cells } = hand.ghost;
  const { legal, rows } = forecastOf(match.game, hand);
  if (!legal) return;
  const ink = p.palette[type + 1]!;
  for (let y = 0; y < tower.height; y++) {
    if ((rows >> y) & 1) lightRow(p, tower, y, p.theme.gold, 55 + Math.round(35 * pulse(p, 50)));
  }
  for (let index = 0; index < cells.length; index++) {
    const x = cells[index]![0];
    const y = cells[index]![1];
    const top = rowTop(tower, y);
    if (isTopOfColumn(hand, index)) panel(p, x * CELL, 0, CELL, top, fade(ink, 0.03), 0, fade(ink, 0.16));
    panel(p, x * CELL, top, CELL, CELL, fade(ink, 0.22));
    ghostSquare(p, type + 1, x * CELL, top, CELL);
    drawVerdict(p, tower.icons[y * tower.width + x]!, type, x * CELL, top);
  }
}

function isTopOfColumn({ ghost: { cells } }: Hand, index: number): boolean {
  for (let later = index + 1; later < cells.length; later++) if (cells[later]![0] === cells[index]![0]) return false;
  return true;
}

/** A ring on an icon that it would take, and a stroke through one that it would spoil. */
function drawVerdict(p: Painter, mark: string, type: number, x: number, y: number): void {
  if (mark === NO_ICON) return;
  if (mark === MINO_ICON || mark === DIAMOND || mark === LETTERS[type]) {
    outline(p, x - 4, y - 4, CELL + 8, CELL + 8, p.theme.gold, 14, 4);
  } else p.list.floats[panel(p, x - 1, y + CELL / 2 - 2, CELL + 2, 5, p.theme.danger, 2) + Field.angle] = -Math.PI / 4;
}

/** The Tetrimino or Mino itself, hanging in the sky or `fallen` hundredths of the way down. Red if it has no room. */
export function drawAimed(p: Painter, match: TowerMatch, hand: Hand, fallen: number): void {
  const { tower } = hand;
  const { type, cells } = hand.ghost;
  const { legal } = forecastOf(match.game, hand);
  const lift = Math.round((rowsToSky(tower, cells[0]![1], cells[cells.length - 1]![1]) * CELL * (100 - fallen)) / 100);
  for (let index = 0; index < cells.length; index++) {
    const x = cells[index]![0] * CELL;
    const y = rowTop(tower, cells[index]![1]) - lift;
    if (y < -SKY_ROWS * CELL) continue;
    drawSquare(p, type, x, y, legal ? 20 : -50);
    if (!legal) outline(p, x, y, CELL, CELL, p.theme.danger, 3, 4);
  }
}

/** One that is taller than the sky hangs into the tower. */
function rowsToSky({ height }: Tower, bottom: number, top: number): number {
  return Math.max(0, Math.min(height - bottom, height + SKY_ROWS - 1 - top));
}
