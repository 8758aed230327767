import { itemsOf } from "../../cabinet/service/items.ts";
import type { Item, ListPage, ServiceMenu, Value } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { formatFigure, formatMoney } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { arrow, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, text, textWidth } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";

const PITCH = 62;
const SCROLL_BAR = 24;
const LONGEST_VALUE = 18;

function wordsFor({ config }: Cabinet, value: Value = ""): string {
  if (typeof value !== "string")
    return "money" in value ? formatMoney(value.money, config.coins) : formatFigure(value.format, value.figure);
  const letters = [...value];
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE - 3).join("")}...` : value;
}

function drawItem(
  p: Painter,
  cabinet: Cabinet,
  item: Item,
  x: number,
  y: number,
  width: number,
  chosen: boolean,
): void {
  const value = wordsFor(cabinet, item.value);
  const adjustable = item.adjust !== undefined && value !== "";
  const right = x + width - 50;
  if (chosen) highlight(p, x, y - PITCH / 2 + 3, width, PITCH - 6, item.warning ? p.theme.danger : p.theme.gold);
  const ink = chosen ? p.theme.white : adjustable ? p.theme.accent : p.theme.text;
  const room = Math.max(width >> 2, width - 130 - textWidth(p, item.label, Size.small));
  const taken = text(p, value, right, y, Size.small, ink, Align.right, room);
  if (adjustable && chosen) arrow(p, right - taken - 24, y, 22, Towards.left, p.theme.gold);
  if (adjustable ? chosen : item.choose !== undefined)
    arrow(p, right + 24, y, 22, Towards.right, chosen ? p.theme.gold : p.theme.dim);
  const colour = chosen ? p.theme.white : item.warning ? p.theme.danger : p.theme.text;
  text(p, item.label, x + 22, y, Size.small, colour, Align.left, width - 120 - taken);
}

export function drawList(p: Painter, body: Box, cabinet: Cabinet, menu: ServiceMenu, page: ListPage): string {
  const items = itemsOf(cabinet, menu, page);
  const row = Math.min(page.row, items.length - 1);
  const fitting = Math.floor(body.height / PITCH);
  const scrolls = items.length > fitting;
  const first = scrolls ? Math.min(items.length - fitting, Math.max(0, row - (fitting >> 1))) : 0;
  const width = body.width - (scrolls ? SCROLL_BAR : 0);
  items.slice(first, first + fitting).forEach((item, index) => {
    drawItem(p, cabinet, item, body.x, body.y + index * PITCH + PITCH / 2, width, first + index === row);
  });
  if (scrolls) {
    const [x, height] = [body.x + body.width - 8, fitting * PITCH];
    panel(p, x, body.y, 8, height, p.theme.line, 4);
    panel(p, x, body.y + (height * first) / items.length, 8, (height * fitting) / items.length, p.theme.gold, 4);
  }
  return items[row]!.hint ?? "";
}
