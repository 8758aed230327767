import type { Grid, GridKey } from "../../cabinet/service/key-grid.ts";
import { columnsOf, gridOf, keyAt } from "../../cabinet/service/key-grid.ts";
import type { TextPage } from "../../cabinet/service/menu.ts";
import { shownText } from "../../cabinet/service/text-entry.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { arrow, card, disc, highlight, outline, panel, Towards } from "../../ui/primitives.ts";
import { Align, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { drawPreview } from "./preview.ts";

const FIELD_HEIGHT = 88;
const FIELD_PADDING = 24;
const GAP = 20;
const KEY_GAP = 8;
const GRID_WIDTH = 828;
const KEYPAD_WIDTH = 540;
const LETTER_PITCH = 92;
const DIGIT_PITCH = 112;
/** Kept for what follows the caret. */
const LOOK_AHEAD = 120;
const BLINK_TICKS = 30;

const body = createBox();

/** Digits stand in the middle. Writing scrolls to keep the caret in view. */
function drawField(p: Painter, { x, y, width }: Box, page: TextPage): void {
  const middle = y + FIELD_HEIGHT / 2;
  panel(p, x, y, width, FIELD_HEIGHT, p.theme.night, 14);
  outline(p, x, y, width, FIELD_HEIGHT, p.theme.accent, 14, 3);
  const room = width - 2 * FIELD_PADDING;
  const { letters, caret } = page;
  if (page.secret) {
    const left = x + (width >> 1) - 26 * (letters.length - 1);
    for (let index = 0; index < letters.length; index++) disc(p, left + 52 * index, middle, 14, p.theme.white);
    return;
  }
  if (page.characters === "digits") {
    text(p, shownText(page), x + (width >> 1), middle, Size.large, p.theme.white, Align.centre, room);
    return;
  }
  const widthOf = (from: number, to: number): number => textWidth(p, letters.slice(from, to).join(""), Size.body);
  let [first, end] = [caret, caret];
  while (first > 0 && widthOf(first - 1, caret) < room - (caret < letters.length ? LOOK_AHEAD : 0)) first--;
  while (end < letters.length && widthOf(first, end + 1) < room) end++;
  const left = x + FIELD_PADDING;
  text(p, letters.slice(first, end).join(""), left, middle, Size.body, p.theme.white, Align.left, room);
  if (p.reducedMotion || Math.floor(p.now / BLINK_TICKS) % 2 === 0)
    panel(p, left + widthOf(first, caret), middle - 28, 4, 56, p.theme.gold);
}

function drawKey(p: Painter, { label, action }: GridKey, box: Box, size: number, chosen: boolean): void {
  const { x, y, width, height } = box;
  const isPlain = action === "type";
  const own = action === "done" ? p.theme.good : isPlain ? p.theme.text : p.theme.accent;
  const ink = chosen ? p.theme.white : own;
  if (chosen) highlight(p, x, y, width, height, p.theme.gold);
  else card(p, x, y, width, height, isPlain ? p.theme.line : fade(own, 0.45));
  const [across, down] = [x + (width >> 1), y + (height >> 1)];
  if (action === "left" || action === "right") arrow(p, across, down, 26, Towards[action], ink);
  else text(p, label, across, down, label.length > 1 ? Size.small : size, ink, Align.centre, width - 18);
}

function drawGrid(p: Painter, { x, y, width, height }: Box, grid: Grid, page: TextPage): void {
  const pitch = Math.min(page.characters === "digits" ? DIGIT_PITCH : LETTER_PITCH, Math.floor(height / grid.length));
  const column = Math.floor((width + KEY_GAP) / columnsOf(grid));
  const chosen = keyAt(grid, page.cursor);
  const size = page.characters === "digits" ? Size.large : Size.body;
  const box = createBox();
  grid.forEach((keys, row) => {
    let left = x;
    for (const key of keys) {
      drawKey(
        p,
        key,
        setBox(box, left, y + row * pitch, key.span * column - KEY_GAP, pitch - KEY_GAP),
        size,
        key === chosen,
      );
      left += key.span * column;
    }
  });
}

export function drawTextEntry(p: Painter, area: Box, cabinet: Cabinet, page: TextPage): string {
  const grid = gridOf(cabinet, page);
  const width = page.characters === "digits" ? KEYPAD_WIDTH : area.width;
  setBox(body, area.x + ((area.width - width) >> 1), area.y + 10, width, area.height - 10);
  drawField(p, body, page);
  body.y += FIELD_HEIGHT + GAP;
  body.height -= FIELD_HEIGHT + GAP;
  if (page.showsSlide)
    drawPreview(p, body, cabinet, { slide: page.letters.join("") }, GRID_WIDTH, grid.length * LETTER_PITCH);
  drawGrid(p, body, grid, page);
  return page.hint;
}
