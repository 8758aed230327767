import { barsOf } from "../../cabinet/service/books-pages.ts";
import type { ChartPage, ServiceMenu } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, heading, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";

const LEAST_PITCH = 44;
const MOST_PITCH = 76;
const GUTTER = 36;

/** Bars lie on their side, so that each has room for its name and its exact figure. */
export function drawChart(p: Painter, body: Box, cabinet: Cabinet, menu: ServiceMenu, page: ChartPage): string {
  const words = cabinet.phrases.service.chart;
  if (menu.isReportOld) {
    const { label, hint } = cabinet.phrases.service.books.notKnown;
    heading(p, label, p.width >> 1, body.y + (body.height >> 1), Size.body, p.theme.danger);
    return hint;
  }
  const bars = menu.report === null ? [] : barsOf(cabinet.phrases, menu.report, page);
  const most = Math.max(0, ...bars.map(({ value }) => value));
  const { coins } = cabinet.config;
  const format = (value: number): string =>
    page.figure === "cash" && coins.currency !== ""
      ? p.phrases.format.money(value, coins)
      : p.phrases.format.number(value);
  if (bars.length === 0) heading(p, words.empty, p.width >> 1, body.y + (body.height >> 1), Size.body, p.theme.dim);
  const columns = bars.length * LEAST_PITCH > body.height ? 2 : 1;
  const rows = Math.ceil(bars.length / columns);
  const pitch = Math.min(MOST_PITCH, Math.floor(body.height / rows));
  const width = Math.floor((body.width - GUTTER * (columns - 1)) / columns);
  const indent = Math.max(0, ...bars.map(({ label }) => textWidth(p, label, Size.small))) + 16;
  const room = Math.max(20, width - indent - textWidth(p, format(most), Size.small) - 16);
  const ink = page.figure === "cash" ? p.theme.gold : p.theme.accent;
  bars.forEach(({ label, value }, index) => {
    const x = body.x + Math.floor(index / rows) * (width + GUTTER);
    const y = body.y + (index % rows) * pitch + (pitch >> 1);
    text(p, label, x, y, Size.small, p.theme.dim);
    panel(p, x + indent, y - 15, room, 30, fade(p.theme.line, 0.4), 5);
    if (value > 0) panel(p, x + indent, y - 15, Math.max(4, (room * value) / most), 30, ink, 5, fade(ink, 0.6));
    text(
      p,
      format(value),
      x + width,
      y,
      Size.small,
      value > 0 && value === most ? p.theme.white : p.theme.text,
      Align.right,
      width - indent - room - 8,
    );
  });
  const total = format(bars.reduce((sum, { value }) => sum + value, 0));
  return (page.by === "byDay" ? words.totalOfDays : words.total)[page.figure](total);
}
