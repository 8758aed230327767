import { capitals } from "../../../ui/format.ts";
import { pulse } from "../../../ui/motion.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { disc, card as glass, glow, outline, panel } from "../../../ui/primitives.ts";
import { Align, paragraph, paragraphHeight, text, textWidth } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import { ACHIEVEMENTS } from "../rules/achievements.ts";
import { type Card, nextLevel, type TowerGame } from "../rules/game.ts";
import { CARD_PICTURES, drawDiagram } from "./diagrams.ts";
import type { SeatedPlayer } from "./players.ts";
import { forecastOf, tallyOf } from "./tally.ts";

const PAD = 10;
const TOKEN_RADIUS = 22;
const TOKEN_PITCH = 48;
const BAR_HEIGHT = 44;
/** A card at least this tall has room for its name and a larger picture. */
const ROOMY = 270;

/** An achievement in play: its picture and rule, its tokens, and each seat's progress in the order of the towers. */
export function drawCard(
  p: Painter,
  box: Box,
  match: TowerMatch,
  index: number,
  players: readonly SeatedPlayer[],
): void {
  const { x, y, width, height } = box;
  const { game } = match;
  const card = game.cards[index]!;
  const { name, rule } = towerPhrases(p.phrases).cards[card.id];
  const lit = isHighlighted(match, index);
  if (lit) glow(p, x, y, width, height, fade(p.theme.gold, 0.5), 20);
  glass(p, x, y, width, height, lit ? p.theme.gold : p.theme.line);

  const roomy = height >= ROOMY;
  const tokensWidth = (card.levels.length - bestLevel(game)) * TOKEN_PITCH;
  const barTop = y + height - PAD - BAR_HEIGHT;
  const top = y + PAD + (roomy ? 58 : 0);
  const middle = barTop - PAD / 2 - top;
  const picture = Math.min(middle, 200);
  drawDiagram(p, CARD_PICTURES[card.id], x + PAD + (picture >> 1), top + (middle >> 1), picture);
  const room = width - picture - 3 * PAD;
  const ruleTop = top + ((middle - paragraphHeight(p, rule, room, middle + 12, Size.small)) >> 1);
  paragraph(p, rule, x + picture + 2 * PAD + 2, ruleTop, room, middle + 12, Size.small, p.theme.text);

  if (roomy) text(p, capitals(name), x + 16, y + 36, Size.body, p.theme.gold, Align.left, width - tokensWidth - 34, 40);
  const tokensLeft = roomy ? x + width - PAD - tokensWidth : x + PAD;
  drawTokens(p, game, card, players, tokensLeft, roomy ? y + 36 : barTop + BAR_HEIGHT / 2);
  const barsLeft = x + PAD + (roomy ? 0 : tokensWidth + 4);
  const pitch = Math.floor((x + width - PAD + 6 - barsLeft) / game.seats.length);
  for (let seat = 0; seat < game.seats.length; seat++) {
    drawProgress(p, match, index, seat, players[seat]!, barsLeft + seat * pitch, barTop, pitch - 6);
  }
}

/** Just claimed, or being added in the final count. */
function isHighlighted({ phase, countStep, game, chairs }: TowerMatch, index: number): boolean {
  if (phase === "count") return countStep === game.figures.layout.length + index;
  for (let seat = 0; seat < chairs.length; seat++) {
    if (chairs[seat]!.report?.claims.includes(game.cards[index]!.id)) return true;
  }
  return false;
}

function bestLevel(game: TowerGame): number {
  return game.seats.length === 2 ? 1 : 0;
}

/** The next token to be won glows. One that is won is underlined in the colours of those who share it. */
function drawTokens(
  p: Painter,
  game: TowerGame,
  card: Card,
  players: readonly SeatedPlayer[],
  left: number,
  y: number,
): void {
  const next = nextLevel(game, card);
  for (let level = bestLevel(game); level < card.levels.length; level++) {
    const x = left + (level - bestLevel(game)) * TOKEN_PITCH + TOKEN_PITCH / 2;
    const owners = card.levels[level]!;
    const free = owners.length === 0 && next !== null;
    const side = 2 * TOKEN_RADIUS;
    if (level === next)
      glow(p, x - TOKEN_RADIUS, y - TOKEN_RADIUS, side, side, fade(p.theme.tokens[level]!, 0.25 + 0.35 * pulse(p)), 10);
    disc(p, x, y, TOKEN_RADIUS, free ? p.theme.tokens[level]! : p.theme.night);
    if (!free) outline(p, x - TOKEN_RADIUS, y - TOKEN_RADIUS, side, side, p.theme.line, TOKEN_RADIUS, 2);
    if (owners.length > 0) {
      const width = Math.floor(side / owners.length);
      for (let owner = 0; owner < owners.length; owner++) {
        panel(p, x - TOKEN_RADIUS + owner * width, y + TOKEN_RADIUS - 4, width - 2, 8, players[owners[owner]!]!.ink, 3);
      }
    }
    const points = p.phrases.format.number(game.figures.levelPoints[level]!);
    text(p, points, x, y, Size.small, free ? p.theme.night : p.theme.dim, Align.centre, side);
  }
}

function drawProgress(
  p: Painter,
  { game, chairs }: TowerMatch,
  index: number,
  at: number,
  { ink }: SeatedPlayer,
  x: number,
  y: number,
  width: number,
): void {
  const seat = game.seats[at]!;
  const { id } = game.cards[index]!;
  const claimed = seat.claims[id];
  const middle = x + (width >> 1);
  if (claimed !== undefined) {
    panel(p, x, y, width, BAR_HEIGHT, ink, 8);
    text(
      p,
      towerPhrases(p.phrases).format.plus(claimed),
      middle,
      y + BAR_HEIGHT / 2,
      Size.small,
      p.theme.night,
      Align.centre,
      width - 4,
    );
    return;
  }
  const { hand } = chairs[at]!;
  const target = ACHIEVEMENTS[id].target(seat.tower);
  const reached = Math.min(target, tallyOf(game, seat).progress[index]!);
  const aimed = hand === null || hand.turn === "hold" ? 0 : Math.min(target, forecastOf(game, hand).progress[index]!);
  panel(p, x, y, width, BAR_HEIGHT, p.theme.night, 8);
  if (aimed > reached) panel(p, x, y, Math.round((width * aimed) / target), BAR_HEIGHT, fade(ink, 0.22), 8);
  if (reached > 0) panel(p, x, y, Math.round((width * reached) / target), BAR_HEIGHT, fade(ink, 0.42), 8);
  outline(p, x, y, width, BAR_HEIGHT, ink, 8, 2);
  const fits = textWidth(p, towerPhrases(p.phrases).format.outOf(target, target), Size.small) <= width - 8;
  text(
    p,
    fits ? towerPhrases(p.phrases).format.outOf(reached, target) : p.phrases.format.number(reached),
    middle,
    y + BAR_HEIGHT / 2,
    Size.small,
    p.theme.white,
    Align.centre,
  );
}
