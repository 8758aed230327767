import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Readout } from "../../engine/state.ts";
import { kindOf, listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { type ScoreRow, type ScoreTable, TABLE_LENGTH } from "../../protocol/books.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byString } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { card, panel } from "../../ui/primitives.ts";
import { Align, heading, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { graphemes } from "../../ui/wrap.ts";

const TITLE_HEIGHT = 104;
const HEAD_HEIGHT = 70;
const GAP = 20;
const LONGEST_NAME = 24;
const NO_ROWS: readonly ScoreRow[] = [];

/** A name, and then ever shorter forms of it. */
const shortenings = byString((name) => {
  const letters = Array.from(graphemes.segment(name.replace(/\s+/g, " ").trim()), ({ segment }) => segment);
  const cut = (count: number): string => `${letters.slice(0, count).join("").trimEnd()}…`;
  const longest = Math.min(LONGEST_NAME, letters.length);
  return [letters.join(""), ...Array.from({ length: longest }, (_, less) => cut(longest - less - 1))];
});

/** A cabinet's name is cut short rather than shrunk past reading. */
function nameWithin(p: Painter, name: string, room: number): string {
  const forms = shortenings(name);
  let index = 0;
  while (index < forms.length - 1 && textWidth(p, forms[index]!, Size.small) > room) index++;
  return forms[index]!;
}

const list = createBox();

function tableName(p: Painter, { key, mode }: ScoreTable): string {
  return viewOfMode(mode).tableName?.(p.phrases, key) ?? listingOf(mode, p.phrases).name;
}

/** A mode's tables. Where only two of three lists fit, today's and all time take turns by the loop. */
export function drawScores(p: Painter, box: Box, cabinet: Cabinet, { table, since, loops }: Showing): void {
  if (table === null) return;
  const upright = box.height > box.width;
  enterSpace(p, box, upright ? 880 : 1200, upright ? 1300 : 820);
  narrowSpace(p, 1800, upright ? 1500 : 860);
  heading(p, p.phrases.scores.title(tableName(p, table)), p.width >> 1, 50, 60, p.theme.white);
  const format = kindOf(table.mode).scoreFormat(table.mode);
  if (table.event !== null) {
    const width = Math.min(900, p.width - 20);
    setBox(list, (p.width - width) >> 1, TITLE_HEIGHT, width, Math.min(900, p.height - TITLE_HEIGHT - 6));
    drawList(p, p.phrases.scores.eventNight, table.allTime, format, p.theme.gold, since);
    return;
  }
  const venue = cabinet.scores.venueTables.get(table.key) ?? NO_ROWS;
  const both = venue.length === 0 || (p.width >= 1600 && !upright);
  const own = both ? 2 : 1;
  const venueWidth = venue.length === 0 ? 0 : both ? 700 : Math.floor(p.width * 0.58);
  for (let index = 0; index < own + (venue.length === 0 ? 0 : 1); index++) {
    placeList(p, index, own, venueWidth, upright);
    if (index === own) drawList(p, p.phrases.scores.venue, venue, format, p.theme.violet, since);
    else if (both ? index === 0 : loops % 2 === 1)
      drawList(p, p.phrases.scores.today, table.today, format, p.theme.accent, since);
    else drawList(p, p.phrases.scores.allTime, table.allTime, format, p.theme.gold, since);
  }
}

function placeList(p: Painter, index: number, own: number, venueWidth: number, upright: boolean): void {
  const height = p.height - TITLE_HEIGHT - 6;
  if (upright) {
    const half = (height - GAP) >> 1;
    setBox(list, 10, TITLE_HEIGHT + index * (half + GAP), p.width - 20, half);
    return;
  }
  const pitch = Math.min(760, Math.floor((p.width - venueWidth) / own));
  const left = ((p.width - own * pitch - venueWidth) >> 1) + index * pitch + GAP / 2;
  setBox(list, left, TITLE_HEIGHT, (index === own ? venueWidth : pitch) - GAP, height);
}

function drawList(
  p: Painter,
  name: string,
  rows: readonly ScoreRow[],
  format: Readout["format"],
  ink: Colour,
  since: number,
): void {
  const { x, y, width, height } = list;
  const pitch = Math.floor((height - HEAD_HEIGHT - 10) / TABLE_LENGTH);
  const size = width < 520 || rows[0]?.cabinet !== undefined ? Size.small : Size.body;
  card(p, x, y, width, height, fade(ink, 0.7));
  text(p, name, x + (width >> 1), y + 36, Size.body, ink, Align.centre, width - 30, 40);
  for (let rank = 0; rank < TABLE_LENGTH; rank++) {
    const row = rows[rank];
    const top = y + HEAD_HEIGHT + rank * pitch;
    const middle = top + (pitch >> 1);
    const colour = row === undefined ? p.theme.dim : (p.theme.medals[rank] ?? p.theme.text);
    p.opacity = arrival(p, since + 2 * rank, 14) * (row === undefined ? 0.5 : 1);
    if (rank % 2 === 0) panel(p, x + 8, top, width - 16, pitch, fade(ink, rank === 0 ? 0.2 : 0.07), 8);
    text(
      p,
      p.phrases.format.rank(rank + 1),
      x + 116,
      middle,
      Size.small,
      rank < 3 ? colour : p.theme.dim,
      Align.right,
      100,
    );
    text(p, row?.initials ?? "---", x + 134, middle, size, colour, Align.left, 3 * size + 4);
    if (row === undefined) continue;
    const figureRoom = Math.min(230, width - 3 * size - 166);
    const taken = text(
      p,
      p.phrases.format.figure(format, row.value),
      x + width - 20,
      middle,
      size,
      colour,
      Align.right,
      figureRoom,
    );
    if (row.cabinet === undefined) continue;
    text(p, nameWithin(p, row.cabinet, width - 274 - taken), x + 240, middle, Size.small, p.theme.dim);
  }
  p.opacity = 1;
}
