import type { Painter } from "../../../ui/painter.ts";
import { burst, panel } from "../../../ui/primitives.ts";
import { fade } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { fullRow } from "../rules/tower.ts";
import { CELL, lightRow, rowTop } from "./grid.ts";
import { ticksIn } from "./moments.ts";

// The effects of a reveal and of the final count, on a tower's space.

const FLASH_TICKS = 26;
const FIREWORK_TICKS = 30;

/** For each chair, the match's tick at the start of the last moment that threw particles. */
const lastBursts = new WeakMap<object, number>();

/** True in the first frame that sees a moment, since a burst is listed only once. */
function isFresh(match: TowerMatch, seat: number, began: number): boolean {
  const chair = match.chairs[seat]!;
  if (lastBursts.get(chair) === began) return false;
  lastBursts.set(chair, began);
  return true;
}

/** The Tetrimino that has just landed flashes, and so do the rows that it filled. */
export function drawLanding(p: Painter, match: TowerMatch, seat: number): void {
  const { tower } = match.game.seats[seat]!;
  const { type, cells } = tower.landed[tower.landed.length - 1]!;
  const strength = Math.max(0, 100 - Math.round((100 * ticksIn(match)) / FLASH_TICKS));
  if (strength === 0) return;
  const fresh = isFresh(match, seat, match.tick - ticksIn(match));
  for (let index = 0; index < cells.length; index++) {
    const x = cells[index]![0] * CELL;
    const y = cells[index]![1];
    const top = rowTop(tower, y);
    if (!p.reducedMotion) panel(p, x, top, CELL, CELL, fade(p.theme.white, strength / 160));
    if (fresh) burst(p, x, top, CELL, CELL, p.palette[type + 1]!, 3, 160, 6, 22);
    if (tower.rows[y] !== fullRow(tower) || (index > 0 && cells[index - 1]![1] === y)) continue;
    lightRow(p, tower, y, p.theme.gold, strength);
    if (fresh) burst(p, 0, top, tower.width * CELL, CELL, p.theme.gold, 26, 300, 8, 36);
  }
}

/** The count climbs the tower: the rows above it wait in the dark. */
export function drawCount(p: Painter, match: TowerMatch, seat: number): void {
  const { tower } = match.game.seats[seat]!;
  const y = match.countStep;
  if (y >= tower.height) return;
  const full = tower.rows[y] === fullRow(tower);
  if (y < tower.height - 1) panel(p, 0, 0, tower.width * CELL, rowTop(tower, y), fade(p.theme.night, 0.62));
  lightRow(p, tower, y, full ? p.theme.gold : p.theme.dim, 90);
  if (full && isFresh(match, seat, match.tick - ticksIn(match))) {
    burst(p, 0, rowTop(tower, y), tower.width * CELL, CELL, p.theme.gold, 14, 220, 7, 28);
  }
}

export function drawFireworks(p: Painter, match: TowerMatch, seat: number): void {
  if (!isFresh(match, seat, match.tick - (ticksIn(match) % FIREWORK_TICKS))) return;
  burst(p, 0, -CELL, match.game.seats[seat]!.tower.width * CELL, 2 * CELL, p.theme.gold, 50, 460, 9, 60);
}
