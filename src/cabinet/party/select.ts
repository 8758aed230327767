import { offeredModes } from "../../config/house-rules.ts";
import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { HANDLING } from "../../games/common/options.ts";
import type { Option } from "../../games/kind.ts";
import { picked } from "../../games/kind.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { chime } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import type { Choices } from "./choices.ts";
import { EXPERT_OPTIONS, isExpert } from "./choices.ts";
import {
  beReady,
  canLeave,
  joinLobby,
  leaveLobby,
  openLobbyFor,
  optionsFor,
  priceToEnter,
  seatPrice,
} from "./lobby.ts";
import type { Lobby, Party, SelectScreen, Station } from "./station.ts";
import { choosingLeft, goIdle, reserve, runTimer, show } from "./station.ts";

const GO_ON = Panel.start | Panel.confirm;

/** A line of the `options` or `expert` page. `place` counts from 0 among `count` values. */
export interface SelectRow {
  readonly label: string;
  readonly value: string;
  readonly hint: string;
  readonly place: number;
  readonly count: number;
}

function optionsOn(station: Station): readonly Option[] {
  const { screen } = station;
  return screen.name === "select" && screen.page === "expert" ? EXPERT_OPTIONS : optionsFor(station);
}

/** The operator's standard handling may lie between two of an option's values. */
function placeOf({ picks }: Choices, option: Option): number {
  const chosen = picked(picks, option);
  return Math.max(
    0,
    option.values.findLastIndex((value) => value <= chosen),
  );
}

export function selectRows(station: Station, phrases: Phrases): SelectRow[] {
  return optionsOn(station).map((option) => {
    const { label, hint, value } = option.words(phrases);
    const place = placeOf(station.choices, option);
    return { label, hint, value: value(option.values[place]!), place, count: option.values.length };
  });
}

function turnTo(party: Party, station: Station, page: SelectScreen["page"]): void {
  const { screen, lobby, choices } = station;
  // Others wait on one who has joined a lobby, so that player has a single timer for all the pages.
  const keepsTimer =
    lobby !== null && screen.name === "select" && (screen.page === "options" || screen.page === "expert");
  const pageTicks = keepsTimer ? screen.ticksLeft : party.context.config.cabinet.selectSeconds * TICKS_PER_SECOND;
  const ticksLeft = Math.min(pageTicks, choosingLeft(party, station));
  const row = page === "mode" || page === "help" ? offeredModes(party.context.config).indexOf(choices.mode) : 0;
  show(party, station, { name: "select", page, row, ticksLeft });
}

function askForOptions(party: Party, station: Station): void {
  if (optionsFor(station).length > 0) turnTo(party, station, "options");
  else beReady(party, station);
}

/** To the list of modes, if the station can pay for any of them. */
export function openSelect(party: Party, station: Station): boolean {
  if (!reserve(party, station, party.till.cheapestPrice)) return false;
  const modes = offeredModes(party.context.config);
  if (!modes.includes(station.choices.mode)) station.choices.mode = modes[0]!;
  turnTo(party, station, "mode");
  return true;
}

/** Takes a seat in a lobby if the station can pay for it, by way of its own options. */
export function acceptInvitation(party: Party, station: Station, lobby: Lobby): boolean {
  if (!reserve(party, station, seatPrice(party, lobby))) return false;
  joinLobby(party, station, lobby);
  askForOptions(party, station);
  return true;
}

/** Leaves a lobby for the list of modes, unless a later member counts on this one. */
export function backOutOfLobby(party: Party, station: Station): void {
  if (!canLeave(party, station)) return;
  leaveLobby(party, station);
  chime(party.context, "back", station.index);
  if (!openSelect(party, station)) goIdle(party, station);
}

function chooseMode(party: Party, station: Station): boolean {
  const { mode } = station.choices;
  const lobby = openLobbyFor(party, mode);
  if (lobby !== null) return acceptInvitation(party, station, lobby);
  if (!reserve(party, station, party.till.priceOf(mode))) return false;
  chime(party.context, "confirm", station.index);
  askForOptions(party, station);
  return true;
}

/** When the timer runs out: the mode in view, or else the first that the credits cover. */
function chooseByDefault(party: Party, station: Station): void {
  const mode = [station.choices.mode, ...offeredModes(party.context.config)].find((candidate) =>
    party.till.canAfford(station.index, priceToEnter(party, candidate)),
  );
  station.choices.mode = mode ?? station.choices.mode;
  if (mode === undefined || !chooseMode(party, station)) goIdle(party, station);
}

function stepModes(party: Party, station: Station, screen: SelectScreen): void {
  const { pressed, repeated, index } = station;
  const step = downward(repeated) || across(repeated);
  if (step !== 0) {
    const modes = offeredModes(party.context.config);
    screen.row = cycle(screen.row, step, modes.length);
    station.choices.mode = modes[screen.row]!;
    chime(party.context, "move", index);
  }
  if (runTimer(party, station, screen)) chooseByDefault(party, station);
  else if (pressed & GO_ON) chooseMode(party, station);
  else if (pressed & (Panel.hold | Panel.back)) {
    const asksForHelp = screen.page === "mode" && (pressed & Panel.hold) !== 0;
    chime(party.context, asksForHelp ? "confirm" : "back", index);
    if (asksForHelp) turnTo(party, station, "help");
    else if (screen.page === "help") turnTo(party, station, "mode");
    else goIdle(party, station);
  }
}

function moveAmongOptions(party: Party, station: Station, screen: SelectScreen): void {
  const { repeated, choices } = station;
  const options = optionsOn(station);
  const row = cycle(screen.row, downward(repeated), options.length);
  const option = options[row]!;
  const place = placeOf(choices, option) + across(repeated);
  const changes = across(repeated) !== 0 && place >= 0 && place < option.values.length;
  if (changes) choices.picks.set(option, option.values[place]!);
  if (changes || row !== screen.row) chime(party.context, "move", station.index);
  screen.row = row;
}

function stepOptions(party: Party, station: Station, screen: SelectScreen): void {
  const { pressed, repeated, choices, index } = station;
  if (repeated !== 0) moveAmongOptions(party, station, screen);
  if (runTimer(party, station, screen)) beReady(party, station);
  else if (pressed & GO_ON) {
    chime(party.context, "confirm", index);
    const wantsExpert = screen.page === "options" && isExpert(choices) && optionsFor(station).includes(HANDLING);
    if (wantsExpert) turnTo(party, station, "expert");
    else beReady(party, station);
  } else if (pressed & Panel.back) {
    if (screen.page === "options" && station.lobby !== null) backOutOfLobby(party, station);
    else {
      chime(party.context, "back", index);
      turnTo(party, station, screen.page === "expert" ? "options" : "mode");
    }
  }
}

export function stepSelect(party: Party, station: Station, screen: SelectScreen): void {
  if (screen.page === "mode" || screen.page === "help") stepModes(party, station, screen);
  else stepOptions(party, station, screen);
}
