import { columnIn, NO_PLACEMENT, rowIn, shapeIn } from "../../../bot/placement.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { drawFireworks } from "../../../ui/fireworks.ts";
import { byObject } from "../../../ui/format.ts";
import { drawHints, hint } from "../../../ui/hints.ts";
import { pulse } from "../../../ui/motion.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { glow, panel } from "../../../ui/primitives.ts";
import { Align, text } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import { drawRibbon } from "../../common/view/banners.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { CELL, rowTop, WELL_MIDDLE, WELL_WIDTH } from "../../common/view/layout.ts";
import { fallingHints } from "../../common/view/summary.ts";
import type { GameView, Player, Summary } from "../../game-view.ts";
import { controlTowards } from "../hint.ts";
import type { TeamMatch } from "../match.ts";
import { togetherPhrases } from "../phrases/index.ts";
import { STAR_SCORES, starsFor } from "../rules/modes.ts";
import { isTimeUp } from "../rules/team.ts";
import { clockWords, drawTimeNews } from "./clock.ts";
import { drawRim } from "./marks.ts";
import { drawStar } from "./stars.ts";
import { drawTopOut } from "./top-out.ts";

/** By the time that there is a hint, the Tetrimino has fallen past this. */
const COACHING_TOP = 8;

const coaching = byObject(({ hints }: Phrases) => ({
  cw: [hint(hints.rotate, "cw")],
  left: [hint(hints.move, "left")],
  right: [hint(hints.move, "right")],
  hard: [hint(hints.hardDrop, "hard")],
}));

function drawHint(p: Painter, match: TeamMatch, { legend }: Player): void {
  const placement = match.hint!.placement();
  if (placement === NO_PLACEMENT) return;
  const shape = shapeIn(placement);
  const column = columnIn(placement) - shape.left;
  const row = rowIn(placement) - shape.bottom;
  const light = fade(p.theme.gold, 0.16 + 0.16 * pulse(p));
  for (let index = 0; index < 4; index++) {
    const x = (column + shape.cells[index]![0]) * CELL;
    const y = rowTop(row + shape.cells[index]![1]);
    if (y < 0) continue;
    glow(p, x, y, CELL, CELL, light, 14);
    drawStar(p, x + (CELL >> 1), y + (CELL >> 1) + 1, 14, p.theme.gold);
  }
  drawRim(p, shape, column, row, p.theme.gold, 6);
  if (legend === null) return;
  const control = controlTowards(match.gameAt(0), placement);
  drawHints(p, legend, coaching(p.phrases)[control], WELL_MIDDLE, COACHING_TOP, WELL_WIDTH - 20);
}

function drawInWell(p: Painter, match: TeamMatch, _seat: number, player: Player): void {
  drawTimeNews(p, match.team);
  drawTopOut(p, match.team, togetherPhrases(p.phrases).freshStart, p.theme.good);
  drawHint(p, match, player);
}

/** Only the stars that were earned are shown, so that nobody is told how many they missed. */
function drawStars(p: Painter, stars: number, x: number, y: number, pitch: number): void {
  for (let star = 0; star < stars; star++) {
    const middle = x + (((2 * star + 1 - stars) * pitch) >> 1);
    glow(p, middle - 4, y - 4, 8, 8, fade(p.theme.gold, 0.5), pitch >> 1);
    drawStar(p, middle, y, (pitch >> 1) - 1, p.theme.gold);
  }
}

/** The stars so far, and the way to the next. */
function drawCorner(p: Painter, { x, y, width }: Box, { team }: TeamMatch): void {
  const stars = starsFor(team.score);
  const pitch = Math.floor(width / 3);
  drawStars(p, Math.min(3, stars), x + (width >> 1), y + 22, pitch);
  drawStars(p, stars - 3, x + (width >> 1), y + 18 + pitch, pitch);
  const next = STAR_SCORES[stars];
  if (next === undefined) return;
  const last = STAR_SCORES[stars - 1]!;
  const top = y + (stars > 3 ? 46 + pitch : 54);
  panel(p, x + 4, top, width - 8, 10, p.theme.line, 5);
  if (team.score > last)
    panel(p, x + 4, top, Math.ceil(((width - 8) * (team.score - last)) / (next - last)), 10, p.theme.gold, 5);
}

function praise(phrases: Phrases, { team }: TeamMatch): string {
  return togetherPhrases(phrases).result.praise[starsFor(team.score) - 1]!;
}

function drawVerdict(p: Painter, match: TeamMatch): void {
  const { overAt } = effectsOf(match.gameAt(0));
  drawRibbon(p, praise(p.phrases, match), p.theme.gold, overAt);
  drawStars(p, starsFor(match.team.score), WELL_MIDDLE, 250, 84);
  drawFireworks(p, match, overAt, 60, 120, WELL_WIDTH - 120);
}

function summary(phrases: Phrases, match: TeamMatch): Summary {
  const { result, readouts, clock } = togetherPhrases(phrases);
  const { number } = phrases.format;
  const { score, lines, timeWon } = match.team;
  // A nought is nothing to be pleased with, so it is left out.
  return {
    verdict: praise(phrases, match),
    headline: [readouts.SCORE, number(score)],
    lines: [
      [result.placed, number(match.gameAt(0).stats.pieces)],
      ...(lines > 0 ? [[readouts.LINES, number(lines)] as const] : []),
      ...(timeWon > 0 ? [[result.timeWon, clock(timeWon / TICKS_PER_SECOND)] as const] : []),
    ],
  };
}

const summaries = byObject((phrases: Phrases) => byObject((match: TeamMatch) => summary(phrases, match)));

function drawResult(p: Painter, { x, y, width, height }: Box, match: TeamMatch): void {
  const { lines } = summaries(p.phrases)(match);
  const pitch = Math.min(54, Math.floor(height / (lines.length + 2)));
  const size = Math.min(Math.floor(width / STAR_SCORES.length), height - lines.length * pitch - 8);
  drawStars(p, starsFor(match.team.score), x + (width >> 1), y + (size >> 1), size);
  for (let index = 0; index < lines.length; index++) {
    const top = y + size + 8 + index * pitch;
    const middle = top + ((pitch - 6) >> 1);
    panel(p, x, top, width, pitch - 6, fade(p.theme.line, 0.3), 10);
    const taken = text(p, lines[index]![1], x + width - 12, middle, Size.small, p.theme.white, Align.right);
    text(p, lines[index]![0], x + 12, middle, Size.small, p.theme.dim, Align.left, width - 32 - taken);
  }
}

export const view: GameView<TeamMatch> = {
  layout: {
    type: "boards",
    garbage: false,
    labels: (phrases) => togetherPhrases(phrases).readouts,
    addReadouts: (p, { team }, _seat, _player, add) =>
      add(togetherPhrases(p.phrases).readouts.TIME, clockWords(p, team)),
    drawCorner,
    drawInWell,
    hasVerdict: ({ team }) => isTimeUp(team),
    drawVerdict,
  },
  hints: fallingHints,
  summary,
  drawResult,
};
