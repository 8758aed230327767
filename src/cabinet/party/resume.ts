import type { SavedGame, Snapshot } from "../../protocol/books.ts";
import { isOwnId } from "../context.ts";
import { closeSavedGame, noteSavedGames, restoreSavedGame } from "../session/restore.ts";
import { choicesIn } from "./choices.ts";
import { resumeInitials } from "./initials.ts";
import type { Party } from "./station.ts";
import { nextMatchAt, showSession } from "./station.ts";

// Bringing back the games and initials that were going on when the cabinet last stopped.

/** The newest goes first, since its player may have left an older match or set it aside. */
function resumeGames(party: Party, games: readonly SavedGame[]): void {
  const isFree = (station: number): boolean => party.stations[station]!.screen.name === "attract";
  for (const saved of games.toReversed()) {
    const session = restoreSavedGame(party.sessions, saved, isFree);
    if (session === null) continue;
    if (session.setAside) {
      party.stations[session.seats.find(({ cpu }) => cpu === null)!.station!]!.setAside = session;
      continue;
    }
    session.seats.forEach(({ station }, seat) => {
      if (station === null) return;
      party.stations[station]!.choices = choicesIn(party.context.config, session.opened, seat);
      party.stations[station]!.streak = session.opened.streaks?.[seat] ?? 0;
    });
    showSession(party, session);
  }
}

/** What the page was given as it started. Call it as the notice ends. */
export function resumeAfterNotice(party: Party): void {
  const { sessions } = party;
  resumeGames(party, sessions.saved);
  sessions.saved = [];
  resumeInitials(party, sessions.scores.drafts.splice(0));
}

/** The games that are rightly open in the books, for this page to play or to bring back. */
function gamesInHand({ sessions, stations }: Party): string[] {
  const wonInto = sessions.running.flatMap(({ seats }) => seats.map(({ outcome }) => outcome?.next));
  const games = [
    ...sessions.running,
    ...sessions.saved,
    ...wonInto,
    ...stations.map(nextMatchAt),
    ...stations.map(({ setAside }) => setAside),
  ];
  return games.flatMap((game) => game?.opened.game ?? []);
}

/** Books that have lost the end of a game would offer it again at the next start, or refund it. */
export function closeFinishedGames(party: Party, { savedGames }: Snapshot): void {
  const ended = party.sessions.running.filter(({ phase }) => phase === "ending").map(({ opened }) => opened.game);
  const inHand = gamesInHand(party).filter((game) => !ended.includes(game));
  for (const saved of savedGames) {
    if (!inHand.includes(saved.opened.game)) closeSavedGame(party.sessions, saved);
  }
}

/** What is in books that could not be read as the page started, less what the page already has in hand. */
export function resumeFromReturnedBooks(party: Party, { savedGames, drafts = [] }: Snapshot): void {
  const { context, sessions, stations } = party;
  const inHand = [
    ...gamesInHand(party),
    ...sessions.scores.drafts.map(({ placing }) => placing.id),
    ...stations.map(({ screen }) => (screen.name === "initials" ? screen.placing.id : null)),
  ];
  const isFound = (id: string): boolean => !isOwnId(context, id) && !inHand.includes(id);
  const games = savedGames.filter(({ opened }) => isFound(opened.game));
  resumeGames(party, noteSavedGames(sessions, games));
  resumeInitials(
    party,
    drafts.filter(({ placing }) => isFound(placing.id)),
  );
}
