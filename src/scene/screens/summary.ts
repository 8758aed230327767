import type { ResultScreen } from "../../cabinet/party/station.ts";
import type { NoPlace, Placing, TableFigure } from "../../cabinet/scores.ts";
import type { Session } from "../../cabinet/session/session.ts";
import type { Summary } from "../../games/game-view.ts";
import { kindOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { SCORE_SPANS } from "../../protocol/books.ts";
import { byObject } from "../../ui/format.ts";
import type { Phrases } from "../../ui/phrases/index.ts";

/** A finished game, in words: what its kind says of it, and what the cabinet does. */
export interface ResultWords extends Summary {
  readonly verdict: string;
  readonly won: boolean;
  /** Its places in the score tables, or "". */
  readonly placing: string;
}

export const resultWords = byObject((phrases: Phrases) =>
  byObject(({ session, seat, placing }: ResultScreen): ResultWords => {
    const { match, winners, gaveUp } = session;
    const summary = viewOfMode(match.setup.mode).summary(phrases, match, seat);
    return {
      ...summary,
      won: winners.includes(seat),
      verdict: gaveUp ? phrases.verdicts.gameOver : (summary.verdict ?? usualVerdict(phrases, session, seat)),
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

/** What a table's number is, such as GRADE. */
export function scoreLabel(phrases: Phrases, mode: string, table: string): string {
  return viewOfMode(mode).scoreLabel?.(phrases, mode, table) ?? phrases.scores.score;
}

/** A table's number, with its label where it is neither a score nor a time: "12,400", but "GRADE 7". */
export function figureWords(phrases: Phrases, { mode, table, value }: TableFigure): string {
  const format = kindOf(mode).scoreFormat(mode, table);
  const [label, figure] = [scoreLabel(phrases, mode, table), phrases.format.figure(format, value)];
  return format === "time" || label === phrases.scores.score ? figure : phrases.scores.labelled(label, figure);
}

/** One line that says why a game earned no place, or "" if it did. */
export function noPlaceWords(reason: NoPlace | null, phrases: Phrases): string {
  const words = phrases.scores.noPlace;
  if (reason === null) return "";
  if (reason.why === "too-low") return words["too-low"](figureWords(phrases, reason));
  if (reason.why === "own-row") return words["own-row"](reason.initials, reason.rank, figureWords(phrases, reason));
  return words[reason.why];
}
