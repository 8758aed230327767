import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf } from "../../games/index.ts";
import type { ModeId, Option } from "../../games/kind.ts";
import { chime, toast } from "../context.ts";
import { startGame } from "./game.ts";
import type { Lobby, Party, Station } from "./station.ts";
import { choosingLeft, goIdle, reserve, show } from "./station.ts";

/** A Start that was meant for the page before must not shut a friend out. */
const LOBBY_GUARD_TICKS = 45;
/** Where joining has no page of options, one who meant to play something else has this long to leave. */
export const SECOND_THOUGHTS_TICKS = 3 * TICKS_PER_SECOND;

function hasRoom(lobby: Lobby): boolean {
  return lobby.members.length < lobby.kind.seats.max;
}

/** In a game, or held by one: at its initials, or between two rungs of the ladder. */
function isBusy({ screen }: Station): boolean {
  if (screen.name !== "result") return screen.name === "game" || screen.name === "initials";
  return screen.next !== null || screen.placing?.initials === null;
}

/** The options of the mode that a station has chosen. One who joins a lobby is asked only for their own. */
export function optionsFor({ choices: { mode }, lobby }: Station): readonly Option[] {
  return kindOf(mode)
    .options(mode, 1)
    .filter(({ scope }) => lobby === null || scope === "player");
}

export function openLobbyFor(party: Party, mode: ModeId): Lobby | null {
  return party.lobbies.find((lobby) => lobby.mode === mode && hasRoom(lobby)) ?? null;
}

/** The lobby that Start would join, at a station that is idle or looking at its result. */
export function invitationFor(party: Party, station: Station): Lobby | null {
  const { name } = station.screen;
  if (party.lobbies.length === 0 || (name !== "attract" && name !== "result") || isBusy(station)) return null;
  const again = name === "result" ? openLobbyFor(party, station.choices.mode) : null;
  const affordable = party.lobbies.find((lobby) => hasRoom(lobby) && canJoin(party, station, lobby));
  return again ?? affordable ?? party.lobbies.find(hasRoom) ?? null;
}

/** What the next to join pays. With two players on one credit, each who paid covers one more. */
export function seatPrice(party: Party, { mode, members }: Lobby): number {
  const paying = members.filter(({ index }) => party.till.reservedAt(index) > 0).length;
  return party.context.config.coins.twoPlayersOneCredit && 2 * paying > members.length ? 0 : party.till.priceOf(mode);
}

/** What a mode costs now: a seat in its lobby, if others are waiting there. */
export function priceToEnter(party: Party, mode: ModeId): number {
  const lobby = party.lobbies.length === 0 ? null : openLobbyFor(party, mode);
  return lobby === null ? party.till.priceOf(mode) : seatPrice(party, lobby);
}

export function canJoin(party: Party, station: Station, lobby: Lobby): boolean {
  return party.till.canAfford(station.index, seatPrice(party, lobby));
}

export function joinLobby(party: Party, station: Station, lobby: Lobby): void {
  lobby.members.push(station);
  station.lobby = lobby;
  station.choices.mode = lobby.mode;
  chime(party.context, "challenger", station.index);
}

/** Anyone may leave who has neither set the options for later members nor paid for one of them. */
export function canLeave({ till }: Party, station: Station): boolean {
  const { members } = station.lobby!;
  const place = members.indexOf(station);
  return (
    place === members.length - 1 ||
    (place > 0 && members.every(({ index }) => till.reservedAt(index) === till.reservedAt(station.index)))
  );
}

export function leaveLobby(party: Party, station: Station): void {
  const { lobby } = station;
  if (lobby === null) return;
  station.lobby = null;
  lobby.members.splice(lobby.members.indexOf(station), 1);
  if (lobby.members.length === 0) party.lobbies.splice(party.lobbies.indexOf(lobby), 1);
}

/**
 * Sets aside what each player owes now, since others may have come or gone, or a credit been spent, since they chose.
 * Whoever cannot pay is turned away, and it then gives false.
 */
function priceSeats(party: Party, members: readonly Station[]): boolean {
  const { context, till } = party;
  const price = till.priceOf(members[0]!.choices.mode);
  const readiness = ({ index }: Station): number =>
    Number(till.reservedAt(index) > 0) + Number(till.canAfford(index, price));
  let covered = 0;
  let allPaid = true;
  for (const station of members.toSorted((one, other) => readiness(other) - readiness(one))) {
    if (station.seatIsFree) till.release(station.index);
    else if (covered > 0) {
      covered--;
      till.release(station.index);
    } else if (reserve(party, station, price)) covered += Number(context.config.coins.twoPlayersOneCredit);
    else {
      allPaid = false;
      toast(context, context.phrases.toasts.creditNeeded(station.index + 1));
      leaveLobby(party, station);
      goIdle(party, station);
    }
  }
  return allPaid;
}

/** The station has chosen and set its price aside. Its game begins, or it waits for other players. */
export function beReady(party: Party, station: Station): void {
  const { mode } = station.choices;
  const kind = kindOf(mode);
  if (kind.seats.max === 1) {
    if (priceSeats(party, [station])) startGame(party, [station]);
    return;
  }
  if (station.lobby === null) {
    let lobby = openLobbyFor(party, mode);
    if (lobby === null) {
      lobby = { mode, kind, members: [], ticksLeft: null };
      party.lobbies.push(lobby);
    } else party.till.reserve(station.index, Math.min(party.till.reservedAt(station.index), seatPrice(party, lobby)));
    joinLobby(party, station, lobby);
  }
  show(party, station, { name: "lobby" });
}

function isTimeToStart(party: Party, lobby: Lobby): boolean {
  const outsiders = party.stations.filter((station) => station.lobby !== lobby);
  const someoneCouldJoin = outsiders.some((station) => !isBusy(station));
  const opener = lobby.members[0]!;
  const inviteTicks = Math.min(
    party.context.config.cabinet.inviteSeconds * TICKS_PER_SECOND,
    choosingLeft(party, opener),
  );
  lobby.ticksLeft = someoneCouldJoin ? Math.max(0, (lobby.ticksLeft ?? inviteTicks) - 1) : null;
  if (lobby.members.some(({ screen }) => screen.name !== "lobby")) return false;
  const hurried = (opener.pressed & Panel.start) !== 0 && party.context.tick - opener.since >= LOBBY_GUARD_TICKS;
  const newest = lobby.members.at(-1)!;
  const justJoined =
    newest !== opener && optionsFor(newest).length === 0 && party.context.tick - newest.since < SECOND_THOUGHTS_TICKS;
  if (justJoined && !hurried && choosingLeft(party, newest) > 0) return false;
  const waitsAsChallenger = lobby.kind.duel !== undefined && outsiders.length > 0;
  return !hasRoom(lobby) || hurried || lobby.ticksLeft === 0 || (!someoneCouldJoin && !waitsAsChallenger);
}

export function stepLobbies(party: Party): void {
  for (let index = party.lobbies.length - 1; index >= 0; index--) {
    const lobby = party.lobbies[index]!;
    if (!isTimeToStart(party, lobby)) continue;
    const members = [...lobby.members];
    if (!priceSeats(party, members)) continue;
    for (const member of members) leaveLobby(party, member);
    startGame(party, members);
  }
}
