import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { kindOf, tableNameOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { type ScoreRow, type ScoreSpan, type ScoreTable, TABLE_LENGTH } from "../../protocol/books.ts";
import { countUp } from "../../ui/count-up.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byObject, byString, shownInitials } from "../../ui/format.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card, glow, panel } from "../../ui/primitives.ts";
import { Align, heading, text, textWidth } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { graphemes } from "../../ui/wrap.ts";
import { scoreLabel } from "../parts/table-figures.ts";
import { drawCrown, drawMedal, drawSparks } from "../parts/trophies.ts";

const TITLE_HEIGHT = 96;
const HEAD_HEIGHT = 54;
const LEADER_HEIGHT = 136;
const GAP = 20;
const LONGEST_NAME = 24;
/** A space this wide has room for three lists. */
const THREE_LISTS = 1600;
/** Rows come in from the bottom, this many ticks apart, and the leader lands last. */
const ROW_TICKS = 2;
const LEADER_AT = TABLE_LENGTH * ROW_TICKS + 4;
const COUNT_TICKS = 32;
const NO_ROWS: readonly ScoreRow[] = [];

type ListName = ScoreSpan | "venue" | "eventNight";

/** Which lists stand side by side. Where not all fit, these sets take turns by the loop. */
// biome-ignore format: a table
const SETS = {
  three: [["today", "month", "allTime"]],
  threeWithVenue: [["today", "allTime", "venue"], ["month", "allTime", "venue"]],
  two: [["today", "allTime"], ["month", "allTime"]],
  twoWithVenue: [["allTime", "venue"], ["today", "venue"], ["month", "venue"]],
} as const;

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

const isTeamRow = ({ initials }: ScoreRow): boolean => initials.length > 3;

function inkOf({ theme }: Painter, name: ListName): Colour {
  if (name === "today") return theme.accent;
  if (name === "month") return theme.good;
  return name === "venue" ? theme.violet : theme.gold;
}

/** A mode's table, as two or three lists. */
export function drawScores(p: Painter, box: Box, cabinet: Cabinet, { table, since, loops }: Showing): void {
  if (table === null) return;
  const upright = box.height > box.width;
  enterSpace(p, box, upright ? 880 : 1200, upright ? 1400 : 820);
  narrowSpace(p, 1800, upright ? 1600 : 860);
  heading(
    p,
    p.phrases.scores.title(tableNameOf(table.mode, table.key, p.phrases)),
    p.width >> 1,
    44,
    60,
    p.theme.white,
  );
  const height = p.height - TITLE_HEIGHT - 6;
  if (table.event !== null) {
    const width = Math.min(900, p.width - 20);
    setBox(list, (p.width - width) >> 1, TITLE_HEIGHT, width, Math.min(900, height));
    drawList(p, table, "eventNight", table.allTime, since);
    return;
  }
  const venue = cabinet.scores.venueTables.get(table.key) ?? NO_ROWS;
  const hasVenue = venue.length > 0;
  // A team's initials take twice the room.
  const isTeams = kindOf(table.mode).team === true || table.allTime.some(isTeamRow);
  const hasRoom = p.width >= THREE_LISTS && !upright && !(isTeams && hasVenue);
  const sets = hasRoom ? (hasVenue ? SETS.threeWithVenue : SETS.three) : hasVenue ? SETS.twoWithVenue : SETS.two;
  const names = sets[loops % sets.length]!;
  const venueWidth = !hasVenue
    ? 0
    : hasRoom
      ? 680
      : Math.floor(p.width * (isTeams && p.width < THREE_LISTS ? 0.51 : 0.56));
  const pitch = Math.floor((p.width - venueWidth) / (names.length - (hasVenue ? 1 : 0)));
  const half = (height - GAP) >> 1;
  for (let index = 0; index < names.length; index++) {
    const name = names[index]!;
    if (upright) setBox(list, 10, TITLE_HEIGHT + index * (half + GAP), p.width - 20, half);
    else setBox(list, index * pitch + GAP / 2, TITLE_HEIGHT, (name === "venue" ? venueWidth : pitch) - GAP, height);
    drawList(p, table, name, name === "venue" ? venue : table[name], since);
  }
}

