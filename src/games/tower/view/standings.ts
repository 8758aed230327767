import type { Box, Painter } from "../../../ui/painter.ts";
import { highlight, panel } from "../../../ui/primitives.ts";
import { Align, text, textWidth } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { SeatedPlayer } from "./players.ts";
import { tallyOf } from "./tally.ts";

const TALLEST_ROW = 64;
/** A box this wide has room to say where the points came from. */
const ITEMISED = 780;
/** The middle of each part's column, from the right edge. */
const PART_COLUMNS = [466, 326, 162] as const;

/** Seats level on points and rows share a rank, from 1. */
function rankOf({ game }: TowerMatch, seat: number): number {
  const own = tallyOf(game, game.seats[seat]!);
  let rank = 1;
  for (let other = 0; other < game.seats.length; other++) {
    const { score, rows } = tallyOf(game, game.seats[other]!);
    if (score > own.score || (score === own.score && rows > own.rows)) rank++;
  }
  return rank;
}

/** Every seat's place and points, best first, in a box of the space, with the player's own lit. */
export function drawStandings(
  p: Painter,
  box: Box,
  match: TowerMatch,
  own: number,
  players: readonly SeatedPlayer[],
): void {
  const seats = match.chairs.length;
  const headings = box.width >= ITEMISED ? 1 : 0;
  const pitch = Math.min(TALLEST_ROW, Math.floor(box.height / (seats + headings)));
  for (let part = 0; part < PART_COLUMNS.length * headings; part++) {
    text(
      p,
      towerPhrases(p.phrases).result.parts[part]!,
      box.x + box.width - PART_COLUMNS[part]!,
      box.y + (pitch >> 1),
      Size.small,
      p.theme.dim,
      Align.centre,
      part === 2 ? 176 : 128,
    );
  }
  if (headings > 0) {
    const room = box.width - PART_COLUMNS[0] - 84;
    text(
      p,
      towerPhrases(p.phrases).result.pointsFor,
      box.x + 14,
      box.y + (pitch >> 1),
      Size.small,
      p.theme.text,
      Align.left,
      room,
    );
  }
  let top = box.y + headings * pitch;
  for (let rank = 1; rank <= seats; rank++) {
    for (let seat = 0; seat < seats; seat++) {
      if (rankOf(match, seat) !== rank) continue;
      if (seat === own) highlight(p, box.x, top, box.width, pitch - 6, players[seat]!.ink);
      else panel(p, box.x, top, box.width, pitch - 6, fade(p.theme.line, 0.3), 10);
      drawRow(p, box, match, seat, players[seat]!, top + ((pitch - 6) >> 1));
      top += pitch;
    }
  }
}

function drawRow(
  p: Painter,
  { x, width }: Box,
  match: TowerMatch,
  seat: number,
  player: SeatedPlayer,
  y: number,
): void {
  const { game } = match;
  const { score, rows, bonus } = tallyOf(game, game.seats[seat]!);
  const rank = rankOf(match, seat);
  const right = x + width;
  text(p, p.phrases.format.rank(rank), x + 14, y, Size.small, rank === 1 ? p.theme.gold : p.theme.dim);
  const fits = width < ITEMISED || textWidth(p, player.name, Size.small) <= width - PART_COLUMNS[0] - 170;
  text(p, fits || player.legend === null ? player.name : player.shortName, x + 116, y, Size.small, player.ink);
  text(p, p.phrases.format.number(score), right - 14, y, Size.small, p.theme.white, Align.right);
  if (width < ITEMISED) return;
  const { plus } = towerPhrases(p.phrases).format;
  const forRows = rows * game.figures.rowPoints;
  const forIcons = bonus * game.figures.bonusPoints;
  text(p, plus(forRows), right - PART_COLUMNS[0], y, Size.small, p.theme.dim, Align.centre);
  text(p, plus(forIcons), right - PART_COLUMNS[1], y, Size.small, p.theme.dim, Align.centre);
  text(p, plus(score - forRows - forIcons), right - PART_COLUMNS[2], y, Size.small, p.theme.dim, Align.centre);
}
