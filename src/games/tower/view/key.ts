import { NONE } from "../../../engine/tetrimino.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import type { TowerFigures } from "../rules/figures.ts";
import { MINO_ICON } from "../rules/tower.ts";
import { drawIcon } from "./icons.ts";
import { plus } from "./words.ts";

const PITCH = 62;
export const KEY_HEIGHT = 3 * PITCH + 20;

/** What the marks on a tower are worth, where the cards leave room to say. */
export function drawKey(p: Painter, { x, y, width }: Box, { rowPoints, bonusPoints }: TowerFigures): void {
  const first = y + 10 + PITCH / 2;
  card(p, x, y, width, KEY_HEIGHT);
  panel(p, x + 18, first - 7, 44, 14, p.theme.gold, 4);
  drawIcon(p, "T", NONE, x + 40, first + PITCH);
  drawIcon(p, MINO_ICON, NONE, x + 40, first + 2 * PITCH);
  drawLine(p, "Full row", plus(rowPoints), x, first, width);
  drawLine(p, "Its Tetrimino", plus(bonusPoints), x, first + PITCH, width);
  drawLine(p, "Cover it", "+ MINO", x, first + 2 * PITCH, width);
}

function drawLine(p: Painter, words: string, worth: string, x: number, y: number, width: number): void {
  text(p, words, x + 78, y, Size.small, p.theme.text);
  text(p, worth, x + width - 16, y, Size.small, p.theme.gold, Align.right);
}
