import { drawFireworks } from "../../../ui/fireworks.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { card, disc, glow, outline, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { fade, mix, Size } from "../../../ui/theme.ts";
import { isTall } from "../../../ui/viewports.ts";
import { drawCountdown, drawRibbon } from "../../common/view/banners.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { WELL_WIDTH } from "../../common/view/layout.ts";
import { fallingHints, statLines, total } from "../../common/view/summary.ts";
import type { GameView, Summary } from "../../game-view.ts";
import { CPU_STRENGTHS } from "../../kind.ts";
import { rungOf } from "../ladder.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { tableOf } from "../tables.ts";

const WINS_HEIGHT = 100;

/** A lamp for each round that the match takes. */
function drawWins(p: Painter, corner: Box, match: VersusMatch, seat: number): void {
  const { theme } = p;
  const middle = corner.x + (corner.width >> 1);
  card(p, corner.x, corner.y, corner.width, WINS_HEIGHT);
  const label = versusPhrases(p.phrases).board.wins;
  text(p, label, middle, corner.y + 28, Size.small, theme.dim, Align.centre, corner.width - 6);
  const pitch = Math.min(44, Math.floor((corner.width - 12) / match.winsNeeded));
  const radius = (pitch * 3) >> 3;
  const y = corner.y + 72;
  for (let win = 0; win < match.winsNeeded; win++) {
    const x = middle + (((2 * win + 1 - match.winsNeeded) * pitch) >> 1);
    if (win < match.wins[seat]!) {
      glow(p, x - radius, y - radius, 2 * radius, 2 * radius, fade(theme.gold, 0.6), 14);
      disc(p, x, y, radius, theme.gold, mix(theme.gold, theme.danger, 0.35));
    } else outline(p, x - radius, y - radius, 2 * radius, 2 * radius, theme.dim, radius, 3);
  }
}

function roundTitle(phrases: Phrases, { wins, winsNeeded }: VersusMatch): string {
  const { board } = versusPhrases(phrases);
  const deciding = wins.every((won) => won === winsNeeded - 1);
  return deciding && winsNeeded > 1 ? board.finalRound : board.round(wins.reduce((sum, won) => sum + won, 1));
}

function drawVerdict(p: Painter, match: VersusMatch, seat: number): void {
  if (match.phase === "countdown") {
    drawCountdown(p, match.ticksLeft, roundTitle(p.phrases, match), p.theme.gold);
    return;
  }
  const { verdicts } = p.phrases;
  const { board } = versusPhrases(p.phrases);
  const { winner, games, fighters } = match.round;
  if (games.length > 2 && winner !== seat) {
    drawRibbon(p, p.phrases.format.rank(fighters[seat]!.place!), p.theme.danger, effectsOf(games[seat]!).overAt);
    return;
  }
  const since = Math.max(...games.map((game) => effectsOf(game).overAt));
  const last = match.result() !== null;
  if (winner === "draw") drawRibbon(p, verdicts.draw, p.theme.text, since);
  else if (winner === seat) drawRibbon(p, last ? verdicts.winner : board.roundWon, p.theme.gold, since);
  else drawRibbon(p, last ? verdicts.defeated : board.roundLost, p.theme.danger, since);
  if (winner === seat && last) drawFireworks(p, match.gameAt(seat), since, 60, 180, WELL_WIDTH - 120);
}

function summary(phrases: Phrases, match: VersusMatch, seat: number): Summary {
  const { result, readouts } = versusPhrases(phrases);
  const games = match.rounds.map((round) => round.games[seat]!);
  const beatTheBest = match.result()?.winners.includes(seat) && rungOf(match.setup) === CPU_STRENGTHS;
  return {
    verdict: beatTheBest ? result.ladderComplete : undefined,
    headline: [result.rounds, result.roundsScore(match.wins[seat]!, Math.max(...match.wins.toSpliced(seat, 1)))],
    lines: [
      ...statLines(phrases, games),
      [readouts.ATTACK, phrases.format.number(total(games, ({ stats }) => stats.attack))],
      [readouts.LINES, phrases.format.number(total(games, ({ lines }) => lines))],
    ],
  };
}

/** The rungs, lit as far as the player has climbed. */
function drawLadder(p: Painter, { x, y: top, width, height }: Box, next: VersusMatch): void {
  const { theme, phrases } = p;
  const reached = rungOf(next.setup);
  const y = top + height / 2;
  const step = isTall(p) ? 36 : 64;
  const first = x + width - 22 - (CPU_STRENGTHS - 1) * step;
  const words = versusPhrases(phrases).result.nextRival(phrases.players.cpuName(reached));
  text(p, words, x + 12, y, Size.body, theme.violet, Align.left, first - x - 44);
  panel(p, first, y - 2, (CPU_STRENGTHS - 1) * step, 4, theme.line);
  for (let rung = 1; rung <= CPU_STRENGTHS; rung++) {
    const middle = first + (rung - 1) * step;
    disc(p, middle, y, 13, rung < reached ? theme.gold : rung === reached ? theme.violet : theme.line);
    if (rung === reached) outline(p, middle - 19, y - 19, 38, 38, theme.white, 19, 3);
  }
}

export const view: GameView<VersusMatch> = {
  layout: {
    type: "boards",
    garbage: true,
    labels: (phrases) => versusPhrases(phrases).readouts,
    addReadouts({ phrases }, { setup }, seat, { strength, streak }, add) {
      const { board } = versusPhrases(phrases);
      const { handicap } = setup.seats[seat]!;
      if (strength > 0) add(phrases.players.cpu, board.rung(strength));
      if (streak > 0) add(board.streak, phrases.format.number(streak));
      if (handicap > 0) add(board.handicap, phrases.format.number(handicap));
    },
    drawCorner: drawWins,
    hasVerdict: (match, seat) => match.phase !== "play" || match.isOut(seat),
    drawVerdict,
  },
  hints: fallingHints,
  summary,
  drawNext: drawLadder,
  countdownTitle: roundTitle,
  tableName: (phrases, key) => versusPhrases(phrases).tables[tableOf(key)],
  lobbyWords: (phrases) => versusPhrases(phrases).lobby,
};