function drawList(p: Painter, table: ScoreTable, name: ListName, rows: readonly ScoreRow[], since: number): void {
  const { x, y, width, height } = list;
  const ink = inkOf(p, name);
  const middle = y + HEAD_HEIGHT / 2;
  card(p, x, y, width, height, fade(ink, 0.7));
  panel(p, x, y, width, HEAD_HEIGHT, ink, 14, mix(ink, p.theme.night, 0.25));
  const label = scoreLabel(p.phrases, table.mode, table.key);
  const taken = text(p, label, x + width - 16, middle, Size.small, p.theme.night, Align.right, width >> 1);
  text(p, p.phrases.scores[name], x + 16, middle, Size.body, p.theme.night, Align.left, width - taken - 52);
  const pitch = Math.floor((height - HEAD_HEIGHT - LEADER_HEIGHT - 8) / (TABLE_LENGTH - 1));
  for (let rank = 2; rank <= TABLE_LENGTH; rank++) {
    const top = y + HEAD_HEIGHT + LEADER_HEIGHT + (rank - 2) * pitch;
    drawRow(p, table, rows, rank, top, pitch, ink, since + (TABLE_LENGTH - rank) * ROW_TICKS);
  }
  drawLeader(p, table, rows[0], ink, since + LEADER_AT);
  p.opacity = 1;
}

function figureOf(p: Painter, { mode, key }: ScoreTable, { value }: ScoreRow, since: number): string {
  return countUp(p, p.phrases.format.figure(kindOf(mode).scoreFormat(mode, key), value), since, COUNT_TICKS);
}

const notes = byObject((_: Phrases) => new WeakMap<ScoreRow, string>());

/** What parts a row from its equals, or else where it was made. */
function noteOf(p: Painter, { mode, key }: ScoreTable, row: ScoreRow, room: number): string {
  const known = notes(p.phrases);
  if (!known.has(row)) known.set(row, viewOfMode(mode).scoreNote?.(p.phrases, key, row) ?? "");
  const note = row.cabinet ?? known.get(row)!;
  return note === "" || room < 2 * Size.small ? "" : nameWithin(p, note, room);
}

/** The first place is large, under a crown that drops onto it. With no score yet, it is there for the taking. */
function drawLeader(p: Painter, table: ScoreTable, row: ScoreRow | undefined, ink: Colour, since: number): void {
  const { x, width } = list;
  const top = list.y + HEAD_HEIGHT + 6;
  const height = LEADER_HEIGHT - 12;
  const landed = arrival(p, since, 12);
  p.opacity = landed;
  if (row !== undefined) glow(p, x + 14, top + 8, width - 28, height - 16, fade(ink, 0.1 + 0.1 * pulse(p, 120)), 14);
  panel(p, x + 8, top, width - 16, height, fade(ink, 0.22), 10, fade(ink, 0.04));
  if (row === undefined) {
    heading(p, p.phrases.scores.beFirst, x + (width >> 1), top + (height >> 1), Size.large, ink, width - 40);
    return;
  }
  drawCrown(p, x + 66, top + (height >> 1) - Math.round(30 * (1 - landed)), 18);
  const [left, right] = [x + 126, x + width - 20];
  const taken = text(p, shownInitials(row.initials), left, top + 32, 42, p.theme.white, Align.left, right - left);
  text(p, noteOf(p, table, row, right - left - taken - 20), right, top + 32, Size.small, p.theme.text, Align.right);
  text(p, figureOf(p, table, row, since), right, top + 90, Size.large, p.theme.gold, Align.right, right - left, 60);
  drawSparks(p, row, since + 6, x + 26, top + height - 30, 80, ink);
}

function drawRow(
  p: Painter,
  table: ScoreTable,
  rows: readonly ScoreRow[],
  rank: number,
  top: number,
  pitch: number,
  ink: Colour,
  since: number,
): void {
  const { x, width } = list;
  const row = rows[rank - 1];
  const middle = top + (pitch >> 1);
  const arrived = arrival(p, since, 14);
  p.opacity = arrived * (row === undefined ? 0.35 : 1);
  panel(p, x + 8, top + 2, width - 16, pitch - 4, fade(p.theme.line, 0.2), 8);
  if (row !== undefined) {
    // The bar shows how near the leader it came, whether more or less is better.
    const best = rows[0]!.value;
    const share = Math.min(row.value + 1, best + 1) / Math.max(row.value + 1, best + 1);
    const reach = Math.round((width - 16) * share * arrival(p, since, COUNT_TICKS));
    panel(p, x + 8, top + 2, Math.max(16, reach), pitch - 4, fade(ink, 0.2), 8, fade(ink, 0.09));
  }
  drawMedal(p, rank, x + 40, middle);
  if (row === undefined) return;
  const colour = p.theme.medals[rank - 1] ?? p.theme.text;
  const size = width < 520 || row.cabinet !== undefined || isTeamRow(row) ? Size.small : Size.body;
  const left = x + 80 + Math.round(40 * (1 - arrived));
  const column = Math.max(3 * size + 8, text(p, shownInitials(row.initials), left, middle, size, colour));
  const room = width - 116 - column;
  const taken = text(p, figureOf(p, table, row, since), x + width - 20, middle, size, colour, Align.right, room);
  text(p, noteOf(p, table, row, room - taken - 16), left + column + 14, middle, Size.small, p.theme.dim);
}
