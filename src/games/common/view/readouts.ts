import type { Game } from "../../../engine/state.ts";
import type { Painter } from "../../../ui/painter.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { versusPhrases } from "../../versus/phrases/index.ts";
import type { BoardLayout } from "./layout.ts";
import type { BoardView } from "./view.ts";

const labels: string[] = [];
const values: string[] = [];
let count = 0;

function add(label: string, value: string): void {
  labels[count] = label;
  values[count++] = value;
}

/** The mode's readouts, then as many of its latest details as there is room for. */
export function drawReadouts(p: Painter, layout: BoardLayout, game: Game, view: BoardView, handicap: number): void {
  const { readouts, details } = game.mode;
  count = 0;
  for (let index = 0; index < readouts.length + details.length; index++) {
    const readout = index < readouts.length ? readouts[index]! : details[index - readouts.length]!;
    const value = readout.value(game);
    if (value >= 0 || index < readouts.length)
      add(view.labels[readout.label] ?? readout.label, p.phrases.format.figure(readout.format, value));
  }
  if (view.rung > 0) add(p.phrases.players.cpu, versusPhrases(p.phrases).board.rung(view.rung));
  if (view.streak > 0) add(versusPhrases(p.phrases).board.streak, p.phrases.format.number(view.streak));
  if (handicap > 0) add(versusPhrases(p.phrases).board.handicap, p.phrases.format.number(handicap));

  const { readoutBox, readoutColumns, readoutHeight } = layout;
  const places = readoutColumns * Math.floor(readoutBox.height / readoutHeight);
  if (view.highScore !== "" && count < places) add(p.phrases.board.best, view.highScore);
  const shown = Math.min(count, places);
  const width = readoutBox.width / readoutColumns;
  const roomy = readoutColumns === 1;
  card(p, readoutBox.x, readoutBox.y, readoutBox.width, Math.ceil(shown / readoutColumns) * readoutHeight);
  for (let place = 0; place < shown; place++) {
    const isDetail = place >= readouts.length;
    const index = isDetail ? place + count - shown : place;
    const x = readoutBox.x + (place % readoutColumns) * width + (width >> 1);
    const y = readoutBox.y + Math.floor(place / readoutColumns) * readoutHeight;
    const size = isDetail ? Math.min(Size.body, layout.readoutSize) : layout.readoutSize;
    const colour = place === 0 ? view.ink : isDetail ? p.theme.text : p.theme.white;
    if (roomy && place > 0) panel(p, readoutBox.x + 14, y - 1, width - 28, 2, p.theme.line);
    text(p, labels[index]!, x, y + (roomy ? 29 : 22), roomy ? Size.small : 27, p.theme.dim, Align.centre, width - 18);
    text(p, values[index]!, x, y + (roomy ? 76 : 57), size, colour, Align.centre, width - 18);
  }
}
