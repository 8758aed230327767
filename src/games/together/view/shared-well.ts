import { dropDistance, stackHeight, VISIBLE_ROWS } from "../../../engine/matrix.ts";
import type { Game } from "../../../engine/state.ts";
import { drawFireworks } from "../../../ui/fireworks.ts";
import { moveSpace, type Painter } from "../../../ui/painter.ts";
import { panel } from "../../../ui/primitives.ts";
import { heading } from "../../../ui/text.ts";
import { mix, Size } from "../../../ui/theme.ts";
import { drawRibbon } from "../../common/view/banners.ts";
import { drawCallouts } from "../../common/view/callouts.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { drawImpacts, drawTrail, thud } from "../../common/view/impacts.ts";
import { CELL, rowTop, WELL_HEIGHT, WELL_WIDTH } from "../../common/view/layout.ts";
import { drawFalling, drawGhost, drawStack } from "../../common/view/stack.ts";
import { drawGrid, drawPips, drawWell } from "../../common/view/well.ts";
import { togetherPhrases } from "../phrases/index.ts";
import { isTimeUp, type Team } from "../rules/team.ts";
import { drawTimeNews, NEWS_TICKS } from "./clock.ts";
import { WIDE_WELL } from "./layout.ts";
import { drawBadge, drawRim, markSquare, type Partner } from "./marks.ts";
import { drawTopOut, isToppingOut } from "./top-out.ts";

const DANGER_HEIGHT = 15;
const INTRODUCTION_TICKS = 150;
const HALF = WIDE_WELL >> 1;

/** The matrix with both players' Tetriminos, from the corner of its well. */
export function drawSharedWell(p: Painter, team: Team, partners: readonly Partner[]): void {
  const { games, matrix, mode } = team;
  const first = games[0]!;
  const second = games[1]!;
  const over = isTimeUp(team);
  const knock = Math.max(thud(p, first, effectsOf(first)), thud(p, second, effectsOf(second)));
  const ink = mix(partners[0]!.ink, partners[1]!.ink, 0.5);
  moveSpace(p, 0, knock);
  drawWell(p, ink, !over && stackHeight(matrix.rows) >= DANGER_HEIGHT, mode.width);
  drawGrid(p, ink, mode.width);
  drawBuilders(p, team, partners);
  // Words go in first, so that they never hide the stack.
  if (!over) drawWords(p, team, partners);
  for (let seat = 0; seat < games.length; seat++) {
    const game = games[seat]!;
    drawPips(p, game, seat * (HALF + 15), HALF - 15);
    if (isLockInPlace(team, game)) drawTrail(p, game, effectsOf(game));
    if (game.inPlay) drawGhost(p, game);
  }
  drawStack(p, first, effectsOf(first));
  for (let seat = 0; seat < games.length; seat++) markGhost(p, games[seat]!, seat, partners[seat]!);
  for (let seat = 0; seat < games.length; seat++) if (games[seat]!.inPlay) drawFalling(p, games[seat]!);
  for (let seat = 0; seat < games.length; seat++) {
    const game = games[seat]!;
    markFalling(p, game, seat, partners[seat]!);
    if (isLockInPlace(team, game)) drawImpacts(p, game, effectsOf(game));
  }
  if (over) {
    const { overAt } = effectsOf(first);
    drawRibbon(p, p.phrases.verdicts.timeUp, p.theme.gold, overAt, WIDE_WELL);
    drawFireworks(p, team, overAt, 60, 180, WIDE_WELL - 120);
  }
  moveSpace(p, 0, -knock);
}

/** False once a later clear or a top-out has moved the squares that a game's last lock left. */
function isLockInPlace({ lastClear, lastTopOut }: Team, { lastLock }: Game): boolean {
  if (lastLock === null) return false;
  return lastLock.lines > 0 || lastLock.tick > Math.max(lastClear?.tick ?? 0, lastTopOut?.tick ?? 0);
}

/** Beside each row, a light for each player who has a square in it. Both grow, and turn gold, when the line will score more. */
function drawBuilders(p: Painter, { builders }: Team, partners: readonly Partner[]): void {
  for (let row = 0; row < VISIBLE_ROWS; row++) {
    for (let seat = 0; seat < partners.length; seat++) {
      if ((builders[row]! & (1 << seat)) === 0) continue;
      const shared = builders[row] === 0b11;
      const inset = shared ? 5 : 17;
      const x = seat === 0 ? -19 : WIDE_WELL + 10;
      panel(p, x, rowTop(row) + inset, 9, CELL - 2 * inset, shared ? p.theme.gold : partners[seat]!.ink, 4);
    }
  }
}

function drawWords(p: Painter, team: Team, partners: readonly Partner[]): void {
  const { games, tick, lastClear } = team;
  const words = togetherPhrases(p.phrases);
  drawTimeNews(p, team);
  drawTopOut(p, team, words.topOut, p.theme.danger);
  if (isToppingOut(team)) return;
  const latest = games[effectsOf(games[1]!).calloutAt > effectsOf(games[0]!).calloutAt ? 1 : 0]!;
  moveSpace(p, (WIDE_WELL - WELL_WIDTH) >> 1, 0);
  drawCallouts(p, latest, effectsOf(latest));
  moveSpace(p, -((WIDE_WELL - WELL_WIDTH) >> 1), 0);
  if (lastClear === null) {
    if (tick < INTRODUCTION_TICKS) drawIntroduction(p, tick, partners);
  } else if (lastClear.sharedLines > 0 && tick - lastClear.tick < NEWS_TICKS) {
    // It takes the row that the callouts leave clear over the stack, unless they need that too.
    const y = WELL_HEIGHT - Math.max(8, effectsOf(latest).calloutAbove + 1) * CELL + 22;
    p.opacity = Math.min(1, (4 * (NEWS_TICKS - tick + lastClear.tick)) / NEWS_TICKS);
    if (y > 8 * CELL) heading(p, words.sharedLine, HALF, y, Size.body, p.theme.gold, WIDE_WELL - 30);
    p.opacity = 1;
  }
}

/** As play begins, each half says whose it is. */
function drawIntroduction(p: Painter, tick: number, partners: readonly Partner[]): void {
  p.opacity = Math.min(1, (INTRODUCTION_TICKS - tick) / 20);
  for (let seat = 0; seat < partners.length; seat++) {
    const { name, mark, ink } = partners[seat]!;
    const x = seat * HALF + (HALF >> 1);
    drawBadge(p, mark, x, 430, 52, ink, p.theme.night);
    heading(p, name, x, 526, Size.body, ink, HALF - 24);
  }
  p.opacity = 1;
}

function markGhost(
  p: Painter,
  { inPlay, rules, piece, matrix, width }: Game,
  seat: number,
  { mark, ink }: Partner,
): void {
  if (!inPlay || !rules.ghost) return;
  const row = piece.y - dropDistance(matrix.rows, piece.shape, piece.x, piece.y, width);
  if (row === piece.y) return;
  drawRim(p, piece.shape, piece.x, row, ink, 4, seat === 1);
  markSquare(p, mark, piece.shape, piece.x, row, p.theme.night, ink);
}

function markFalling(p: Painter, { inPlay, piece }: Game, seat: number, { mark, ink }: Partner): void {
  if (!inPlay) return;
  drawRim(p, piece.shape, piece.x, piece.y, p.theme.night, 10);
  drawRim(p, piece.shape, piece.x, piece.y, ink, 6, seat === 1);
  markSquare(p, mark, piece.shape, piece.x, piece.y, ink, p.theme.night);
}
