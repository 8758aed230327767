import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, fault, toast } from "../context.ts";
import { nameScore } from "../scores.ts";
import { abandon, refundSession } from "../session/closing.ts";
import { pause } from "../session/pause.ts";
import { canChallenge, challenge, duelMode, rivalFor, stepChallenge, withdraw } from "./challenge.ts";
import { followSessions, stepGameScreen } from "./game.ts";
import { firstInitials, stepInitials } from "./initials.ts";
import { canPlayAlone, joinMenu, leaveMenu, menuToJoin, openMenu, priceToJoin } from "./menu.ts";
import { restartTimer } from "./offers.ts";
import { stepResult } from "./result.ts";
import { isWaiting, stepMenu, stepSelect } from "./select.ts";
import { bookIfOverdue } from "./start.ts";
import type { Menu, NoNewGames, Party, Station } from "./station.ts";
import { createStation, moveOn, nextMatchAt, refuse, whyNoNewGames } from "./station.ts";

/** What Start would do at an idle station, and the credits that it would take. */
export interface WayIn {
  readonly way: "join" | "challenge" | "play" | NoNewGames;
  readonly price: number;
  readonly canAfford: boolean;
}

/** A station that has been idle this long has a new player, with all their time to choose. */
const NEW_PLAYER_TICKS = 10 * TICKS_PER_SECOND;

function nameUnnamedScore({ sessions }: Party, station: Station): void {
  const { screen } = station;
  const outcome = screen.name === "game" ? screen.session.seats[screen.seat]!.outcome : screen;
  const placing = outcome !== null && "placing" in outcome ? outcome.placing : null;
  if (placing?.initials === null) nameScore(sessions.scores, placing, firstInitials(station));
}

/** Sends a station away from wherever it is, and gives back whatever it has paid for and not had. */
function dismiss(party: Party, station: Station): void {
  const { screen } = station;
  const next = nextMatchAt(station);
  if (next !== null) refundSession(party.sessions, next);
  nameUnnamedScore(party, station);
  if (screen.name === "game" && station.menu === null) abandon(party.sessions, screen.session);
  leaveMenu(party, station);
  moveOn(party, station);
  followSessions(party);
}

/** Dismisses those who are still choosing, since prices and modes may be about to change under them. */
export function dismissChoosers(party: Party): void {
  for (const station of party.stations) {
    if (station.screen.name === "attract" || station.menu !== null) dismiss(party, station);
  }
}

/** Adds or takes away stations, to as many as the config has. */
export function fitStations(party: Party): void {
  const { stations } = party;
  const { config } = party.context;
  while (stations.length > config.cabinet.stations) {
    // Twice, if it has a game set aside.
    do dismiss(party, stations.at(-1)!);
    while (!isIdle(stations.at(-1)!));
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
  for (const seat of station.setAside?.seats ?? []) if (seat.station === index) seat.stickLost = !connected;
  if (connected) return;
  fault(context, "stick-unplugged", `The stick of station ${index + 1} was unplugged.`);
  bookIfOverdue(party, station);
  // Or the timer would spend the credit on a game that nobody can play.
  if (station.menu !== null) dismiss(party, station);
  else if (station.screen === screen && screen.name === "game") pause(party.sessions, screen.session, "unplugged");
}

/** Whoever is finding another coin has the whole count again. */
export function noteCoin(party: Party): void {
  for (const { screen } of party.stations) if (screen.name === "result") restartTimer(party, screen);
}

export function wayIn(party: Party, station: Station): WayIn {
  const { till } = party;
  const barred = whyNoNewGames(party);
  if (barred !== null) return { way: barred, price: 0, canAfford: false };
  const menu = menuToJoin(party, station);
  if (menu !== null) {
    const price = priceToJoin(party, menu, station);
    return { way: "join", price: price ?? till.cheapestAt(station.index), canAfford: price !== null };
  }
  const canAfford = canPlayAlone(party, station);
  if (rivalFor(party, station) !== null && canAfford === canChallenge(party, station))
    return { way: "challenge", price: till.priceAt(station.index, duelMode(party)!), canAfford };
  return { way: "play", price: till.cheapestAt(station.index), canAfford };
}

function stepIdle(party: Party, station: Station): void {
  if (party.context.tick - station.since >= NEW_PLAYER_TICKS) station.choosingTicks = 0;
  if ((station.pressed & Panel.start) === 0) return;
  party.till.prices.quote(station.index);
  const { way, canAfford } = wayIn(party, station);
  if (!canAfford) refuse(party, station);
  else if (way === "join") joinMenu(party, menuToJoin(party, station)!, station);
  else if (way === "challenge") challenge(party, station, rivalFor(party, station)!);
  else {
    openMenu(party, station);
    chime(party.context, "confirm", station.index);
  }
}

function stepStation(party: Party, station: Station): void {
  const { screen, menu } = station;
  // A challenger holds nobody up, and nor does one who waits for a friend.
  if (menu !== null && menu.page !== "challenge" && !isWaiting(menu)) station.choosingTicks++;
  if (screen.name === "attract") stepIdle(party, station);
  else if (screen.name === "game") stepGameScreen(party, station, screen);
  else if (screen.name === "result") stepResult(party, station, screen);
  else if (screen.name === "initials") stepInitials(party, station, screen);
  else if (menu!.page !== "challenge") stepSelect(party, menu!, station, screen);
  else if (station.pressed & Panel.back) withdraw(party, station);
}

function stepMenuPage(party: Party, menu: Menu): void {
  try {
    if (menu.rival !== null) stepChallenge(party, menu, menu.rival);
    else if (menu.page !== "countdown") stepMenu(party, menu);
  } catch (error) {
    fault(party.context, "screen-error", `select: ${error}`);
    for (const member of [...menu.members]) if (member.menu === menu) dismiss(party, member);
  }
}

/** An error sends away only the station that it came from, and costs it no credit. */
export function stepParty(party: Party): void {
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    const starts = (station.pressed & Panel.start) !== 0;
    try {
      stepStation(party, station);
      if (starts) station.startedAt = party.context.tick;
    } catch (error) {
      fault(party.context, "screen-error", `${station.screen.name}: ${error}`);
      dismiss(party, station);
    }
  }
  for (let index = party.menus.length - 1; index >= 0; index--) {
    const menu = party.menus[index];
    if (menu !== undefined) stepMenuPage(party, menu);
  }
}

const isIdle = ({ screen }: Station): boolean => screen.name === "attract";

export function isNobodyThere({ stations }: Party): boolean {
  return stations.every(isIdle);
}
