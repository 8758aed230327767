import type { Game } from "../../../engine/state.ts";
import { byNumber, formatFigure, formatNumber } from "../../../ui/format.ts";
import type { Painter } from "../../../ui/painter.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { CPU_STRENGTHS } from "../../setup.ts";
import type { BoardLayout } from "./layout.ts";
import type { BoardView } from "./view.ts";

const rungWords = byNumber((rung) => `${rung} OF ${CPU_STRENGTHS}`);

const labels: string[] = [];
const values: string[] = [];
let count = 0;

function add(label: string, value: string): void {
  labels[count] = label;
  values[count++] = value;
}

/** The mode's readouts, then as many of its latest details as there is room for. */
export function drawFigures(p: Painter, layout: BoardLayout, game: Game, view: BoardView, handicap: number): void {
  const { readouts, details } = game.mode;
  count = 0;
  for (let index = 0; index < readouts.length + details.length; index++) {
    const readout = index < readouts.length ? readouts[index]! : details[index - readouts.length]!;
    const value = readout.value(game);
    if (value >= 0 || index < readouts.length) add(readout.label, formatFigure(readout.format, value));
  }
  if (view.rung > 0) add("CPU", rungWords(view.rung));
  if (view.streak > 0) add("STREAK", formatNumber(view.streak));
  if (handicap > 0) add("HANDICAP", formatNumber(handicap));

  const { figures, figureColumns, figureHeight } = layout;
  const places = figureColumns * Math.floor(figures.height / figureHeight);
  if (view.highScore !== "" && count < places) add("BEST", view.highScore);
  const shown = Math.min(count, places);
  const width = figures.width / figureColumns;
  const roomy = figureColumns === 1;
  card(p, figures.x, figures.y, figures.width, Math.ceil(shown / figureColumns) * figureHeight);
  for (let place = 0; place < shown; place++) {
    const isDetail = place >= readouts.length;
    const index = isDetail ? place + count - shown : place;
    const x = figures.x + (place % figureColumns) * width + (width >> 1);
    const y = figures.y + Math.floor(place / figureColumns) * figureHeight;
    const size = isDetail ? Math.min(Size.body, layout.figureSize) : layout.figureSize;
    const colour = place === 0 ? view.ink : isDetail ? p.theme.text : p.theme.white;
    if (roomy && place > 0) panel(p, figures.x + 14, y - 1, width - 28, 2, p.theme.line);
    text(p, labels[index]!, x, y + (roomy ? 29 : 22), roomy ? Size.small : 27, p.theme.dim, Align.centre, width - 18);
    text(p, values[index]!, x, y + (roomy ? 76 : 57), size, colour, Align.centre, width - 18);
  }
}
