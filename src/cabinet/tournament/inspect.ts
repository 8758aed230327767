import { type BracketMatch, roundOf } from "../../protocol/bracket.ts";
import { bestOf } from "./match.ts";
import type { Tournaments } from "./state.ts";

/** For `inspect()`: the tournament that is on, or else the last that was. Its `screen` is null once it is over. */
export function tournamentFacts(tournaments: Tournaments): Record<string, unknown> | null {
  const { record, current, bracket, screen, sticks, desks, party } = tournaments;
  if (record === null || bracket === null) return null;
  const { id, mode, format, price, state, players, results } = record;
  const { up, next, champion, places } = bracket;
  const matchFacts = (match: BracketMatch): Record<string, unknown> => ({
    match: match.id,
    number: match.number,
    round: roundOf(bracket, match).name,
    bestOf: bestOf(tournaments, match),
    players: match.slots.map(({ player }) => player),
  });
  return {
    id,
    mode,
    format,
    price,
    state,
    screen: current && screen,
    players: players.map(({ initials }) => initials),
    forms: party.stations.map(({ index }) => {
      const { form } = desks[index]!;
      return form && { letters: form.letters.join(""), place: form.place, refusal: form.refusal };
    }),
    up: up && { ...matchFacts(up), stations: [...sticks], ready: sticks.map((at) => desks[at]!.readyTicks > 0) },
    next: next && matchFacts(next),
    results: results.map(({ rounds, ...result }) => ({ ...result, ...(rounds && { rounds: [...rounds] }) })),
    champion,
    places: places.map((place) => ({ ...place })),
  };
}
