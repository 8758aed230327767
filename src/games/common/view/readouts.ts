import type { Game } from "../../../engine/state.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { ReadoutLabels } from "../../../ui/phrases/index.ts";
import { card, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { createBox, setBox } from "../../../ui/viewports.ts";
import type { BoardLayout, BoardState } from "./layout.ts";

const labels: string[] = [];
const values: string[] = [];
let count = 0;

export function addReadout(label: string, value: string): void {
  labels[count] = label;
  values[count++] = value;
}

/** Begins the list of readouts with the mode's own. */
export function gatherReadouts(p: Painter, game: Game, names: ReadoutLabels): void {
  const { readouts, details } = game.mode;
  count = 0;
  for (let index = 0; index < readouts.length + details.length; index++) {
    const readout = index < readouts.length ? readouts[index]! : details[index - readouts.length]!;
    const value = readout.value(game);
    if (value >= 0 || index < readouts.length)
      addReadout(names[readout.label] ?? readout.label, p.phrases.format.figure(readout.format, value));
  }
}

const room = createBox();

/**
 * The mode's readouts, then as many of the latest others in the list as there is room for. If a kind has `taken` the
 * start of the box, it is the mode's later readouts that give way.
 */
export function drawReadouts(p: Painter, layout: BoardLayout, game: Game, board: BoardState, taken = 0): void {
  const { readouts } = game.mode;
  const { readoutBox: box, readoutHeight } = layout;
  const roomy = layout.readoutColumns === 1;
  if (roomy) setBox(room, box.x, box.y + taken, box.width, box.height - taken);
  else setBox(room, box.x + taken, box.y, box.width - taken, box.height);
  const columns = taken > 0 ? 1 : layout.readoutColumns;
  const places = columns * Math.floor(room.height / readoutHeight);
  if (board.highScore !== "" && count < places) addReadout(p.phrases.board.best, board.highScore);
  const shown = Math.min(count, places);
  const ownShown = taken > 0 ? Math.max(1, shown - (count - readouts.length)) : readouts.length;
  const width = room.width / columns;
  card(p, room.x, room.y, room.width, Math.ceil(shown / columns) * readoutHeight);
  for (let place = 0; place < shown; place++) {
    const isDetail = place >= ownShown;
    const index = isDetail ? place + count - shown : place;
    const x = room.x + (place % columns) * width + (width >> 1);
    const y = room.y + Math.floor(place / columns) * readoutHeight;
    const size = isDetail ? Math.min(Size.body, layout.readoutSize) : layout.readoutSize;
    const colour = place === 0 ? board.ink : isDetail ? p.theme.text : p.theme.white;
    if (roomy && place > 0) panel(p, room.x + 14, y - 1, width - 28, 2, p.theme.line);
    text(p, labels[index]!, x, y + (roomy ? 29 : 22), roomy ? Size.small : 27, p.theme.dim, Align.centre, width - 18);
    text(p, values[index]!, x, y + (roomy ? 76 : 57), size, colour, Align.centre, width - 18);
  }
}
