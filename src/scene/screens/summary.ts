import type { ResultScreen } from "../../cabinet/party/station.ts";
import type { NoPlace, Placing } from "../../cabinet/scores.ts";
import type { Session } from "../../cabinet/session/session.ts";
import type { Line, Summary } from "../../games/game-view.ts";
import { viewOfMode } from "../../games/views.ts";
import { SCORE_SPANS } from "../../protocol/books.ts";
import { countUp } from "../../ui/count-up.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { drawFireworks } from "../../ui/fireworks.ts";
import { byObject } from "../../ui/format.ts";
import { arrival, fading, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { card, glow, panel } from "../../ui/primitives.ts";
import { Align, centred, heading, text, textWidth } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { figureWords } from "../parts/table-figures.ts";
import { CROWN_WIDTH, drawCrown, drawSparks } from "../parts/trophies.ts";

const FIGURE_HEIGHT = 200;
const FIGURE_SIZE = 84;
const PLACE_HEIGHT = 64;
const CROWN_SQUARE = 12;
const MOST_PITCH = 62;
/** A box this wide has its lines in two columns. */
const TWO_COLUMNS = 760;
/** The figure counts up, and then its place lands. */
const COUNT_TICKS = 40;
const LANDING_TICKS = 10;

/** A finished game, in words: what its kind says of it, and what the cabinet does. */
export interface ResultWords extends Summary {
  readonly verdict: string;
  readonly won: boolean;
  /** Its places in the score tables, or "". */
  readonly placing: string;
}

export const resultWords = byObject((phrases: Phrases) =>
  byObject(({ session, seat, placing }: ResultScreen): ResultWords => {
    const { match, winners, stop } = session;
    const summary = viewOfMode(match.setup.mode).summary(phrases, match, seat);
    return {
      ...summary,
      won: winners.includes(seat),
      verdict:
        stop !== null
          ? phrases.verdicts[stop === "time-up" ? "timeUp" : "gameOver"]
          : (summary.verdict ?? usualVerdict(phrases, session, seat)),
      get placing() {
        return placingWords(phrases, placing);
      },
    };
  }),
);

function usualVerdict({ verdicts }: Phrases, { seats, winners }: Session, seat: number): string {
  if (winners.includes(seat)) return seats.length > 1 ? verdicts.winner : verdicts.complete;
  if (seats.length === 1) return verdicts.gameOver;
  return winners.length === 0 ? verdicts.draw : verdicts.defeated;
}

const placesSaid = byObject((_: Phrases) => new WeakMap<Placing, { ranks: number; words: string }>());

/** Its best rank and its rank in the longest list that it reached, such as "1ST THIS MONTH, 4TH ALL TIME", or "". */
export function placingWords(phrases: Phrases, placing: Placing | null): string {
  if (placing === null) return "";
  // Ranks can change while they are on the screen.
  const ranks = ((placing.today ?? 0) * 100 + (placing.month ?? 0)) * 100 + (placing.allTime ?? 0);
  const said = placesSaid(phrases);
  if (said.get(placing)?.ranks !== ranks) said.set(placing, { ranks, words: sayPlaces(phrases, placing) });
  return said.get(placing)!.words;
}

function sayPlaces({ scores }: Phrases, placing: Placing): string {
  const spans = SCORE_SPANS.filter((span) => placing[span]);
  const longest = spans.at(-1);
  if (longest === undefined) return "";
  if (placing.eventNight) return scores.placed(placing[longest]!, scores.tonight);
  const best = spans.findLast((span) => placing[span] === placing[spans[0]!])!;
  const [first, last] = [best, longest].map((span) => scores.placed(placing[span]!, scores[span]));
  return best === longest ? last! : scores.placedInBoth(first!, last!);
}

/** One line that says why a game earned no place, or "" if it did. */
export function noPlaceWords(reason: NoPlace | null, phrases: Phrases): string {
  const words = phrases.scores.noPlace;
  if (reason === null) return "";
  if (reason.why === "too-low") return words["too-low"](figureWords(phrases, reason));
  if (reason.why === "own-row") return words["own-row"](reason.initials, reason.rank, figureWords(phrases, reason));
  return words[reason.why];
}

/**
 * A result's verdict and figure at the top of a box, and under them its place, or `noPlace` from `noPlaceWords`.
 * `own` is the player's colour, and `since` the tick at which it appeared. Gives the height that it took.
 */
export function drawHeadline(
  p: Painter,
  { x, y, width }: Box,
  words: ResultWords,
  placing: Placing | null,
  noPlace: string,
  own: Colour,
  since: number,
): number {
  const { verdict, won, headline } = words;
  const place = placingWords(p.phrases, placing);
  const ink = won || place !== "" ? p.theme.gold : own;
  const middle = x + (width >> 1);
  const counted = since + COUNT_TICKS;
  const flare = p.reducedMotion || p.now < counted ? 0 : fading(p, counted, 30);
  glow(p, x, y, width, FIGURE_HEIGHT, fade(ink, 0.25 + 0.4 * flare), 22);
  card(p, x, y, width, FIGURE_HEIGHT, ink);
  panel(p, x + 2, y + 2, width - 4, FIGURE_HEIGHT - 4, fade(ink, 0.02), 12, fade(ink, 0.2 + 0.2 * flare));
  const verdictSize = Math.round(36 + 16 * arrival(p, since, 20));
  heading(p, verdict, middle, y + 46, verdictSize, won ? p.theme.gold : p.theme.white, width - 40);
  // Laid out for the final figure, so that the label stands still while it counts.
  const labelWidth = textWidth(p, headline[0], Size.small) + 20;
  const figureWidth = Math.min(textWidth(p, headline[1], FIGURE_SIZE), width - 40 - labelWidth);
  const left = middle - ((labelWidth + figureWidth) >> 1);
  text(p, headline[0], left, y + 138, Size.small, p.theme.text);
  const figure = countUp(p, headline[1], since, COUNT_TICKS);
  text(p, figure, left + labelWidth + figureWidth, y + 138, FIGURE_SIZE, ink, Align.right, figureWidth, 60);
  if (ink === p.theme.gold) drawFireworks(p, words, counted, x + 80, y, width - 160);

  const top = y + FIGURE_HEIGHT + 10;
  if (placing !== null && place !== "") {
    drawPlace(p, placing, place, x, top, width, counted);
    return FIGURE_HEIGHT + PLACE_HEIGHT + 14;
  }
  if (noPlace === "") return FIGURE_HEIGHT + 6;
  const height = textWidth(p, noPlace, Size.small) > width - 20 ? 96 : 54;
  p.opacity = arrival(p, counted, LANDING_TICKS);
  centred(p, noPlace, x + 10, top, width - 20, height, Size.small, p.theme.text);
  p.opacity = 1;
  return FIGURE_HEIGHT + height + 10;
}

/** A plate in the metal of its best rank, which is stamped into place. The best of all time has crowns. */
function drawPlace(
  p: Painter,
  placing: Placing,
  words: string,
  x: number,
  top: number,
  width: number,
  since: number,
): void {
  const landed = arrival(p, since, LANDING_TICKS);
  if (landed === 0) return;
  const metal = p.theme.medals[(placing.today ?? placing.month ?? placing.allTime!) - 1] ?? p.theme.accent;
  const y = top - Math.round(10 * (1 - landed));
  const size = Size.body + 4 + Math.round(14 * (1 - landed));
  const middle = y + PLACE_HEIGHT / 2;
  p.opacity = landed;
  glow(p, x, y, width, PLACE_HEIGHT, fade(metal, 0.2 + 0.2 * pulse(p, 90)), 16);
  panel(p, x, y, width, PLACE_HEIGHT, mix(metal, p.theme.white, 0.3), 14, mix(metal, p.theme.night, 0.2));
  const crown = placing.allTime === 1 ? CROWN_WIDTH * CROWN_SQUARE + 20 : 0;
  text(p, words, x + (width >> 1), middle, size, p.theme.night, Align.centre, width - 20 - 2 * crown);
  for (let end = 0; crown > 0 && end < 2; end++) {
    const left = end === 0 ? x + 6 : x + width - crown - 6;
    panel(p, left, y + 6, crown, PLACE_HEIGHT - 12, p.theme.night, 10);
    drawCrown(p, left + crown / 2, middle, CROWN_SQUARE);
  }
  p.opacity = 1;
  drawSparks(p, placing, since + LANDING_TICKS / 2, x, top + PLACE_HEIGHT, width, metal);
}

/** A summary's lines, which come in one row after another and count up. */
export function drawLines(p: Painter, { x, y, width, height }: Box, lines: readonly Line[], since: number): void {
  const columns = width >= TWO_COLUMNS ? 2 : 1;
  const pitch = Math.min(MOST_PITCH, Math.floor(height / (1 + Math.ceil((lines.length - 1) / columns))));
  const size = Math.min(Size.small, pitch - 12);
  for (let index = 0; index < lines.length; index++) {
    const row = Math.ceil(index / columns);
    const room = index === 0 ? width : Math.floor((width + 10) / columns) - 10;
    const left = index === 0 ? x : x + ((index - 1) % columns) * (room + 10);
    const middle = y + row * pitch + ((pitch - 6) >> 1);
    const figure = countUp(p, lines[index]![1], since + 3 * row, 24);
    p.opacity = arrival(p, since + 3 * row, 14);
    panel(p, left, y + row * pitch, room, pitch - 6, fade(p.theme.line, 0.45), 10, fade(p.theme.line, 0.2));
    const taken = text(p, figure, left + room - 12, middle, size + 1, p.theme.white, Align.right, room >> 1);
    text(p, lines[index]![0], left + 12, middle, size, p.theme.dim, Align.left, room - 32 - taken);
  }
  p.opacity = 1;
}
