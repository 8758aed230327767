import { LOCK_MOVES } from "../../../engine/falling.ts";
import { GARBAGE_WAIT_TICKS } from "../../../engine/garbage.ts";
import { VISIBLE_ROWS, WIDTH } from "../../../engine/matrix.ts";
import type { Game } from "../../../engine/state.ts";
import { type Colour, Field } from "../../../ui/draw-list.ts";
import { fading, pulse } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { glow, halo, outline, panel, recess } from "../../../ui/primitives.ts";
import { fade, mix } from "../../../ui/theme.ts";
import type { Effects } from "./effects.ts";
import { CELL, SLIVER, WELL_HEIGHT, WELL_WIDTH } from "./layout.ts";

const RIM = 5;
const GLASS = 0.88;
const DEPTH = 2 * CELL;
const METER_X = -22;
const METER_WIDTH = 14;

/** The empty well, rimmed with light. */
export function drawWell(p: Painter, ink: Colour, inDanger: boolean, columns = WIDTH): void {
  const rim = inDanger ? p.theme.danger : ink;
  const top = -SLIVER - RIM;
  const width = columns * CELL + 2 * RIM;
  const height = WELL_HEIGHT + SLIVER + 2 * RIM;
  const { wellTop, wellBottom } = p.theme;
  // Smoked glass, through which the world just shows.
  const glass = panel(p, -RIM, top, width, height, fade(wellTop, GLASS), 8, fade(wellBottom, GLASS));
  p.list.floats[glass + Field.d] = 1;
  const wall = mix(wellBottom, rim, 0.48);
  recess(p, 0, -SLIVER, columns * CELL, WELL_HEIGHT + SLIVER, DEPTH, fade(wall, 0.5), fade(wall, 0.24));
  halo(
    p,
    -RIM,
    top,
    width,
    height,
    fade(rim, inDanger ? 0.45 + 0.3 * pulse(p, 44) : 0.3 + 0.12 * p.list.backdrop.beat),
    14,
  );
  if (inDanger) panel(p, 0, -SLIVER, columns * CELL, 6 * CELL, fade(rim, 0.06 + 0.1 * pulse(p, 44)), 0, fade(rim, 0));
  outline(p, -RIM, top, width, height, rim, 8, 4);
}

export function drawGrid(p: Painter, ink: Colour, columns = WIDTH): void {
  for (let column = 1; column < columns; column++) panel(p, column * CELL, 0, 1, WELL_HEIGHT, p.theme.wellGrid);
  for (let row = 1; row < VISIBLE_ROWS; row++) panel(p, 0, row * CELL, columns * CELL, 1, p.theme.wellGrid);
  panel(p, 0, 0, columns * CELL, 1, fade(ink, 0.5));
}

/** Under the well, the moves left once the Tetrimino has touched. */
export function drawPips(p: Painter, { piece, inPlay, rules }: Game, x = 0, width = WELL_WIDTH): void {
  if (rules.lockDown !== "extended") return;
  const pitch = width / LOCK_MOVES;
  const left = inPlay && piece.touched ? LOCK_MOVES - piece.moves : 0;
  const lit = left <= 3 ? p.theme.danger : left <= 7 ? p.theme.gold : p.theme.white;
  for (let pip = 0; pip < LOCK_MOVES; pip++) {
    panel(p, x + pip * pitch + 3, WELL_HEIGHT + 10, pitch - 6, 10, pip < left ? lit : p.theme.line, 4);
  }
}

/** Beside the well, the garbage that waits: a bar for each attack, red once it can rise. */
export function drawMeter(p: Painter, game: Game, effects: Effects): void {
  panel(p, METER_X, 0, METER_WIDTH, WELL_HEIGHT, p.theme.night, 5);
  outline(p, METER_X, 0, METER_WIDTH, WELL_HEIGHT, p.theme.line, 5, 1);
  let below = 0;
  for (let index = 0; index < game.garbage.length && below < WELL_HEIGHT; index++) {
    const { rows, arrivedTick } = game.garbage[index]!;
    const growing = index === game.garbage.length - 1 && !p.reducedMotion ? fading(p, effects.warnedAt, 8) : 0;
    const height = Math.min(WELL_HEIGHT - below, Math.round(rows * CELL * (1 - 0.7 * growing)));
    const colour = game.tick - arrivedTick >= GARBAGE_WAIT_TICKS ? p.theme.danger : p.theme.waitingGarbage;
    below += height;
    glow(p, METER_X, WELL_HEIGHT - below, METER_WIDTH, height, fade(colour, 0.45 + 0.3 * pulse(p, 36)), 16);
    panel(p, METER_X, WELL_HEIGHT - below + 2, METER_WIDTH, height - 3, colour, 5);
  }
}
