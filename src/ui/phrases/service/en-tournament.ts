import { phrase, row, rowWith } from "../phrase.ts";

/** The service menu's pages for tournaments, and for looking up past events, in English. */
export const tournamentPagesEn = {
  page: row("TOURNAMENT", "A knock-out for 4 to 32 players, and the past ones."),
  open: rowWith(
    "OPEN ENTRIES",
    "Players enter their initials at the sticks, {count|0=free|for {count} {count|credit|credits} each}. Other games stop until it is over.",
  ),
  afterTheGame: "Somebody is playing. Entries open as soon as they have finished.",
  needsTwoStations: "A tournament needs a cabinet with two stations or more.",
  needsDuel: "This cabinet has no game of one against one.",

  draw: rowWith("MAKE THE DRAW", "Entries close. {count} {count|player|players} will play about {matches} matches."),
  stillEntering: "Somebody is still choosing their initials, and would be left out. Entries cannot be opened again.",
  tooFew: phrase("{count} {count|player has|players have} entered. A tournament needs {least}."),
  players: row("PLAYERS", "Remove an entry that is wrong."),
  remove: rowWith(
    "REMOVE {initials}",
    "They can enter again.{count|0=| {count} {count|credit goes|credits go} back on the cabinet.}",
  ),
  removed: phrase("{initials} has been removed."),

  noShow: rowWith("NO-SHOW: {absent}", "{absent} loses this match, and {other} goes through. It can be undone."),
  results: row("UNDO A RESULT", "The match is then played again."),
  beat: phrase("{winner} BEAT {loser}"),
  undo: rowWith(
    "UNDO {winner} - {loser}",
    "They play again.{count|0=| {count} later {count|result goes|results go} too.} A match that depends on it stops.",
  ),
  restart: row("RESTART THE MATCH", "What has been played of it counts for nothing."),
  otherFirst: row("ANOTHER MATCH FIRST", "For when a player is not back yet."),
  forward: rowWith("CALL {one} - {other}", "They play now. The match that was up comes after."),
  finish: rowWith("BACK TO THE GAMES", "{initials} is the champion. The tournament stays in the books."),
  abandon: row("ABANDON", "The tournament ends with no champion. This cannot be undone."),
  abandonAndRefund: rowWith(
    "ABANDON AND REFUND",
    "It ends with no champion, and {count} {count|credit goes|credits go} back on the cabinet. This cannot be undone.",
  ),
  abandonAndKeep: row(
    "ABANDON, KEEP FEES",
    "It ends with no champion, and nobody gets a credit back. This cannot be undone.",
  ),

  past: row("PAST TOURNAMENTS", "Their places and results."),
  unfinished: "NO CHAMPION",
  matches: row("RESULTS", "Every match, from the last."),
  fees: row("CREDITS TAKEN", "Entry fees, less any that were given back."),
  pastNights: row("EVENT NIGHTS", "The score tables of each night, by its date."),
  placed: phrase("{place}  {initials}"),
};
