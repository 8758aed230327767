import type { ResultScreen } from "../../cabinet/party/station.ts";
import type { Placing } from "../../cabinet/scores.ts";
import type { Session } from "../../cabinet/session/session.ts";
import type { Summary } from "../../games/game-view.ts";
import { viewOfMode } from "../../games/views.ts";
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
      placing: placingWords(phrases, placing),
    };
  }),
);

function usualVerdict({ verdicts }: Phrases, { seats, winners }: Session, seat: number): string {
  if (winners.includes(seat)) return seats.length > 1 ? verdicts.winner : verdicts.complete;
  if (seats.length === 1) return verdicts.gameOver;
  return winners.length === 0 ? verdicts.draw : verdicts.defeated;
}

export function placingWords({ scores }: Phrases, placing: Placing | null): string {
  if (placing === null) return "";
  const { today, allTime, eventNight } = placing;
  if (eventNight) return scores.placedTonight(allTime ?? today!);
  if (today === null) return allTime === null ? "" : scores.placedAllTime(allTime);
  return allTime === null ? scores.placedToday(today) : scores.placedInBoth(today, allTime);
}
