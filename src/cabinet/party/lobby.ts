import type { ModeId } from "../../config/sections/modes.ts";
import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { canAfford, priceOf } from "../money/till.ts";
import { chime } from "../outputs.ts";
import { startGame } from "../session/opening.ts";
import type { Cabinet, Lobby, Station } from "../state.ts";
import { show } from "./station.ts";

const SEATS = { versus: 2, tower: 4 };
/** A Start that was meant for the page before must not shut a friend out. */
const LOBBY_GUARD_TICKS = 45;
/** Joining a table has no page of options, so one who meant to play something else has this long to leave. */
export const SECOND_THOUGHTS_TICKS = 3 * TICKS_PER_SECOND;

function hasRoom(lobby: Lobby): boolean {
  return lobby.members.length < SEATS[lobby.mode];
}

/** In a game, or held by one: at its initials, or between two rungs of the ladder. */
function isBusy({ screen }: Station): boolean {
  if (screen.name !== "result") return screen.name === "game" || screen.name === "initials";
  return screen.next !== null || screen.placing?.initials === null;
}

export function openLobbyFor(cabinet: Cabinet, mode: ModeId): Lobby | null {
  return cabinet.lobbies.find((lobby) => lobby.mode === mode && hasRoom(lobby)) ?? null;
}

/** The lobby that Start would join, at a station that is idle or looking at its result. */
export function invitationFor(cabinet: Cabinet, station: Station): Lobby | null {
  const { name } = station.screen;
  if (cabinet.lobbies.length === 0 || (name !== "attract" && name !== "result") || isBusy(station)) return null;
  const again = name === "result" ? openLobbyFor(cabinet, station.choices.mode) : null;
  const affordable = cabinet.lobbies.find((lobby) => hasRoom(lobby) && canJoin(cabinet, station, lobby));
  return again ?? affordable ?? cabinet.lobbies.find(hasRoom) ?? null;
}

/** What the next to join pays. With two players on one credit, each who paid covers one more. */
export function seatPrice(cabinet: Cabinet, { mode, members }: Lobby): number {
  const paying = members.filter(({ reserved }) => reserved > 0).length;
  return cabinet.config.coins.twoPlayersOneCredit && 2 * paying > members.length ? 0 : priceOf(cabinet, mode);
}

/** What a mode costs now: a seat in its lobby, if others are waiting there. */
export function priceToEnter(cabinet: Cabinet, mode: ModeId): number {
  const lobby = cabinet.lobbies.length === 0 ? null : openLobbyFor(cabinet, mode);
  return lobby === null ? priceOf(cabinet, mode) : seatPrice(cabinet, lobby);
}

export function canJoin(cabinet: Cabinet, station: Station, lobby: Lobby): boolean {
  return canAfford(cabinet, station, seatPrice(cabinet, lobby));
}

export function joinLobby(cabinet: Cabinet, station: Station, lobby: Lobby): void {
  lobby.members.push(station);
  station.lobby = lobby;
  station.choices.mode = lobby.mode;
  chime(cabinet, "challenger", station.index);
}

/** Anyone may leave who has neither set the table for later members nor paid for one of them. */
export function canLeave(station: Station): boolean {
  const { members } = station.lobby!;
  const place = members.indexOf(station);
  return place === members.length - 1 || (place > 0 && members.every(({ reserved }) => reserved === station.reserved));
}

export function leaveLobby(cabinet: Cabinet, station: Station): void {
  const { lobby } = station;
  if (lobby === null) return;
  station.lobby = null;
  lobby.members.splice(lobby.members.indexOf(station), 1);
  if (lobby.members.length === 0) cabinet.lobbies.splice(cabinet.lobbies.indexOf(lobby), 1);
}

/** The station has chosen and set its price aside. Its game begins, or it waits for other players. */
export function beReady(cabinet: Cabinet, station: Station): void {
  const { mode } = station.choices;
  if (mode !== "versus" && mode !== "tower") {
    startGame(cabinet, [station]);
    return;
  }
  if (station.lobby === null) {
    let lobby = openLobbyFor(cabinet, mode);
    if (lobby === null) {
      lobby = { mode, members: [], ticksLeft: null };
      cabinet.lobbies.push(lobby);
    } else station.reserved = Math.min(station.reserved, seatPrice(cabinet, lobby));
    joinLobby(cabinet, station, lobby);
  }
  show(cabinet, station, { name: "lobby" });
}

function isTimeToStart(cabinet: Cabinet, lobby: Lobby): boolean {
  const outsiders = cabinet.stations.filter((station) => station.lobby !== lobby);
  const someoneCouldJoin = outsiders.some((station) => !isBusy(station));
  const inviteTicks = cabinet.config.cabinet.inviteSeconds * TICKS_PER_SECOND;
  lobby.ticksLeft = someoneCouldJoin ? Math.max(0, (lobby.ticksLeft ?? inviteTicks) - 1) : null;
  if (lobby.members.some(({ screen }) => screen.name !== "lobby")) return false;
  const opener = lobby.members[0]!;
  const hurried = (opener.pressed & Panel.start) !== 0 && cabinet.tick - opener.since >= LOBBY_GUARD_TICKS;
  const newest = lobby.members.at(-1)!;
  const justJoined = lobby.mode === "tower" && newest !== opener && cabinet.tick - newest.since < SECOND_THOUGHTS_TICKS;
  if (justJoined && !hurried) return false;
  const waitsAsChallenger = lobby.mode === "versus" && outsiders.length > 0;
  return !hasRoom(lobby) || hurried || lobby.ticksLeft === 0 || (!someoneCouldJoin && !waitsAsChallenger);
}

export function stepLobbies(cabinet: Cabinet): void {
  for (let index = cabinet.lobbies.length - 1; index >= 0; index--) {
    const lobby = cabinet.lobbies[index]!;
    if (!isTimeToStart(cabinet, lobby)) continue;
    const members = [...lobby.members];
    for (const member of members) leaveLobby(cabinet, member);
    startGame(cabinet, members);
  }
}
