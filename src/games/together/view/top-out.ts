import { kindAt, VISIBLE_ROWS } from "../../../engine/matrix.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { burst } from "../../../ui/primitives.ts";
import { heading } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { CELL, rowTop } from "../../common/view/layout.ts";
import { drawSquare } from "../../common/view/stack.ts";
import { isTimeUp, type Team, type TopOut } from "../rules/team.ts";

const CRUMBLE_TICKS = 30;
const WORDS_TICKS = 90;

/** How many rows of each have burst, since a burst must be in one frame only. */
const rowsBurst = new WeakMap<TopOut, number>();

/** Whether the words of a top-out are in the well, which then has no room for others. */
export function isToppingOut(team: Team): boolean {
  return team.lastTopOut !== null && team.tick - team.lastTopOut.tick < WORDS_TICKS && !isTimeUp(team);
}

/** The old stack crumbles from the top down, behind the new one. */
export function drawTopOut(p: Painter, team: Team, words: string, colour: Colour): void {
  if (!isToppingOut(team)) return;
  const topOut = team.lastTopOut!;
  const { width } = team.mode;
  const age = team.tick - topOut.tick;
  const gone = Math.min(VISIBLE_ROWS, Math.floor((VISIBLE_ROWS * age) / CRUMBLE_TICKS));
  p.opacity = 0.6 * Math.max(0, 1 - age / CRUMBLE_TICKS);
  for (let row = 0; row < VISIBLE_ROWS - (p.reducedMotion ? 0 : gone) && age < CRUMBLE_TICKS; row++) {
    for (let column = 0; column < width; column++) {
      const kind = kindAt(topOut.squares, column, row);
      if (kind !== 0) drawSquare(p, kind, column, row);
    }
  }
  p.opacity = 1;
  for (
    let row = VISIBLE_ROWS - gone;
    row < VISIBLE_ROWS - (rowsBurst.get(topOut) ?? 0) && age <= CRUMBLE_TICKS;
    row++
  ) {
    for (let column = 0; column < width; column++) {
      const kind = kindAt(topOut.squares, column, row);
      if (kind !== 0) burst(p, column * CELL, rowTop(row), CELL, CELL, p.palette[kind]!, 2, 200, 9, 30);
    }
  }
  rowsBurst.set(topOut, gone);
  p.opacity = Math.min(1, (WORDS_TICKS - age) / 20);
  heading(p, words, (width * CELL) >> 1, 200, Size.large, colour, width * CELL - 30);
  p.opacity = 1;
}
