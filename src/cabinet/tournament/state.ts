import { MOST_STATIONS } from "../../controls/panel.ts";
import type { Snapshot } from "../../protocol/books.ts";
import { type Bracket, bracketOf } from "../../protocol/bracket.ts";
import type { Entry, Tournament, TournamentResult } from "../../protocol/entries.ts";
import { isOn, tournamentAfter } from "../../protocol/tournament.ts";
import type { Context } from "../context.ts";
import type { Party } from "../party/station.ts";
import type { Session } from "../session/session.ts";

/** Why initials were not taken. */
export type EntryRefusal = "blank" | "taken" | "blocked";

/** Somebody choosing their initials. The fee is set aside, and is spent only as they enter. */
export interface EntryForm {
  readonly letters: string[];
  /** The letter being chosen, 0 to 2. */
  place: number;
  refusal: EntryRefusal | null;
  ticksLeft: number;
}

/** What one station is doing in a tournament, outside a match. */
export interface Desk {
  form: EntryForm | null;
  /** Who last entered here. */
  entered: string | null;
  /** The last form closed by itself, and its player may think that they are in. */
  hasLapsed: boolean;
  /** The cabinet's tick when the form last opened or closed. */
  since: number;
  /** Ticks for which its player counts as ready for the match that is up. */
  readyTicks: number;
  /** The cabinet's tick of the last Start in a run of them that began before the call. */
  mashedAt: number;
  /** How long Start has been held, to put the champion away. */
  startHeld: number;
}

/** `waiting` is for other games to end. `result` shows the last one for a moment, and `call` who is up. */
export type TournamentScreen = "waiting" | "entry" | "call" | "match" | "result" | "champion";

/** The part of the cabinet that runs a tournament. Only `record` is in the books: the rest starts afresh from it. */
export interface Tournaments {
  readonly context: Context;
  readonly party: Party;
  /** The one that is on, or else the last that was. */
  record: Tournament | null;
  /** The same, but only while it is on. Nobody can then begin any other game. */
  current: Tournament | null;
  bracket: Bracket | null;
  screen: TournamentScreen;
  /** The cabinet's tick when the screen, or the match that it calls, last changed. */
  since: number;
  /** The cabinet's tick when anybody last pressed anything. */
  touchedAt: number;
  /** By station. */
  readonly desks: readonly Desk[];
  /** The stations of the two players who are up, in the order of their slots. */
  readonly sticks: [number, number];
  session: Session | null;
  /** What the `result` screen shows. */
  lastResult: TournamentResult | null;
  /** Each player's preset of handling, by their initials, if they have chosen one. */
  readonly handling: Map<string, number>;
}

export function createTournaments(party: Party, { tournament }: Snapshot): Tournaments {
  const desk = (): Desk => ({
    form: null,
    entered: null,
    hasLapsed: false,
    since: -Infinity,
    readyTicks: 0,
    mashedAt: -Infinity,
    startHeld: 0,
  });
  const tournaments: Tournaments = {
    context: party.context,
    party,
    record: null,
    current: null,
    bracket: null,
    screen: "waiting",
    since: 0,
    touchedAt: 0,
    desks: Array.from({ length: MOST_STATIONS }, desk),
    sticks: [0, 1],
    session: null,
    lastResult: null,
    handling: new Map(),
  };
  setRecord(tournaments, tournament ?? null);
  return tournaments;
}

export function setRecord(tournaments: Tournaments, record: Tournament | null): void {
  tournaments.record = record;
  tournaments.current = record !== null && isOn(record) ? record : null;
  tournaments.bracket = record && bracketOf(record);
}

/** Takes in an entry that the till has already written in the books. */
export function follow(tournaments: Tournaments, entry: Entry): void {
  setRecord(tournaments, tournamentAfter(tournaments.record, entry));
}

/** Writes an entry that moves no money. */
export function write(tournaments: Tournaments, entry: Entry): void {
  tournaments.context.entries.push(entry);
  follow(tournaments, entry);
}

/** Changes screen, or starts the same one again. Nobody stays ready, and any fee that is set aside goes back. */
export function showScreen(tournaments: Tournaments, screen: TournamentScreen): void {
  const { context, party, desks } = tournaments;
  tournaments.screen = screen;
  tournaments.since = context.tick;
  desks.forEach((desk, station) => {
    if (desk.form !== null) party.till.release(station);
    Object.assign(desk, { form: null, entered: null, hasLapsed: false, readyTicks: 0, startHeld: 0 });
  });
}

/** Whether a tournament's own screens are up, in place of attract mode and the stations'. */
export function hasOwnScreen({ current, screen }: Tournaments): boolean {
  return current !== null && screen !== "waiting" && screen !== "match";
}

/** Whether a tournament is on with nobody playing, so that the operator may call up the PIN's keypad. */
export function isStandingStill(tournaments: Tournaments): boolean {
  const { session } = tournaments;
  return session === null ? hasOwnScreen(tournaments) : session.phase === "paused" && session.pauseReason !== "player";
}
