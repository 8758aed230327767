import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, fault, toast } from "../context.ts";
import { nameScore } from "../scores.ts";
import { abandon, refundSession } from "../session/closing.ts";
import { pause } from "../session/pause.ts";
import { followSessions, stepGameScreen } from "./game.ts";
import { firstInitials, stepInitials } from "./initials.ts";
import { canJoin, invitationFor, leaveLobby, stepLobbies } from "./lobby.ts";
import { stepResult } from "./result.ts";
import { acceptInvitation, backOutOfLobby, openSelect, stepSelect } from "./select.ts";
import type { Party, Station } from "./station.ts";
import { createStation, goIdle, nextMatchAt } from "./station.ts";

/** A station that has been idle this long has a new player, with all their time to choose. */
const NEW_PLAYER_TICKS = 10 * TICKS_PER_SECOND;

function nameUnnamedScore({ sessions }: Party, station: Station): void {
  const { screen } = station;
  const outcome = screen.name === "game" ? screen.session.seats[screen.seat]!.outcome : screen;
  const placing = outcome !== null && "placing" in outcome ? outcome.placing : null;
  if (placing?.initials === null) nameScore(sessions.scores, placing, firstInitials(station));
}

/** Sends a station back to attract from wherever it is, and gives back whatever it has paid for and not had. */
function dismiss(party: Party, station: Station): void {
  const { screen } = station;
  const next = nextMatchAt(station);
  if (next !== null) refundSession(party.sessions, next);
  nameUnnamedScore(party, station);
  if (screen.name === "game") abandon(party.sessions, screen.session);
  leaveLobby(party, station);
  goIdle(party, station);
  followSessions(party);
}

/** Dismisses those who are still choosing, since prices and modes may be about to change under them. */
export function dismissChoosers(party: Party): void {
  for (const station of party.stations) {
    if (["attract", "select", "lobby"].includes(station.screen.name)) dismiss(party, station);
  }
}

/** Adds or takes away stations, to as many as the config has. */
export function fitStations(party: Party): void {
  const { stations } = party;
  const { config } = party.context;
  while (stations.length > config.cabinet.stations) {
    dismiss(party, stations.at(-1)!);
    stations.pop();
  }
  while (stations.length < config.cabinet.stations) stations.push(createStation(stations.length, config));
}

export function noteStick(party: Party, index: number, connected: boolean): void {
  const { context } = party;
  const station = party.stations[index];
  if (station === undefined || station.hasStick === connected) return;
  const { screen } = station;
  const { toasts } = context.phrases;
  station.hasStick = connected;
  toast(context, (connected ? toasts.stickConnected : toasts.stickUnplugged)(index + 1));
  if (screen.name === "game") screen.session.seats[screen.seat]!.stickLost = !connected;
  if (connected) return;
  fault(context, "stick-unplugged", `The stick of station ${index + 1} was unplugged.`);
  if (screen.name === "game") pause(party.sessions, screen.session, "unplugged");
  // Or the timer would spend the credit on a game that nobody can play.
  else if (screen.name === "select" || screen.name === "lobby") dismiss(party, station);
}

function stepIdle(party: Party, station: Station): void {
  if (party.context.tick - station.since >= NEW_PLAYER_TICKS) station.choosingTicks = 0;
  if ((station.pressed & Panel.start) === 0) return;
  const lobby = invitationFor(party, station);
  if (lobby !== null && canJoin(party, station, lobby)) acceptInvitation(party, station, lobby);
  else if (openSelect(party, station)) chime(party.context, "confirm", station.index);
}

function stepStation(party: Party, station: Station): void {
  const { screen, lobby } = station;
  // A challenger who waits for a game to end is holding nobody up.
  if (screen.name === "select" || (lobby !== null && lobby.ticksLeft !== null)) station.choosingTicks++;
  if (screen.name === "attract") stepIdle(party, station);
  else if (screen.name === "select") stepSelect(party, station, screen);
  else if (screen.name === "game") stepGameScreen(party, station, screen);
  else if (screen.name === "result") stepResult(party, station, screen);
  else if (screen.name === "initials") stepInitials(party, station, screen);
  else if (station.pressed & Panel.back) backOutOfLobby(party, station);
}

/** An error sends away only the station that it came from, and costs it no credit. */
export function stepParty(party: Party): void {
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    try {
      stepStation(party, station);
    } catch (error) {
      fault(party.context, "screen-error", `${station.screen.name}: ${error}`);
      dismiss(party, station);
    }
  }
  stepLobbies(party);
}

const isIdle = ({ screen }: Station): boolean => screen.name === "attract";

export function isNobodyThere({ stations }: Party): boolean {
  return stations.every(isIdle);
}
