import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { card, disc, outline, panel } from "../../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { isTall } from "../../../ui/viewports.ts";
import { statLines, total } from "../../common/view/summary.ts";
import type { Line, Summary } from "../../game-view.ts";
import { CPU_STRENGTHS } from "../../kind.ts";
import { rungOf } from "../ladder.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { ticksOnRungBelow } from "../tables.ts";
import { drawFace, FACE_COLUMNS, FACE_ROWS } from "./faces.ts";

/** The figures that a table would take, as the table has them, or else the lines cleared. */
function rankedLines(phrases: Phrases, match: VersusMatch, seat: number): Line[] {
  const { result, readouts, board } = versusPhrases(phrases);
  const { number, figure } = phrases.format;
  const won = match.result()?.winners.includes(seat);
  if (match.wins.length > 2) return [[board.knockOuts, number(match.knockOuts(seat))]];
  const rung = rungOf(match.setup);
  const below = ticksOnRungBelow(match.setup);
  if (rung > 0 && won) return [[result.rung(rung), figure("time", match.playTicks)]];
  if (below !== null) return [[result.rung(rung - 1), figure("time", below)]];
  const games = match.rounds.map((round) => round.games[seat]!);
  return [[readouts.LINES, number(total(games, ({ lines }) => lines))]];
}

/** A crowd's match that was cut short has no places. */
function headlineOf(phrases: Phrases, match: VersusMatch, seat: number): Summary["headline"] {
  const { result } = versusPhrases(phrases);
  const { wins } = match;
  if (wins.length === 2) return [result.rounds, result.roundsScore(wins[seat]!, wins[1 - seat]!)];
  if (match.result() === null) return [result.rounds, phrases.format.number(wins[seat]!)];
  return [result.place, result.placeOf(phrases.format.rank(match.placeOf(seat)), wins.length)];
}

export function summary(phrases: Phrases, match: VersusMatch, seat: number): Summary {
  const { result, readouts } = versusPhrases(phrases);
  const { wins } = match;
  const games = match.rounds.map((round) => round.games[seat]!);
  const beatTheBest = match.result()?.winners.includes(seat) && rungOf(match.setup) === CPU_STRENGTHS;
  const isBehind = wins.length > 2 && match.placeOf(seat) > 1;
  return {
    verdict: beatTheBest ? result.ladderComplete : isBehind ? phrases.verdicts.defeated : undefined,
    headline: headlineOf(phrases, match, seat),
    lines: [
      ...statLines(phrases, games),
      [readouts.ATTACK, phrases.format.number(match.attack(seat))],
      ...rankedLines(phrases, match, seat),
    ],
  };
}

/** The next rival, and the rungs lit as far as the player has climbed. */
export function drawLadder(p: Painter, { x, y: top, width, height }: Box, next: VersusMatch): void {
  const { theme, phrases } = p;
  const { result, rivals } = versusPhrases(phrases);
  const reached = rungOf(next.setup);
  const y = top + height / 2;
  const step = isTall(p) ? 34 : 64;
  const first = x + width - 22 - (CPU_STRENGTHS - 1) * step;
  const cell = Math.floor(height / FACE_ROWS);
  const left = x + FACE_COLUMNS * cell + 18;
  drawFace(p, reached - 1, "calm", x + 6 + (FACE_COLUMNS * cell) / 2, y - (FACE_ROWS * cell) / 2, cell);
  text(p, result.nextRival(rivals[reached - 1]!.name), left, y, Size.body, theme.violet, Align.left, first - left - 28);
  panel(p, first, y - 2, (CPU_STRENGTHS - 1) * step, 4, theme.line);
  for (let rung = 1; rung <= CPU_STRENGTHS; rung++) {
    const middle = first + (rung - 1) * step;
    disc(p, middle, y, 13, rung < reached ? theme.gold : rung === reached ? theme.violet : theme.line);
    if (rung === reached) outline(p, middle - 19, y - 19, 38, 38, theme.white, 19, 3);
  }
}

const CARD_HEIGHT = 570;

function drawRivalCard(p: Painter, box: Box, rival: number, beaten: boolean): void {
  const { x, width } = box;
  const { name, lost, greeting } = versusPhrases(p.phrases).rivals[rival]!;
  const top = box.y + ((box.height - CARD_HEIGHT) >> 1);
  const middle = x + (width >> 1);
  card(p, x, top, width, CARD_HEIGHT, beaten ? p.theme.line : p.theme.violet);
  drawFace(p, rival, beaten ? "lose" : "gloat", middle, top + 30, Math.floor((width - 90) / FACE_COLUMNS));
  heading(p, name, middle, top + 400, 56, beaten ? p.theme.dim : p.theme.white, width - 30);
  centred(p, beaten ? lost : greeting, x + 24, top + 444, width - 48, 110, Size.small, p.theme.text);
}

/** The rival who has just been beaten, and the one who waits. */
export function drawRivalsBeside(p: Painter, left: Box, right: Box, next: VersusMatch): void {
  const waiting = rungOf(next.setup) - 1;
  if (waiting > 0) drawRivalCard(p, left, waiting - 1, true);
  drawRivalCard(p, right, waiting, false);
}
