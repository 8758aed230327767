import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Welcome } from "../protocol/messages.ts";
import { stepAttract } from "./attract/attract.ts";
import { stepEdit } from "./config-edits.ts";
import { createContext, dropOldToasts } from "./context.ts";
import { handleSignal } from "./handle-signal.ts";
import type { Translations } from "./language.ts";
import { followLanguage, stepLanguage } from "./language-switch.ts";
import { createMachine } from "./machine.ts";
import { createMusicState, updateMusicState } from "./music-state.ts";
import { stepOutputs } from "./outputs.ts";
import { readPanel } from "./panel-state.ts";
import { followSessions } from "./party/game.ts";
import { typeInitial } from "./party/initials.ts";
import { isNobodyThere, stepParty } from "./party/party.ts";
import { dropQuotes } from "./party/prices.ts";
import { resumeAfterNotice } from "./party/resume.ts";
import { createAccess, holdFirstBoot, offerWizardAtStart, watchForCombination } from "./service/access.ts";
import { takeWizardSignal } from "./service/controls-pages.ts";
import { takeFirstBootSignal } from "./service/first-boot.ts";
import { watchMachine } from "./service/machine-requests.ts";
import { handleServiceSignal, stepService } from "./service/service.ts";
import { stepSessions } from "./session/play.ts";
import { noteSavedGames } from "./session/restore.ts";
import { updateShutting } from "./shutting.ts";
import type { Clock, TickInput } from "./signals.ts";
import { updateStage } from "./stage.ts";
import type { Cabinet } from "./state.ts";
import { stepTournament, turnAwayNewcomers } from "./tournament/tournament.ts";

/** The notice is cut to this when a player is waiting to get their game back. */
const BRIEF_NOTICE_TICKS = TICKS_PER_SECOND;

/** A cabinet before its first tick. `run` names this load of the page, and `seed` is its only source of chance. */
export function createCabinet(
  welcome: Welcome,
  run: string,
  seed: number,
  clock: Clock,
  translations: Translations = {},
): Cabinet {
  const { config, books } = welcome;
  return Object.assign(createMachine(welcome, createContext(welcome, run, seed, clock, translations)), {
    service: null,
    serviceAccess: createAccess(books),
    noticeTicks: books.savedGames.length > 0 ? BRIEF_NOTICE_TICKS : config.cabinet.noticeSeconds * TICKS_PER_SECOND,
    stage: 0,
    music: createMusicState(),
    cpuSeats: [],
  });
}

function stepGames(cabinet: Cabinet): void {
  const { party, sessions, attract, tournaments } = cabinet;
  stepParty(party);
  turnAwayNewcomers(tournaments);
  stepSessions(sessions);
  followSessions(party);
  if (isNobodyThere(party) && tournaments.current === null && !cabinet.hours.isShut) stepAttract(attract);
  else attract.showing = null;
}

function stepTrade(cabinet: Cabinet): void {
  if (stepTournament(cabinet.tournaments)) cabinet.attract.showing = null;
  else stepGames(cabinet);
  watchForCombination(cabinet);
}

function stepNotice(cabinet: Cabinet): void {
  if (cabinet.tick === 1) {
    cabinet.till.gatherStrayCredits();
    cabinet.sessions.saved = noteSavedGames(cabinet.sessions, cabinet.sessions.saved);
  }
  if (--cabinet.noticeTicks > 0) return;
  resumeAfterNotice(cabinet.party);
  offerWizardAtStart(cabinet);
}

function listCpuSeats({ cpuSeats, sessions: { running }, attract, party }: Cabinet): void {
  let count = 0;
  for (let index = 0; index < running.length; index++) {
    const { seats } = running[index]!;
    for (let seat = 0; seat < seats.length; seat++) {
      const { cpu } = seats[seat]!;
      if (cpu !== null) cpuSeats[count++] = cpu;
    }
  }
  const demo = attract.showing?.demo ?? party.menus[0]?.demo;
  if (demo) for (let index = 0; index < demo.cpus.length; index++) cpuSeats[count++] = demo.cpus[index]!;
  const unseen = attract.showing && attract.rehearsal?.demo.cpus;
  if (unseen) for (let index = 0; index < unseen.length; index++) cpuSeats[count++] = unseen[index]!;
  cpuSeats.length = count;
}

/** Plays one tick. What it gives out is in `events`, `entries` and `requests` until the next. */
export function stepCabinet(cabinet: Cabinet, input: TickInput): void {
  const { cpuSeats } = cabinet;
  const { stations } = cabinet.party;
  cabinet.events.length = 0;
  cabinet.entries.length = 0;
  cabinet.requests.length = 0;
  if (cabinet.health.superseded) return;
  cabinet.tick++;
  for (let index = 0; index < cpuSeats.length; index++) cpuSeats[index]!.buttons = input.cpu[index] ?? 0;
  for (let index = 0; index < stations.length; index++) readPanel(stations[index]!, input.stations[index] ?? 0);
  for (let index = 0; index < input.signals.length; index++) {
    const signal = input.signals[index]!;
    if (takeFirstBootSignal(cabinet, cabinet.service, signal)) continue;
    if (takeWizardSignal(cabinet.service, signal)) continue;
    handleSignal(cabinet, signal, cabinet.service !== null);
    if (signal.type === "typed" && cabinet.service === null) typeInitial(cabinet.party, signal.key);
    followLanguage(cabinet);
    handleServiceSignal(cabinet, signal);
  }
  dropOldToasts(cabinet);
  stepEdit(cabinet, cabinet.service !== null);
  if (cabinet.service === null) cabinet.till.followPrices();
  updateShutting(cabinet);
  if (cabinet.noticeTicks > 0) stepNotice(cabinet);
  if (cabinet.service !== null) {
    stepService(cabinet, cabinet.service);
    cabinet.till.prices.followAtOnce();
  } else if (cabinet.noticeTicks === 0 && cabinet.health.firstBoot === null) stepTrade(cabinet);
  if (cabinet.noticeTicks === 0) holdFirstBoot(cabinet);
  dropQuotes(cabinet.party);
  watchMachine(cabinet, cabinet.service);
  stepLanguage(cabinet);
  stepOutputs(cabinet);
  listCpuSeats(cabinet);
  updateStage(cabinet);
  updateMusicState(cabinet);
}
