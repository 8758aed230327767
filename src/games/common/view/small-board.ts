import { waitingGarbage } from "../../../engine/garbage.ts";
import { GARBAGE, kindAt, VISIBLE_ROWS, WIDTH } from "../../../engine/matrix.ts";
import type { Game } from "../../../engine/state.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { outline, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { type BoardLayout, CELL } from "./layout.ts";
import { noteWell } from "./well-boxes.ts";

const GAP = 8;
const NAME_HEIGHT = 40;

/**
 * Number `place` of `count` rivals who have no viewport, in small under the queue. Several are at half size. Two
 * that must stand abreast have room only for their initials.
 */
export function drawRival(
  p: Painter,
  { corner }: BoardLayout,
  game: Game,
  name: string,
  ink: Colour,
  place: number,
  count: number,
): void {
  const columns = count > 2 ? 2 : 1;
  const cell = count > 1 ? 5 : 10;
  const abreast = Math.min(columns, count - place + (place % columns));
  const middle = corner.x + (corner.width >> 1);
  const left = middle - (WIDTH * cell) / 2 + (((2 * (place % columns) + 1 - abreast) * (WIDTH * cell + GAP)) >> 1);
  const rowsBelow = Math.floor((count - 1) / columns) - Math.floor(place / columns);
  const floor = corner.y + corner.height - 4 - rowsBelow * (VISIBLE_ROWS * cell + NAME_HEIGHT);
  const top = floor - VISIBLE_ROWS * cell;
  const well = noteWell(p, game, left, top, Math.round((100 * cell) / CELL), ink);
  well.station = null;
  well.stopped = false;
  const label = abreast > 1 ? name.charAt(0) : name;
  text(p, label, left + (WIDTH * cell) / 2, top - 21, Size.small, ink, Align.centre, corner.width);
  panel(p, left - 3, top - 3, WIDTH * cell + 6, VISIBLE_ROWS * cell + 6, p.theme.night, 4);
  outline(p, left - 3, top - 3, WIDTH * cell + 6, VISIBLE_ROWS * cell + 6, ink, 4);
  for (let row = 0; row < VISIBLE_ROWS; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const kind = kindAt(game.matrix.squares, column, row);
      if (kind !== 0)
        panel(
          p,
          left + column * cell,
          floor - (row + 1) * cell,
          cell - 1,
          cell - 1,
          p.palette[game.over === null ? kind : GARBAGE]!,
        );
    }
  }
  const { shape, x, y } = game.piece;
  for (let index = 0; index < 4 && game.inPlay; index++) {
    const row = y + shape.cells[index]![1];
    if (row >= VISIBLE_ROWS) continue;
    const column = x + shape.cells[index]![0];
    panel(p, left + column * cell, floor - (row + 1) * cell, cell - 1, cell - 1, p.palette[shape.type + 1]!);
  }
  const waiting = Math.min(VISIBLE_ROWS, waitingGarbage(game)) * cell;
  if (waiting > 0) panel(p, left - 3, floor - waiting, 3, waiting, p.theme.danger);
}
