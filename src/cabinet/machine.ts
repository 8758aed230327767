import { isSameValue } from "../config/same-value.ts";
import type { Config } from "../config/schema.ts";
import type { BoardStatus } from "../protocol/board.ts";
import type { FirstBoot, MachineStatus } from "../protocol/machine.ts";
import type { Alert, Welcome } from "../protocol/messages.ts";
import type { Attract } from "./attract/attract.ts";
import { createAttract } from "./attract/attract.ts";
import type { Context } from "./context.ts";
import { timetableAt } from "./hours/timetable.ts";
import { Till } from "./money/till.ts";
import { createOutputState, type OutputState } from "./output-state.ts";
import { dismissChoosers, fitStations } from "./party/party.ts";
import type { Party } from "./party/station.ts";
import { createStation } from "./party/station.ts";
import type { Scores } from "./scores.ts";
import { createScores } from "./scores.ts";
import type { Sessions } from "./session/session.ts";
import { createSessions } from "./session/session.ts";
import type { Performance } from "./signals.ts";
import { createTournaments, type Tournaments } from "./tournament/state.ts";

/** What is wrong with the cabinet, and how it is keeping up. */
export interface Health {
  alerts: readonly Alert[];
  readonly jammedSlots: Set<number>;
  /** Stations with a pad whose layout is only a guess. */
  readonly guessedPads: Set<number>;
  /** The tick since which the host has been out of reach, or null. */
  linkDownSince: number | null;
  /** It is out of reach because it has hung, which has already gone on for some seconds. */
  isHostHung: boolean;
  /** A newer page has taken over. */
  superseded: boolean;
  performance: Performance | null;
  /** The host's latest word on the clock, the sound and the picture. Null with no host. */
  machine: MachineStatus | null;
  /** The same on where the board can be reached. */
  board: BoardStatus | null;
  /** How far a new cabinet's set-up has got, or null once it is open for play. */
  firstBoot: FirstBoot | null;
}

/** The parts that trade, which the service menu works on. Each is given only the parts above it, and the context. */
export interface Machine extends Context {
  readonly till: Till;
  readonly scores: Scores;
  readonly sessions: Sessions;
  readonly party: Party;
  readonly tournaments: Tournaments;
  readonly attract: Attract;
  readonly health: Health;
  readonly outputs: OutputState;
}

export function createMachine(welcome: Welcome, context: Context): Machine {
  const { config, books, alerts } = welcome;
  const stations = Array.from({ length: config.cabinet.stations }, (_, index) => createStation(index, config));
  const till = new Till(context, books);
  const scores = createScores(context, till, books);
  const sessions = createSessions(context, till, scores, stations, books.savedGames);
  const party: Party = { context, till, sessions, stations, menus: [], bestStreak: null };
  const tournaments = createTournaments(party, books);
  const attract = createAttract(context, scores);
  const health = {
    alerts,
    jammedSlots: new Set<number>(),
    guessedPads: new Set<number>(),
    linkDownSince: null,
    isHostHung: false,
    superseded: false,
    performance: null,
    machine: null,
    board: null,
    firstBoot: null,
  };
  return Object.assign(context, {
    till,
    scores,
    sessions,
    party,
    tournaments,
    attract,
    health,
    outputs: createOutputState(),
  });
}

/** Puts new settings in force. */
export function adoptConfig(machine: Machine, config: Config): void {
  if (isSameValue(config, machine.config)) return;
  machine.config = config;
  const { minute, mostBehind } = machine.hours.timetable;
  machine.hours.timetable = timetableAt(config, minute, mostBehind);
  machine.attract.showing = null;
  machine.attract.badPictures.clear();
  dismissChoosers(machine.party);
  fitStations(machine.party);
  machine.till.gatherStrayCredits();
}

/** Whether the picture could be restarted with nobody the worse for it. */
export function isUnattended({ attract, hours, till }: Machine): boolean {
  return (attract.showing !== null || hours.isAsleep) && !till.prices.isTakingCoins;
}
