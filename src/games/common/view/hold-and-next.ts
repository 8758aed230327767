import { GARBAGE } from "../../../engine/matrix.ts";
import type { Game } from "../../../engine/state.ts";
import { NONE } from "../../../engine/tetrimino.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { fading } from "../../../ui/motion.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { card, outline, panel, tetrimino } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { fade, mix, Size } from "../../../ui/theme.ts";
import type { Effects } from "./effects.ts";
import type { BoardLayout, BoardState } from "./layout.ts";

const NEXT_PITCH = 76;
/** A queue that lies on its side has room for this many. */
const MOST_IN_A_ROW = 4;

type Boxes = Pick<BoardLayout, "hold" | "next" | "preview">;

/** Whose board it is, or what is played on it. A CPU keeps its name in danger, since nobody there needs the warning. */
export function drawTag(p: Painter, { tag }: BoardLayout, board: BoardState, isCpu: boolean): void {
  const ink = board.inDanger ? p.theme.danger : board.ink;
  const name = board.inDanger && !isCpu ? p.phrases.board.danger : board.name;
  panel(p, tag.x, tag.y, tag.width, tag.height, ink, 12, mix(ink, p.theme.night, 0.22));
  text(
    p,
    name,
    tag.x + (tag.width >> 1),
    tag.y + (tag.height >> 1),
    Size.small,
    p.theme.night,
    Align.centre,
    tag.width - 18,
  );
}

function drawBox(p: Painter, box: Box, height: number, label: string, edge?: Colour): void {
  card(p, box.x, box.y, box.width, height, edge);
  text(p, label, box.x + (box.width >> 1), box.y + 30, Size.small, p.theme.dim, Align.centre, box.width - 6);
}

/** The hold box; what is in it is grey until it can be swapped again. */
export function drawHold(
  p: Painter,
  layout: Boxes,
  game: Game,
  effects: Effects,
  hidden: boolean,
  edge?: Colour,
): void {
  if (!game.rules.hold) return;
  const { hold } = layout;
  drawBox(p, hold, hold.height, p.phrases.board.hold, edge);
  const swap = p.reducedMotion ? 0 : fading(p, effects.heldAt, 16);
  if (swap > 0) outline(p, hold.x, hold.y, hold.width, hold.height, fade(p.theme.white, swap), 14, 3);
  if (hidden || game.held === NONE) return;
  const size = hold.width > 200 ? 36 : layout.preview;
  const kind = game.holdUsed ? GARBAGE : game.held + 1;
  tetrimino(p, game.held, hold.x + (hold.width >> 1), hold.y + 22 + (hold.height >> 1), size, 0, kind);
}

export function drawNext(p: Painter, { next, preview }: Boxes, game: Game, hidden: boolean, edge?: Colour): void {
  const { nextCount } = game.rules;
  drawBox(p, next, 74 + nextCount * NEXT_PITCH, p.phrases.board.next, edge);
  if (hidden) return;
  const x = next.x + (next.width >> 1);
  tetrimino(p, game.dealer.queue[0]!, x, next.y + 92, preview);
  for (let place = 1; place < nextCount; place++) {
    tetrimino(p, game.dealer.queue[place]!, x, next.y + 102 + place * NEXT_PITCH, preview - 4);
  }
}

/** The head of the queue from left to right, for a box that is wide and low. */
export function drawNextInRow(p: Painter, { next, preview }: Boxes, game: Game, edge: Colour): void {
  drawBox(p, next, next.height, p.phrases.board.next, edge);
  const y = next.y + 22 + (next.height >> 1);
  const first = 4 * preview + 16;
  const pitch = Math.floor((next.width - first - 4) / (MOST_IN_A_ROW - 1));
  tetrimino(p, game.dealer.queue[0]!, next.x + (first >> 1), y, preview);
  for (let place = 1; place < Math.min(MOST_IN_A_ROW, game.rules.nextCount); place++)
    tetrimino(p, game.dealer.queue[place]!, next.x + first + place * pitch - (pitch >> 1), y, (pitch - 6) >> 2);
}
