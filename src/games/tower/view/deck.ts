import { secondsLeft } from "../../../ui/format.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { card, disc, glow, outline, panel, tetrimino } from "../../../ui/primitives.ts";
import { Align, paragraph, paragraphHeight, text } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import { HURRY_SECONDS, type TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import { isCounting } from "./moments.ts";

const LABEL_WIDTH = 122;
const STRIP_WIDTH = 460;
const CLOCK_RADIUS = 31;

/** The card in play and the next, the round and the timer; before and after the rounds, what is going on. */
export function drawDeck(p: Painter, box: Box, match: TowerMatch): void {
  const { phase, game } = match;
  card(p, box.x, box.y, box.width, box.height);
  if (phase === "ends") {
    announce(p, box, towerPhrases(p.phrases).deck.whichEnd, 2 * CLOCK_RADIUS + 20);
    drawClock(p, match, box.x + box.width - CLOCK_RADIUS - 16, box.y + (box.height >> 1));
    return;
  }
  if (isCounting(match)) {
    announce(
      p,
      box,
      phase === "count" ? towerPhrases(p.phrases).deck.finalCount : towerPhrases(p.phrases).deck.finalScore,
      0,
    );
    return;
  }
  // The rules have moved on by the reveal, but the tabletop still shows the round just played.
  const round = phase === "reveal" ? game.rounds - 1 : game.rounds;
  const strip = box.width >= STRIP_WIDTH;
  const spread = strip ? Math.min(120, (box.width - STRIP_WIDTH) >> 2) : 0;
  const left = box.x + (strip ? (box.width - STRIP_WIDTH - 3 * spread) >> 1 : 10);
  const { y } = box;
  const next = game.deck[round + 1];
  text(p, towerPhrases(p.phrases).deck.now, left + 76, y + 26, Size.small, p.theme.white, Align.centre, LABEL_WIDTH);
  text(
    p,
    next === undefined ? towerPhrases(p.phrases).deck.last : towerPhrases(p.phrases).deck.next,
    left + spread + 204,
    y + 26,
    Size.small,
    p.theme.dim,
    Align.centre,
    LABEL_WIDTH,
  );
  drawDeckCard(p, game.deck[round], left + 12, y + 50, 128, 72, 28);
  drawDeckCard(p, next, left + spread + 154, y + 56, 100, 60, 20);
  const rounds = towerPhrases(p.phrases).format.outOf(round + 1, game.deck.length);
  if (!strip) {
    text(p, rounds, left + 12, y + 154, Size.body, p.theme.text, Align.left, 170);
    drawClock(p, match, box.x + box.width - CLOCK_RADIUS - 16, y + 150);
  } else if (spread < 30) {
    text(p, rounds, left + spread + 360, y + 26, Size.small, p.theme.text, Align.centre, 170);
    drawClock(p, match, left + spread + 360, y + 88);
  } else {
    text(p, towerPhrases(p.phrases).deck.round, left + 2 * spread + 316, y + 26, Size.small, p.theme.dim, Align.centre);
    text(p, rounds, left + 2 * spread + 316, y + 86, Size.body, p.theme.text, Align.centre, 170);
    drawClock(p, match, left + 3 * spread + 428, y + 66);
  }
}

function announce(p: Painter, { x, y, width, height }: Box, words: string, spare: number): void {
  const room = width - spare - 24;
  const top = y + ((height - paragraphHeight(p, words, room, height, Size.body)) >> 1);
  paragraph(p, words, x + 12, top, room, height, Size.body, p.theme.gold, Align.centre);
}

function drawDeckCard(
  p: Painter,
  type: number | undefined,
  x: number,
  y: number,
  width: number,
  height: number,
  square: number,
): void {
  const ink = type === undefined ? p.theme.line : p.palette[type + 1]!;
  if (square > 20) glow(p, x, y, width, height, fade(ink, 0.35), 10);
  panel(p, x, y, width, height, p.theme.night, 10);
  outline(p, x, y, width, height, square > 20 ? ink : p.theme.line, 10, 2);
  if (type !== undefined) tetrimino(p, type, x + (width >> 1), y + (height >> 1), square);
}

/** The seconds left, while the game waits for anyone. */
function drawClock(p: Painter, match: TowerMatch, x: number, y: number): void {
  const seconds = secondsLeft(match.ticksLeft);
  const ink = !match.waiting ? p.theme.line : seconds <= HURRY_SECONDS ? p.theme.danger : p.theme.accent;
  const side = 2 * CLOCK_RADIUS;
  disc(p, x, y, CLOCK_RADIUS, p.theme.night);
  outline(p, x - CLOCK_RADIUS, y - CLOCK_RADIUS, side, side, ink, CLOCK_RADIUS, 3);
  if (match.waiting) text(p, p.phrases.format.number(seconds), x, y, Size.small, p.theme.white, Align.centre, side - 8);
}
