import { waitingGarbage } from "../../../engine/garbage.ts";
import { kindAt, VISIBLE_ROWS, WIDTH } from "../../../engine/matrix.ts";
import type { Game } from "../../../engine/state.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { card, disc, glow, outline, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { fade, mix, Size } from "../../../ui/theme.ts";
import type { BoardLayout } from "../../common/view/layout.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";

const WINS_HEIGHT = 100;

/** A lamp for each round that the match takes. */
export function drawWins(p: Painter, { corner }: BoardLayout, match: VersusMatch, seat: number): void {
  const middle = corner.x + (corner.width >> 1);
  card(p, corner.x, corner.y, corner.width, WINS_HEIGHT);
  text(
    p,
    versusPhrases(p.phrases).board.wins,
    middle,
    corner.y + 28,
    Size.small,
    p.theme.dim,
    Align.centre,
    corner.width - 6,
  );
  const pitch = Math.min(44, Math.floor((corner.width - 12) / match.winsNeeded));
  const radius = (pitch * 3) >> 3;
  const y = corner.y + 72;
  for (let win = 0; win < match.winsNeeded; win++) {
    const x = middle + (((2 * win + 1 - match.winsNeeded) * pitch) >> 1);
    if (win < match.wins[seat]!) {
      glow(p, x - radius, y - radius, 2 * radius, 2 * radius, fade(p.theme.gold, 0.6), 14);
      disc(p, x, y, radius, p.theme.gold, mix(p.theme.gold, p.theme.danger, 0.35));
    } else outline(p, x - radius, y - radius, 2 * radius, 2 * radius, p.theme.dim, radius, 3);
  }
}

/** A rival who has no viewport, in small under the queue. */
export function drawRival(p: Painter, { corner }: BoardLayout, game: Game, name: string, ink: Colour): void {
  const cell = 10;
  const middle = corner.x + (corner.width >> 1);
  const left = middle - (WIDTH * cell) / 2;
  const floor = corner.y + corner.height - 4;
  const top = floor - VISIBLE_ROWS * cell;
  text(p, name, middle, top - 30, Size.small, ink, Align.centre, corner.width);
  panel(p, left - 3, top - 3, WIDTH * cell + 6, VISIBLE_ROWS * cell + 6, p.theme.night, 4);
  outline(p, left - 3, top - 3, WIDTH * cell + 6, VISIBLE_ROWS * cell + 6, ink, 4);
  for (let row = 0; row < VISIBLE_ROWS; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const kind = kindAt(game.matrix.squares, column, row);
      if (kind !== 0) panel(p, left + column * cell, floor - (row + 1) * cell, cell - 1, cell - 1, p.palette[kind]!);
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
