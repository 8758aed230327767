import { columnsOf } from "../../cabinet/service/columns.ts";
import { itemsOf } from "../../cabinet/service/items.ts";
import type { Item, ListPage, ServiceMenu, Value } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { secondsLeft } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { arrow, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, paragraph, text, textWidth } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { drawTimer } from "../parts/menu.ts";
import { drawPreview } from "./preview.ts";

const PITCH = 62;
/** A list that has columns is set closer, so that all of it shows. */
const CLOSE_PITCH = 52;
/** In less than this width, the right column goes under the left. */
const TWO_COLUMNS = 1100;
const GUTTER = 12;
const SCROLL_BAR = 24;
const LONGEST_VALUE = 18;
const TALLEST_INTRO = 220;
/** What a preview leaves to the list. */
const LEAST_WIDTH = 740;

const body = createBox();

function wordsFor({ config, phrases: { format } }: Cabinet, value: Value = ""): string {
  if (typeof value !== "string")
    return "money" in value ? format.money(value.money, config.coins) : format.figure(value.format, value.figure);
  const letters = [...value];
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE - 3).join("")}...` : value;
}

/** A bar that ends at `right`. */
function drawLevel(p: Painter, right: number, y: number, width: number, level: number, chosen: boolean): void {
  panel(p, right - width, y - 8, width, 16, p.theme.line, 8);
  if (level > 0)
    panel(p, right - width, y - 8, Math.max(16, width * level), 16, chosen ? p.theme.gold : p.theme.accent, 8);
}

function drawItem(
  p: Painter,
  cabinet: Cabinet,
  item: Item,
  x: number,
  y: number,
  width: number,
  pitch: number,
  chosen: boolean,
): void {
  const value = wordsFor(cabinet, item.value);
  const adjustable = item.adjust !== undefined && value !== "";
  const right = x + width - 50;
  if (chosen) highlight(p, x, y - pitch / 2 + 3, width, pitch - 6, item.warning ? p.theme.danger : p.theme.gold);
  const ink = chosen ? p.theme.white : adjustable ? p.theme.accent : p.theme.text;
  const room = Math.max(width >> 2, width - 130 - textWidth(p, item.label, Size.small));
  const taken = text(p, value, right, y, Size.small, ink, Align.right, room);
  if (adjustable && chosen) arrow(p, right - taken - 24, y, 22, Towards.left, p.theme.gold);
  if (adjustable ? chosen : item.choose !== undefined)
    arrow(p, right + 24, y, 22, Towards.right, chosen ? p.theme.gold : p.theme.dim);
  if (item.level !== undefined) drawLevel(p, right - 150, y, Math.min(400, width - 690), item.level, chosen);
  const colour = chosen ? p.theme.white : item.warning ? p.theme.danger : p.theme.text;
  text(p, item.label, x + 22, y, Size.small, colour, Align.left, width - 120 - taken);
}

/** Draws what the page asks at the top of `box`, and takes that room off it. */
function drawIntro(p: Painter, box: Box, intro: string): void {
  const height =
    paragraph(p, intro, box.x + 22, box.y + 16, box.width - 44, TALLEST_INTRO, Size.body, p.theme.white) + 40;
  box.y += height;
  box.height -= height;
}

export function drawList(p: Painter, area: Box, cabinet: Cabinet, menu: ServiceMenu, page: ListPage): string {
  const items = itemsOf(cabinet, menu, page);
  const row = Math.min(page.row, items.length - 1);
  const { preview } = items[row]!;
  setBox(body, area.x, area.y, area.width, area.height);
  if (page.intro) drawIntro(p, body, page.intro);
  if (preview) drawPreview(p, body, cabinet, preview, LEAST_WIDTH, items.length * PITCH);
  const columns = columnsOf(items);
  const pitch = columns.length > 0 ? CLOSE_PITCH : PITCH;
  const isSplit = columns.length > 0 && body.width >= TWO_COLUMNS;
  const lines = isSplit ? columns.start + columns.length : items.length;
  const lineOf = (index: number): number => (index < lines ? index : index - columns.length);
  const fitting = Math.floor(body.height / pitch);
  const scrolls = lines > fitting;
  const first = scrolls ? Math.min(lines - fitting, Math.max(0, lineOf(row) - (fitting >> 1))) : 0;
  const width = body.width - (scrolls ? SCROLL_BAR : 0);
  items.forEach((item, index) => {
    const line = lineOf(index) - first;
    if (line < 0 || line >= fitting) return;
    const own = isSplit && index >= columns.start ? (width - GUTTER) >> 1 : width;
    const x = index < lines ? body.x : body.x + width - own;
    drawItem(p, cabinet, item, x, body.y + (line + 0.5) * pitch, own, pitch, index === row);
  });
  if (scrolls) {
    const [x, height] = [body.x + body.width - 8, fitting * pitch];
    panel(p, x, body.y, 8, height, p.theme.line, 4);
    panel(p, x, body.y + (height * first) / lines, 8, (height * fitting) / lines, p.theme.gold, 4);
  }
  if (page.expiresAt !== undefined)
    drawTimer(
      p,
      p.width >> 1,
      body.y + (items.length + 1.5) * PITCH,
      secondsLeft(page.expiresAt - cabinet.tick),
      p.theme.gold,
    );
  return items[row]!.hint ?? "";
}
