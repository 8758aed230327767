import type { Colour } from "../../../ui/draw-list.ts";
import { drawFireworks } from "../../../ui/fireworks.ts";
import { arrival } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { glow, panel } from "../../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../../ui/text.ts";
import { fade, mix, Size } from "../../../ui/theme.ts";
import { drawCountdown, drawRibbon } from "../../common/view/banners.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { WELL_MIDDLE, WELL_WIDTH } from "../../common/view/layout.ts";
import { wellBoxOf } from "../../common/view/well-boxes.ts";
import type { Player } from "../../game-view.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { endedAt } from "./flights.ts";
import { hasMatchPoint } from "./panels.ts";
import { drawLastWord, entranceOf, nameOf } from "./rivals.ts";

// What is written in a well as a round begins and ends.

const UNDER_RIBBON = 456;
const SASH_HEIGHT = 58;
const CREDIT_TICKS = 110;

export function roundTitle(phrases: Phrases, match: VersusMatch): string {
  const { board } = versusPhrases(phrases);
  let deciding = true;
  let round = 1;
  for (let seat = 0; seat < match.wins.length; seat++) {
    deciding &&= hasMatchPoint(match, seat);
    round += match.wins[seat]!;
  }
  return deciding ? board.finalRound : board.round(round);
}

/** A sash that slides across the well as far as `percent`. */
function drawSash(p: Painter, words: string, top: number, from: Colour, to: Colour, percent = 100): void {
  const width = Math.round((WELL_WIDTH * Math.min(100, percent)) / 100);
  glow(p, WELL_WIDTH - width, top, width, SASH_HEIGHT, fade(from, 0.5), 24);
  panel(p, WELL_WIDTH - width, top, width, SASH_HEIGHT, from, 0, to);
  if (percent >= 100)
    text(p, words, WELL_MIDDLE, top + SASH_HEIGHT / 2, 38, p.theme.night, Align.centre, WELL_WIDTH - 24);
}

/** Under the countdown: match point for whoever has it. Otherwise a person reads who they face, or a crowd's rule. */
export function drawStakes(p: Painter, match: VersusMatch, seat: number, player: Player): void {
  const { board } = versusPhrases(p.phrases);
  const { gold, night, danger } = p.theme;
  const isCpu = player.strength > 0;
  if (hasMatchPoint(match, seat)) drawSash(p, board.matchPoint, isCpu ? 750 : 380, gold, mix(gold, danger, 0.35));
  else if (isCpu) return;
  else if (match.wins.length > 2) centred(p, board.targetRule, 8, 366, WELL_WIDTH - 16, 96, Size.small, gold);
  else {
    const { ink } = wellBoxOf(match.gameAt(1 - seat));
    const words = board.against(nameOf(p.phrases, match, 1 - seat));
    drawSash(p, words, 380, ink, mix(ink, night, 0.22), 4 * entranceOf(p, match));
  }
}

/** Behind the stack of whoever has just knocked a rival out. */
export function drawCredit(p: Painter, { round }: VersusMatch, seat: number): void {
  if (round.winner !== null || round.games[seat]!.over !== null) return;
  for (let rival = 0; rival < round.games.length; rival++) {
    const left = CREDIT_TICKS - (p.now - effectsOf(round.games[rival]!).overAt);
    if (round.fighters[rival]!.knockedOutBy !== seat || left <= 0) continue;
    p.opacity = Math.min(1, left / 20);
    heading(p, versusPhrases(p.phrases).board.credit, WELL_MIDDLE + 10, 66, 42, p.theme.gold, 220);
    p.opacity = 1;
    return;
  }
}

/** K.O. comes down on the well, over who did it. */
function drawKnockOut(p: Painter, match: VersusMatch, seat: number, by: number): void {
  const { board } = versusPhrases(p.phrases);
  const { ink } = wellBoxOf(match.gameAt(by));
  const landed = arrival(p, effectsOf(match.gameAt(seat)).overAt, 12);
  p.opacity = landed;
  panel(p, 0, 70, WELL_WIDTH, 240, fade(p.theme.night, 0.5), 0, fade(p.theme.night, 0.95));
  glow(p, 110, 120, WELL_WIDTH - 220, 70, fade(p.theme.danger, 0.7), 70);
  heading(
    p,
    board.knockOuts,
    WELL_MIDDLE,
    156,
    Math.round(220 - 100 * landed),
    p.theme.white,
    WELL_WIDTH + Math.round(WELL_WIDTH * (1 - landed)),
  );
  panel(p, 0, 246, WELL_WIDTH, 56, ink, 0, mix(ink, p.theme.night, 0.22));
  text(
    p,
    board.by(nameOf(p.phrases, match, by)),
    WELL_MIDDLE,
    274,
    Size.body,
    p.theme.night,
    Align.centre,
    WELL_WIDTH - 24,
  );
  p.opacity = 1;
}

export function drawVerdict(p: Painter, match: VersusMatch, seat: number, player: Player): void {
  const { theme, phrases } = p;
  if (match.phase === "countdown") {
    drawCountdown(p, match.ticksLeft, roundTitle(phrases, match), theme.gold);
    return;
  }
  const { board } = versusPhrases(phrases);
  const { winner, games, fighters } = match.round;
  const { place, knockedOutBy } = fighters[seat]!;
  const game = games[seat]!;
  const since = game.over === null ? endedAt(match.round) : effectsOf(game).overAt;
  const last = match.result() !== null;
  if (knockedOutBy !== null) drawKnockOut(p, match, seat, knockedOutBy);
  if (winner === seat) drawRibbon(p, last ? phrases.verdicts.winner : board.roundWon, theme.gold, since);
  else if (winner === "draw" && place === 1) drawRibbon(p, phrases.verdicts.draw, theme.text, since);
  else if (games.length > 2) drawRibbon(p, board.place(phrases.format.rank(place!)), theme.danger, since);
  else drawRibbon(p, last ? phrases.verdicts.defeated : board.roundLost, theme.danger, since);
  if (winner === seat && last) drawFireworks(p, game, since, 60, 180, WELL_WIDTH - 120);
  if (player.strength > 0) drawLastWord(p, match, seat, UNDER_RIBBON + 30);
}
