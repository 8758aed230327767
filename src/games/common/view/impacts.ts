import { kindAt, VISIBLE_ROWS, widthOf } from "../../../engine/matrix.ts";
import type { ChainStep, Game, Lock } from "../../../engine/state.ts";
import { fading } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { burst, debris, glow, panel } from "../../../ui/primitives.ts";
import { fade } from "../../../ui/theme.ts";
import type { Effects } from "./effects.ts";
import { CELL, rowTop, WELL_HEIGHT, WELL_WIDTH } from "./layout.ts";
import { clearingLink, drawSquare } from "./stack.ts";

const TRAIL_TICKS = 16;
const THUD_TICKS = 12;
const GLINT_TICKS = 9;
const FLASH_TICKS = 14;
/** Particles that were not thrown at once, because the board was hidden, are not thrown late. */
const STALE_TICKS = 8;

/** How far the well is knocked down by a hard drop, or up by garbage. */
export function thud(p: Painter, { lastLock }: Game, effects: Effects): number {
  if (p.reducedMotion || lastLock === null) return 0;
  const drop = lastLock.dropped > 0 ? fading(p, effects.lockedAt, THUD_TICKS) : 0;
  const rise = fading(p, effects.risenAt, THUD_TICKS);
  return Math.round((lastLock.lines >= 4 ? 10 : 6) * drop * drop - 12 * rise * rise) | 0;
}

/** The streak that a hard drop leaves above each of its columns. It goes under the stack. */
export function drawTrail(p: Painter, { lastLock, width }: Game, effects: Effects): void {
  const strength = fading(p, effects.lockedAt, TRAIL_TICKS);
  if (strength === 0 || lastLock === null || lastLock.dropped === 0 || p.reducedMotion) return;
  const colour = p.palette[lastLock.type + 1]!;
  for (let column = 0; column < width; column++) {
    const row = highestIn(lastLock, column);
    if (row < 0 || row >= VISIBLE_ROWS - 1) continue;
    const length = Math.min(rowTop(row), Math.round(lastLock.dropped * CELL * (0.4 + 0.6 * strength)));
    panel(p, column * CELL, rowTop(row) - length, CELL, length, fade(colour, 0), 0, fade(colour, 0.5 * strength));
  }
}

function highestIn({ cells }: Lock, column: number): number {
  for (let index = 3; index >= 0; index--) if (cells[index]![0] === column) return cells[index]![1];
  return -1;
}

/** What goes over the stack: the glint of a lock, rows that are clearing, and their particles. */
export function drawImpacts(p: Painter, game: Game, effects: Effects): void {
  const lock = game.lastLock;
  if (lock === null) return;
  const link = clearingLink(game);
  if (link !== null && p.reducedMotion) drawClearing(p, link, effects, game.rules.clearDelayTicks);
  if (p.reducedMotion) return;
  if (lock.lines === 0 && game.over === null && effects.risenAt !== effects.lockedAt) drawGlint(p, lock, effects);
  const cleared = effects.link < lock.links.length ? lock.links[effects.link]! : null;
  if (cleared !== null && effects.flashedAt === effects.linkAt) drawFlash(p, cleared, effects);
  if (cleared !== null && effects.shardsDue && p.now - effects.linkAt < STALE_TICKS)
    breakOut(p, cleared, effects.flashedAt === effects.linkAt);
  if (effects.dustDue && p.now - effects.lockedAt < STALE_TICKS) throwDust(p, lock);
  effects.shardsDue = false;
  effects.dustDue = false;
  const rise = fading(p, effects.risenAt, 24);
  if (rise > 0)
    panel(p, 0, WELL_HEIGHT - 90, WELL_WIDTH, 90, fade(p.theme.danger, 0), 0, fade(p.theme.danger, 0.5 * rise));
}

function drawGlint(p: Painter, { cells, type }: Lock, effects: Effects): void {
  const light = 0.5 * fading(p, effects.lockedAt, GLINT_TICKS);
  if (light === 0) return;
  for (let index = 0; index < 4; index++) drawSquare(p, type + 1, cells[index]![0], cells[index]![1], light);
}

/** Under reduced motion, the squares of a full row fade where they are. */
function drawClearing(p: Painter, { rows, squares }: ChainStep, effects: Effects, ticks: number): void {
  p.opacity = fading(p, effects.linkAt, ticks);
  for (let index = 0; index < rows.length && rows[index]! < VISIBLE_ROWS; index++) {
    const row = rows[index]!;
    for (let column = 0; column < widthOf(squares); column++) drawSquare(p, kindAt(squares, column, row), column, row);
  }
  p.opacity = 1;
}

function drawFlash(p: Painter, { rows, squares }: ChainStep, effects: Effects): void {
  const strength = fading(p, effects.flashedAt, FLASH_TICKS);
  if (strength === 0) return;
  const colour = fade(p.theme.white, 0.5 * strength * strength);
  const reach = Math.round(40 * (1 - strength));
  for (let index = 0; index < rows.length && rows[index]! < VISIBLE_ROWS; index++) {
    glow(p, -reach, rowTop(rows[index]!) + 8, widthOf(squares) * CELL + 2 * reach, CELL - 16, colour, 22);
  }
}

/** Throws the squares of full rows out to each side, harder the more rows there are, and starts the world's ring there. */
function breakOut(p: Painter, { rows, squares }: ChainStep, hot: boolean): void {
  const power = Math.min(4, rows.length);
  const columns = widthOf(squares);
  p.list.backdrop.originX = p.left + (columns * CELL * p.scale) / 2;
  p.list.backdrop.originY = p.top + rowTop(rows[0]!) * p.scale;
  for (let index = 0; index < rows.length && rows[index]! < VISIBLE_ROWS; index++) {
    const y = rowTop(rows[index]!);
    for (let column = 0; column < columns; column++) {
      const kind = kindAt(squares, column, rows[index]!);
      const side = (2 * column + 1 - columns) / columns;
      const right = Math.round((side + 0.45 * Math.sign(side)) * (330 + 80 * power));
      debris(p, kind, column * CELL, y, CELL, right, -200 - 70 * power - 60 * index, 28 + 4 * power, hot);
      burst(p, column * CELL, y, CELL, CELL, p.palette[kind]!, 1 + (power >> 1), 220 + 130 * power, 7, 30 + 5 * power);
    }
  }
}

function throwDust(p: Painter, { cells, type }: Lock): void {
  for (let index = 0; index < 4 && cells[index]![1] === cells[0]![1]; index++) {
    burst(
      p,
      cells[index]![0] * CELL,
      rowTop(cells[index]![1]) + CELL - 6,
      CELL,
      6,
      p.palette[type + 1]!,
      5,
      150,
      5,
      20,
    );
  }
}
