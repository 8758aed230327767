import { bracketOf, isBetween, isReady, undoneWith } from "./bracket.ts";
import type { Entry, Tournament } from "./entries.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./entries.ts";
import { sumOf } from "./wallets.ts";

// What each entry does to a tournament. The page and the host's books both go by this, so they cannot differ.

/** A tournament, and the venue's day on which it was opened, as YYYY-MM-DD. */
export interface DatedTournament extends Tournament {
  readonly day: string;
}

export type TournamentEntry = Extract<Entry, { type: `tournament-${string}` }>;

export function isTournamentEntry(entry: Entry): entry is TournamentEntry {
  return entry.type.startsWith("tournament-");
}

/** Whether it has the cabinet: from its opening until its champion has been put away, or it is abandoned. */
export function isOn({ state }: Tournament): boolean {
  return state === "entry" || state === "play";
}

/** One that was called off before anybody entered is not worth looking up. */
export function isListed(tournament: Tournament): boolean {
  return isOn(tournament) || tournament.players.length > 0;
}

/** In credits. */
export function feesKept({ players, isRefunded }: Tournament): number {
  return isRefunded ? 0 : sumOf(players);
}

function hasEntered({ players }: Tournament, initials: string): boolean {
  return players.some((player) => player.initials === initials);
}

function changeEntries(before: Tournament, entry: TournamentEntry): Tournament {
  const { players } = before;
  if (entry.type === "tournament-entered") {
    const { player } = entry;
    const hasRoom = players.length < MOST_PLAYERS && !hasEntered(before, player.initials);
    return hasRoom ? { ...before, players: [...players, player] } : before;
  }
  if (entry.type === "tournament-withdrawn" && hasEntered(before, entry.player.initials))
    return { ...before, players: players.filter(({ initials }) => initials !== entry.player.initials) };
  if (entry.type !== "tournament-drawn") return before;
  const isWhole = entry.draw.length >= FEWEST_PLAYERS && new Set(entry.draw).size === entry.draw.length;
  return isWhole ? { ...before, state: "play", draw: entry.draw } : before;
}

function call(before: Tournament, id: string): Tournament {
  const canBePlayed = bracketOf(before).matches.some((match) => match.id === id && isReady(match));
  return canBePlayed && before.called !== id ? { ...before, called: id } : before;
}

function changeMatches(before: Tournament, entry: TournamentEntry): Tournament {
  const { results, called } = before;
  const bracket = bracketOf(before);
  switch (entry.type) {
    case "tournament-called":
      return call(before, entry.match);
    case "tournament-result": {
      const { result } = entry;
      const match = bracket.matches.find(({ id }) => id === result.match);
      if (match === undefined || !isReady(match) || !isBetween(match, result.winner, result.loser)) return before;
      return { ...before, results: [...results, result], called: called === result.match ? null : called };
    }
    case "tournament-undone": {
      const undone = undoneWith(bracket, entry.match).map(({ id }) => id);
      if (undone.length === 0) return before;
      return { ...before, state: "play", results: results.filter(({ match }) => !undone.includes(match)) };
    }
    case "tournament-finished":
      return bracket.champion !== null && before.state === "play" ? { ...before, state: "finished" } : before;
    default:
      return before;
  }
}

/** The newest tournament after an entry. It is the same object if the entry does not bear on it, or cannot be done. */
export function tournamentAfter(before: Tournament | null, entry: Entry): Tournament | null {
  if (entry.type === "tournament-set") return entry.tournament;
  if (before === null || before.state === "abandoned") return before;
  // A match that has begun stays up, whatever is undone meanwhile.
  if (entry.type === "game-opened" && entry.tournament?.id === before.id)
    return { ...call(before, entry.tournament.match), begun: (before.begun ?? 0) + 1 };
  if (!isTournamentEntry(entry) || entry.id !== before.id) return before;
  if (entry.type === "tournament-abandoned")
    return isOn(before) ? { ...before, state: "abandoned", isRefunded: entry.refunds.length > 0 } : before;
  return before.state === "entry" ? changeEntries(before, entry) : changeMatches(before, entry);
}
