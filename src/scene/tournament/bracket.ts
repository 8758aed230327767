import type { Tournaments } from "../../cabinet/tournament/state.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { BracketMatch } from "../../protocol/bracket.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import { type Box, moveSpace, type Painter } from "../../ui/painter.ts";
import { card, glow, outline, panel } from "../../ui/primitives.ts";
import { Align, text, textWidth } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { trimmed } from "../parts/players.ts";
import { type MatchBox, pagesOf, pageWith, TITLE_HEIGHT, type Tree } from "./bracket-layout.ts";

const PAGE_TICKS = 8 * TICKS_PER_SECOND;
const PADDING = 12;
const TITLE = 22;
/** A box this wide has room for the rounds won, beside the name. */
const SCORED_WIDTH = 200;

/** Each column has its round's name if they all fit. Otherwise the section has one, where there are two sections. */
function drawTitles(p: Painter, tree: Tree, width: number, isDouble: boolean): void {
  const { rounds, sections } = p.phrases.tournament;
  const { columns, columnWidth, section } = tree;
  const y = tree.top + TITLE_HEIGHT / 2;
  const ink = section === "losers" ? p.theme.violet : p.theme.accent;
  let fits = true;
  for (let index = 0; index < columns.length; index++) {
    const { name, round } = columns[index]!.round;
    fits &&= textWidth(p, rounds[name](round), TITLE) <= columnWidth - 24;
  }
  if (!fits && isDouble) text(p, sections[section], width >> 1, y, Size.small, ink, Align.centre, width);
  for (let index = 0; fits && index < columns.length; index++) {
    const { round, middle } = columns[index]!;
    text(p, rounds[round.name](round.round), middle, y, TITLE, ink, Align.centre);
  }
}

function inkOf(p: Painter, { bracket, sticks, screen }: Tournaments, match: BracketMatch, slot: number): Colour {
  if (match === bracket!.up && screen === "call") return p.theme.stations[sticks[slot]!]!;
  if (match.result === null) return p.theme.white;
  return match.result.winner === match.slots[slot]!.player ? p.theme.gold : fade(p.theme.dim, 0.75);
}

function drawMatch(p: Painter, tournaments: Tournaments, box: MatchBox, isLit: boolean): void {
  const { match, x, y, width, height } = box;
  const { theme } = p;
  const row = height >> 1;
  if (isLit) glow(p, x, y, width, height, fade(theme.gold, 0.25 + 0.35 * pulse(p)), 20);
  panel(p, x, y, width, height, mix(theme.night, theme.line, match.result === null ? 0.7 : 0.45), 8);
  panel(p, x + 6, y + row - 1, width - 12, 2, fade(theme.night, 0.7));
  const isNext = match === tournaments.bracket!.next && tournaments.screen === "call";
  if (isLit || isNext) outline(p, x, y, width, height, isLit ? theme.gold : theme.accent, 8, isLit ? 3 : 2);
  const hasScore = width >= SCORED_WIDTH;
  const size = Math.min(Math.round(row * 0.66), Math.round((hasScore ? width - 60 : width) / 3.3));
  for (let slot = 0; slot < 2; slot++) {
    const { player } = match.slots[slot]!;
    if (player === null) continue;
    const ink = inkOf(p, tournaments, match, slot);
    const middle = y + slot * row + (row >> 1);
    if (!hasScore) text(p, trimmed(player), x + (width >> 1), middle, size, ink, Align.centre, width - 6);
    else text(p, trimmed(player), x + 14, middle, size, ink, Align.left, width - 64);
    const won = match.result?.rounds?.[match.result.winner === player ? 0 : 1];
    if (hasScore && won !== undefined)
      text(p, p.phrases.format.number(won), x + width - 14, middle, Math.min(size, Size.small), ink, Align.right);
  }
}

/** The bracket on a card, with one match lit. Of several pages, the one that has that match comes first. */
export function drawBracket(p: Painter, box: Box, tournaments: Tournaments, lit: BracketMatch): void {
  const width = box.width - 2 * PADDING;
  const pages = pagesOf(tournaments.bracket!, width, box.height - 2 * PADDING);
  const turns = Math.floor((p.now - tournaments.since) / PAGE_TICKS);
  const page = pages[(Math.max(0, turns) + pageWith(pages, lit)) % pages.length]!;
  card(p, box.x, box.y, box.width, box.height);
  moveSpace(p, box.x + PADDING, box.y + PADDING);
  if (pages.length > 1 && turns > 0) p.opacity = arrival(p, tournaments.since + turns * PAGE_TICKS, 20);
  for (let index = 0; index < page.length; index++) {
    const tree = page[index]!;
    const { lines, boxes } = tree;
    if (index > 0) panel(p, 0, tree.top - 1, width, 2, p.theme.line);
    drawTitles(p, tree, width, tournaments.current!.format === "double");
    for (let line = 0; line < lines.length; line++) {
      const { x, y, width, height } = lines[line]!;
      panel(p, x, y, width, height, mix(p.theme.line, p.theme.dim, 0.4));
    }
    for (let at = 0; at < boxes.length; at++) drawMatch(p, tournaments, boxes[at]!, boxes[at]!.match === lit);
  }
  p.opacity = 1;
  moveSpace(p, -box.x - PADDING, -box.y - PADDING);
}
