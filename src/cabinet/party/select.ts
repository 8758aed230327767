import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { canAfford, cheapestPrice, priceOf, reserve } from "../money/till.ts";
import { EXPERT_OPTIONS, type Option, optionsFor } from "../options.ts";
import { chime } from "../outputs.ts";
import type { Cabinet, Lobby, SelectScreen, Station } from "../state.ts";
import { offeredModes } from "./choices.ts";
import { beReady, canLeave, joinLobby, leaveLobby, openLobbyFor, priceToEnter, seatPrice } from "./lobby.ts";
import { across, cycle, downward, goIdle, runTimer, show } from "./station.ts";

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

export function selectRows(station: Station): SelectRow[] {
  return optionsOn(station).map(({ label, hint, words, place: placeIn }) => {
    const place = placeIn(station.choices);
    return { label, hint, value: words[place]!, place, count: words.length };
  });
}

function turnTo(cabinet: Cabinet, station: Station, page: SelectScreen["page"]): void {
  const { screen, lobby, choices } = station;
  // Others wait on one who has joined a lobby, so that player has a single timer for all the pages.
  const keepsTimer =
    lobby !== null && screen.name === "select" && (screen.page === "options" || screen.page === "expert");
  const ticksLeft = keepsTimer ? screen.ticksLeft : cabinet.config.cabinet.selectSeconds * TICKS_PER_SECOND;
  const row = page === "mode" || page === "help" ? offeredModes(cabinet.config).indexOf(choices.mode) : 0;
  show(cabinet, station, { name: "select", page, row, ticksLeft });
}

/** To the list of modes, if the station can pay for any of them. */
export function openSelect(cabinet: Cabinet, station: Station): boolean {
  if (!reserve(cabinet, station, cheapestPrice(cabinet))) return false;
  const modes = offeredModes(cabinet.config);
  if (!modes.includes(station.choices.mode)) station.choices.mode = modes[0]!;
  turnTo(cabinet, station, "mode");
  return true;
}

/** Takes a seat in a lobby if the station can pay for it, by way of its own options. */
export function acceptInvitation(cabinet: Cabinet, station: Station, lobby: Lobby): boolean {
  if (!reserve(cabinet, station, seatPrice(cabinet, lobby))) return false;
  joinLobby(cabinet, station, lobby);
  if (optionsFor(station).length > 0) turnTo(cabinet, station, "options");
  else beReady(cabinet, station);
  return true;
}

/** Leaves a lobby for the list of modes, unless a later member counts on this one. */
export function backOutOfLobby(cabinet: Cabinet, station: Station): void {
  if (!canLeave(station)) return;
  leaveLobby(cabinet, station);
  chime(cabinet, "back", station.index);
  if (!openSelect(cabinet, station)) goIdle(cabinet, station);
}

function chooseMode(cabinet: Cabinet, station: Station): boolean {
  const { mode } = station.choices;
  const lobby = openLobbyFor(cabinet, mode);
  if (lobby !== null) return acceptInvitation(cabinet, station, lobby);
  if (!reserve(cabinet, station, priceOf(cabinet, mode))) return false;
  chime(cabinet, "confirm", station.index);
  turnTo(cabinet, station, "options");
  return true;
}

/** When the timer runs out: the mode in view, or else the first that the credits cover. */
function chooseByDefault(cabinet: Cabinet, station: Station): void {
  const mode = [station.choices.mode, ...offeredModes(cabinet.config)].find((candidate) =>
    canAfford(cabinet, station, priceToEnter(cabinet, candidate)),
  );
  station.choices.mode = mode ?? station.choices.mode;
  if (mode === undefined || !chooseMode(cabinet, station)) goIdle(cabinet, station);
}

function stepModes(cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  const { pressed, repeated, index } = station;
  const step = downward(repeated) || across(repeated);
  if (step !== 0) {
    const modes = offeredModes(cabinet.config);
    screen.row = cycle(screen.row, step, modes.length);
    station.choices.mode = modes[screen.row]!;
    chime(cabinet, "move", index);
  }
  if (runTimer(cabinet, station, screen)) chooseByDefault(cabinet, station);
  else if (pressed & GO_ON) chooseMode(cabinet, station);
  else if (pressed & (Panel.hold | Panel.back)) {
    const asksForHelp = screen.page === "mode" && (pressed & Panel.hold) !== 0;
    chime(cabinet, asksForHelp ? "confirm" : "back", index);
    if (asksForHelp) turnTo(cabinet, station, "help");
    else if (screen.page === "help") turnTo(cabinet, station, "mode");
    else goIdle(cabinet, station);
  }
}

function moveAmongOptions(cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  const { repeated, choices } = station;
  const options = optionsOn(station);
  const row = cycle(screen.row, downward(repeated), options.length);
  const option = options[row]!;
  const place = option.place(choices) + across(repeated);
  const changes = across(repeated) !== 0 && place >= 0 && place < option.words.length;
  if (changes) option.choose(choices, place);
  if (changes || row !== screen.row) chime(cabinet, "move", station.index);
  screen.row = row;
}

function stepOptions(cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  const { pressed, repeated, choices, index } = station;
  if (repeated !== 0) moveAmongOptions(cabinet, station, screen);
  if (runTimer(cabinet, station, screen)) beReady(cabinet, station);
  else if (pressed & GO_ON) {
    chime(cabinet, "confirm", index);
    const wantsExpert = screen.page === "options" && choices.preset === "expert" && choices.mode !== "tower";
    if (wantsExpert) turnTo(cabinet, station, "expert");
    else beReady(cabinet, station);
  } else if (pressed & Panel.back) {
    if (screen.page === "options" && station.lobby !== null) backOutOfLobby(cabinet, station);
    else {
      chime(cabinet, "back", index);
      turnTo(cabinet, station, screen.page === "expert" ? "options" : "mode");
    }
  }
}

export function stepSelect(cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  if (screen.page === "mode" || screen.page === "help") stepModes(cabinet, station, screen);
  else stepOptions(cabinet, station, screen);
}
