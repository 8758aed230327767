import { MOST_STATIONS, Panel } from "../controls/panel.ts";
import { createRandom } from "../engine/random.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Welcome } from "../protocol/messages.ts";
import { PHRASES } from "../ui/phrases/index.ts";
import { stepAttract, turnAttractPage } from "./attract/attract.ts";
import { hear } from "./handle-signal.ts";
import { gatherStrayCredits } from "./money/till.ts";
import { updateMood } from "./music-state.ts";
import { chime, dropOldToasts, fault } from "./outputs.ts";
import { stepInitials } from "./party/initials.ts";
import { canJoin, invitationFor, stepLobbies } from "./party/lobby.ts";
import { stepResult } from "./party/result.ts";
import { acceptInvitation, backOutOfLobby, openSelect, stepSelect } from "./party/select.ts";
import { createStation, readPanel } from "./party/station.ts";
import { dismiss } from "./reconfigure.ts";
import { openOnFirstBoot, watchForCombination } from "./service/access.ts";
import { handleServiceSignal, stepService } from "./service/service.ts";
import { abandon } from "./session/closing.ts";
import { stepGameScreen, stepPlay } from "./session/play.ts";
import { noteSavedGames, restoreSavedGames } from "./session/restore.ts";
import type { Clock, TickInput } from "./signals.ts";
import type { Cabinet, Station } from "./state.ts";

/** The notice is cut to this when a player is waiting to get their game back. */
const BRIEF_NOTICE_TICKS = TICKS_PER_SECOND;

/** A cabinet before its first tick. `run` names this load of the page, and `seed` is its only source of chance. */
export function createCabinet(welcome: Welcome, run: string, seed: number, clock: Clock): Cabinet {
  const { config, books } = welcome;
  return {
    config,
    phrases: PHRASES.en,
    host: welcome.host,
    takesMoney: welcome.takesMoney,
    run,
    fixedSeed: welcome.seed,
    random: createRandom(welcome.seed ?? seed),
    idsMade: 0,
    tick: 0,
    clock,
    noticeTicks: books.savedGames.length > 0 ? BRIEF_NOTICE_TICKS : config.cabinet.noticeSeconds * TICKS_PER_SECOND,
    savedGames: books.savedGames,
    wallets: Array.from({ length: MOST_STATIONS }, (_, index) => ({
      ...(books.wallets[index] ?? { credits: 0, change: 0, towardsBonus: 0 }),
    })),
    counted: new Set(),
    jammedSlots: new Set(),
    eventNight: books.eventNight,
    stations: Array.from({ length: config.cabinet.stations }, (_, index) => createStation(index, config)),
    lobbies: [],
    plays: [],
    attract: null,
    service: null,
    serviceAccess: { comboTicks: 0, wrongPins: 0, barredUntil: 0 },
    tables: new Map(),
    venueTables: new Map(),
    badPictures: new Set(),
    recentFaults: new Map(),
    alerts: welcome.alerts,
    linkDownSince: null,
    superseded: false,
    toasts: [],
    performance: null,
    mood: { music: "off", danger: false, attractSound: false, games: 0 },
    cpuSeats: [],
    events: [],
    entries: [],
    requests: [],
  };
}

function stepIdle(cabinet: Cabinet, station: Station): void {
  if ((station.pressed & Panel.start) === 0) return;
  const lobby = invitationFor(cabinet, station);
  if (lobby !== null && canJoin(cabinet, station, lobby)) acceptInvitation(cabinet, station, lobby);
  else if (openSelect(cabinet, station)) chime(cabinet, "confirm", station.index);
}

function stepStation(cabinet: Cabinet, station: Station): void {
  const { screen } = station;
  if (screen.name === "attract") stepIdle(cabinet, station);
  else if (screen.name === "select") stepSelect(cabinet, station, screen);
  else if (screen.name === "game") stepGameScreen(cabinet, station, screen);
  else if (screen.name === "result") stepResult(cabinet, station, screen);
  else if (screen.name === "initials") stepInitials(cabinet, station, screen);
  else if (station.pressed & Panel.back) backOutOfLobby(cabinet, station);
}

const isIdle = ({ screen }: Station): boolean => screen.name === "attract";

/** Stations, games and attract. An error ends only the one that it came from, and costs nobody a credit. */
function stepTrade(cabinet: Cabinet): void {
  for (let index = 0; index < cabinet.stations.length; index++) {
    const station = cabinet.stations[index]!;
    try {
      stepStation(cabinet, station);
    } catch (error) {
      fault(cabinet, "screen-error", `${station.screen.name}: ${error}`);
      dismiss(cabinet, station);
    }
  }
  stepLobbies(cabinet);
  for (let index = cabinet.plays.length - 1; index >= 0; index--) {
    const play = cabinet.plays[index]!;
    try {
      stepPlay(cabinet, play);
    } catch (error) {
      fault(cabinet, "game-error", `${play.match.setup.mode}: ${error}`);
      abandon(cabinet, play);
    }
  }
  try {
    if (cabinet.stations.every(isIdle)) stepAttract(cabinet);
    else cabinet.attract = null;
  } catch (error) {
    fault(cabinet, "screen-error", `attract: ${error}`);
    turnAttractPage(cabinet);
  }
  watchForCombination(cabinet);
}

function stepNotice(cabinet: Cabinet): void {
  if (cabinet.tick === 1) {
    gatherStrayCredits(cabinet);
    noteSavedGames(cabinet);
  }
  if (--cabinet.noticeTicks > 0) return;
  restoreSavedGames(cabinet);
  openOnFirstBoot(cabinet);
}

function listCpuSeats({ cpuSeats, plays, attract }: Cabinet): void {
  let count = 0;
  for (let index = 0; index < plays.length; index++) {
    const { seats } = plays[index]!;
    for (let seat = 0; seat < seats.length; seat++) {
      const { cpu } = seats[seat]!;
      if (cpu !== null) cpuSeats[count++] = cpu;
    }
  }
  const demo = attract?.demo;
  if (demo) for (let index = 0; index < demo.cpus.length; index++) cpuSeats[count++] = demo.cpus[index]!;
  cpuSeats.length = count;
}

/** Plays one tick. What it gives out is in `events`, `entries` and `requests` until the next. */
export function stepCabinet(cabinet: Cabinet, input: TickInput): void {
  cabinet.events.length = 0;
  cabinet.entries.length = 0;
  cabinet.requests.length = 0;
  if (cabinet.superseded) return;
  cabinet.tick++;
  for (let index = 0; index < cabinet.cpuSeats.length; index++)
    cabinet.cpuSeats[index]!.buttons = input.cpu[index] ?? 0;
  for (let index = 0; index < cabinet.stations.length; index++)
    readPanel(cabinet.stations[index]!, input.stations[index] ?? 0);
  for (let index = 0; index < input.signals.length; index++) {
    const signal = input.signals[index]!;
    hear(cabinet, signal);
    handleServiceSignal(cabinet, signal);
  }
  dropOldToasts(cabinet);
  if (cabinet.noticeTicks > 0) stepNotice(cabinet);
  if (cabinet.service !== null) stepService(cabinet, cabinet.service);
  else if (cabinet.noticeTicks === 0) stepTrade(cabinet);
  listCpuSeats(cabinet);
  updateMood(cabinet);
}
