import { bracketOf } from "../../src/protocol/bracket.ts";
import type { Tournament, TournamentResult } from "../../src/protocol/entries.ts";
import { tournamentAfter } from "../../src/protocol/tournament.ts";

// Tournaments as the books keep them, made without a cabinet.

export const NAMES: readonly string[] = (
  "ANN BOB CAT DAN EVE FAY GUS HAL IDA JOE KIM LEO MAX NED OLA PAM " +
  "QUE RAY SUE TOM UMA VIC WWW XAN YAS ZOE A.J B52 MMM D.C 007 ACE"
).split(" ");

/** Drawn in the order of `NAMES`, with nothing played. */
export function drawn(players: number, format: Tournament["format"] = "single", id = "night.1"): Tournament {
  const draw = NAMES.slice(0, players);
  const entered = draw.map((initials) => ({ initials, wallet: 0, credits: 0 }));
  return { id, mode: "versus", format, price: 0, state: "play", players: entered, draw, results: [], called: null };
}

/** The result of the match that is up, won from its first slot or its second. */
export function resultOfUp(tournament: Tournament, slot = 0): TournamentResult {
  const { id, slots } = bracketOf(tournament).up!;
  return { match: id, winner: slots[slot]!.player!, loser: slots[1 - slot]!.player!, how: "played", rounds: [2, 1] };
}

/** After so many more matches, or all of them. `pick` gives the winning slot of each. */
export function played(tournament: Tournament, matches = Infinity, pick = (count: number) => count % 2): Tournament {
  let now = tournament;
  for (let count = 0; count < matches && bracketOf(now).up !== null; count++)
    now = tournamentAfter(now, { type: "tournament-result", id: now.id, result: resultOfUp(now, pick(count)) })!;
  return now;
}
