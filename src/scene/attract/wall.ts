import { LETTERS } from "../../engine/tetrimino.ts";
import type { Painter } from "../../ui/painter.ts";
import { block, burst, debris } from "../../ui/primitives.ts";

export const SQUARE = 44;
/** Whole Tetriminos, two of each letter. The wall repeats it. */
const PATTERN = ["SIIIIooZZtttzi", "SSLLLooTZZtzzi", "JSLOOjTTTsszli", "JJJOOjjjssllli"];
/** The order in which they can fall. The upright I comes last, and clears it. */
const ORDER = "ljzJsSOLToIZti";
const ROWS = PATTERN.length;
const COLUMNS = PATTERN[0]!.length;
export const WALL_HEIGHT = ROWS * SQUARE;

const TURN_TICKS = 11;
const FALL_TICKS = 34;
const LANDING_TICKS = 14;
const LAST_LANDS = 215;
const CLEARS = LAST_LANDS + 8;
const CYCLE_TICKS = 240;

const SQUARES = PATTERN.map((row) =>
  Array.from(row, (letter) => ({ kind: LETTERS.indexOf(letter.toUpperCase()) + 1, turn: ORDER.indexOf(letter) })),
);

/** The tick of the last clear whose blocks were thrown, since that is done in one frame only. */
let thrownAt = -1;

/** Tetriminos fall the height of the space and build a wall along its foot, until a row of I's makes it a Tetris. */
export function drawWall(p: Painter, since: number, loops: number): void {
  const cycle = p.reducedMotion ? 0 : Math.floor((p.now - since) / CYCLE_TICKS);
  const age = p.reducedMotion ? LAST_LANDS - FALL_TICKS : p.now - since - cycle * CYCLE_TICKS;
  const clearsAt = since + cycle * CYCLE_TICKS + CLEARS;
  const columns = Math.floor(p.width / SQUARE);
  const left = (p.width - columns * SQUARE) >> 1;
  const top = p.height - WALL_HEIGHT;
  if (age >= CLEARS && thrownAt === clearsAt) return;
  if (age >= CLEARS) thrownAt = clearsAt;
  for (let column = 0; column < columns; column++) {
    // It stands somewhere else each time, so that it cannot burn in.
    const along = column + 5 * (loops + cycle);
    const x = left + column * SQUARE;
    for (let row = 0; row < ROWS; row++) {
      const { kind, turn } = SQUARES[row]![along % COLUMNS]!;
      if (age >= CLEARS) {
        throwBlock(p, kind, x, top + row * SQUARE, column - (columns >> 1), row);
        continue;
      }
      // Each repeat of the pattern keeps its own time.
      const lag = (Math.floor(along / COLUMNS) * 7) % 12;
      const landsAt = turn === ORDER.length - 1 ? LAST_LANDS : FALL_TICKS - 12 + turn * TURN_TICKS + lag;
      const toGo = (landsAt - age) / FALL_TICKS;
      if (toGo >= 1) continue;
      const fallen = toGo > 0 ? (1 - toGo) ** 2 : 1;
      const landing = toGo > 0 ? 0 : Math.max(0, 1 - (age - landsAt) / LANDING_TICKS);
      // Faint while it passes behind the words.
      p.opacity = Math.min(1, 0.1 + 1.3 * fallen);
      block(p, kind, x, Math.round(top * fallen) + row * SQUARE, SQUARE, 0.35 * landing - 0.08);
    }
  }
  p.opacity = 1;
}

function throwBlock(p: Painter, kind: number, x: number, y: number, fromMiddle: number, row: number): void {
  const scatter = ((fromMiddle * 37 + row * 53) & 15) * 30;
  debris(p, kind, x, y, SQUARE, 22 * fromMiddle, 90 * row - 620 - scatter, 60);
  if (row === 0) burst(p, x, y, SQUARE, WALL_HEIGHT, p.palette[kind]!, 4, 700, 8, 50);
}
