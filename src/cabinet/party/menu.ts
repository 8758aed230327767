import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf } from "../../games/index.ts";
import type { ModeId, Option } from "../../games/kind.ts";
import { chime } from "../context.ts";
import { removeSession } from "../session/closing.ts";
import { holdShares, modesFor, payableMode, sharesOf } from "./prices.ts";
import type { Menu, Party, SelectScreen, Station } from "./station.ts";
import { choosingLeft, moveOn, show } from "./station.ts";

// A menu's members coming and going, and its pages turning.

/** The whole party's options first, and then those that each sets for themselves. */
export function optionsOf({ mode, members }: Menu): Option[] {
  const options = kindOf(mode).options(mode, members.length);
  return [...options.filter(({ scope }) => scope === "party"), ...options.filter(({ scope }) => scope === "player")];
}

export function isReady({ screen }: Station): boolean {
  return screen.name !== "select" || screen.isReady;
}

/** In a party the cursor starts on a player's own options, so that fiddling changes nobody else's game. */
function selectScreen(menu: Menu, ready: boolean): SelectScreen {
  const firstOwn = optionsOf(menu).findIndex(({ scope }) => scope === "player");
  return { name: "select", row: menu.members.length > 1 ? Math.max(0, firstOwn) : 0, isExpert: false, isReady: ready };
}

/** Any countdown is called off. Those in `ready` have nothing more to set among the options. */
export function turnTo(party: Party, menu: Menu, page: Menu["page"], ready: readonly Station[] = []): void {
  const { context, sessions } = party;
  if (menu.session !== null) removeSession(sessions, menu.session);
  if (menu.rival !== null && page !== "challenge") {
    menu.rival.challenge = null;
    menu.rival = null;
  }
  const pageTicks = context.config.cabinet.selectSeconds * TICKS_PER_SECOND;
  if (page !== "challenge") menu.ticksLeft = Math.min(pageTicks, choosingLeft(party, menu.members[0]!));
  Object.assign(menu, { page, session: null, since: context.tick, isOnApart: false });
  const asksNothing = page === "options" && optionsOf(menu).length === 0;
  for (const member of menu.members) show(party, member, selectScreen(menu, asksNothing || ready.includes(member)));
}

function seat(menu: Menu, station: Station): void {
  menu.members.push(station);
  station.menu = menu;
}

/** Holds the price of the mode if all can pay it, and else at least a game of the newcomer's own. */
function holdForNewcomer(party: Party, menu: Menu, station: Station): void {
  if (holdShares(party, menu.members, menu.mode).length > 0)
    party.till.reserve(station.index, party.till.cheapestAt(station.index));
}

/** A new menu for one, at the list of modes. */
export function openMenu(party: Party, station: Station, mode: ModeId = modesFor(party, 1)[0]!): Menu {
  const menu: Menu = {
    members: [],
    page: "mode",
    mode,
    isOnApart: false,
    since: 0,
    ticksLeft: 0,
    isUnasked: false,
    needsPause: false,
    awaited: [],
    rival: null,
    session: null,
    demo: null,
  };
  party.menus.push(menu);
  seat(menu, station);
  if (!station.hasFreeDuel) party.till.reserve(station.index, party.till.cheapestAt(station.index));
  turnTo(party, menu, "mode");
  return menu;
}

export function canPlayAlone({ till }: Party, { index }: Station): boolean {
  return till.canAfford(index, till.cheapestAt(index));
}

function hasRoom(party: Party, { members, page, mode }: Menu): boolean {
  if (choosingLeft(party, members[0]!) === 0) return false;
  // A challenge needs a seat for its rival too.
  return page === "challenge"
    ? kindOf(mode).seats.max > members.length + 1
    : modesFor(party, members.length + 1).length > 0;
}

/** The menu that Start would join, at a station that is not at one. */
export function menuToJoin(party: Party, station: Station): Menu | null {
  if (party.menus.length === 0) return null;
  const open = party.menus.filter((menu) => hasRoom(party, menu));
  const waiting = open.find(({ awaited }) => awaited.includes(station));
  if (waiting !== undefined || station.isApart) return waiting ?? null;
  return open.find(({ members, rival }) => rival !== station && !members.some(({ isApart }) => isApart)) ?? null;
}

/** The mode that a menu would be on with one more member. */
function modeWith(party: Party, menu: Menu, station: Station): ModeId {
  const members = [...menu.members, station];
  if (menu.page === "challenge") return menu.mode;
  return payableMode(party, members, menu.mode) ?? modesFor(party, members.length)[0]!;
}

/** What a station would pay to join, or null if it has not the credits. */
export function priceToJoin(party: Party, menu: Menu, station: Station): number | null {
  const { owed, short } = sharesOf(party, [...menu.members, station], modeWith(party, menu, station));
  if (!short.includes(station)) return owed.at(-1)!;
  return menu.page !== "challenge" && canPlayAlone(party, station) ? party.till.cheapestAt(station.index) : null;
}

/** The party stays on its page if its mode suits the newcomer. Otherwise it goes back to the list, at one that does. */
export function joinMenu(party: Party, menu: Menu, station: Station, ready = false): void {
  const mode = modeWith(party, menu, station);
  const wereReady = menu.members.filter(isReady);
  const page = mode !== menu.mode ? "mode" : menu.page === "countdown" ? "options" : menu.page;
  seat(menu, station);
  menu.mode = mode;
  menu.isUnasked = false;
  menu.needsPause = false;
  menu.awaited = menu.awaited.filter((other) => other !== station);
  for (const member of menu.members) member.isApart = false;
  holdForNewcomer(party, menu, station);
  turnTo(party, menu, page, page !== "options" ? [] : ready ? [...wereReady, station] : wereReady);
  chime(party.context, "challenger", station.index);
}

export function closeMenu(party: Party, menu: Menu): void {
  party.menus.splice(party.menus.indexOf(menu), 1);
  if (menu.rival !== null) menu.rival.challenge = null;
  for (const member of menu.members) member.menu = null;
}

/** Whoever is left alone chooses afresh, so that a press meant for a friend's game never buys one against the CPU. */
export function leaveAlone(party: Party, menu: Menu): void {
  const last = menu.members[0]!;
  if (last.setAside !== null) {
    closeMenu(party, menu);
    if (menu.session !== null) removeSession(party.sessions, menu.session);
    moveOn(party, last);
    return;
  }
  menu.mode = modesFor(party, 1)[0]!;
  menu.isUnasked = true;
  menu.needsPause = true;
  turnTo(party, menu, "mode");
}

/** Takes a station out of its menu, if it is at one. The caller gives it somewhere to go. */
export function leaveMenu(party: Party, station: Station): void {
  const { menu } = station;
  if (menu === null) return;
  const { members, page } = menu;
  station.menu = null;
  party.till.release(station.index);
  members.splice(members.indexOf(station), 1);
  if (members.length === 0) {
    if (menu.session !== null) removeSession(party.sessions, menu.session);
    closeMenu(party, menu);
    return;
  }
  holdShares(party, members, menu.mode);
  if (members.length === 1 && page !== "challenge" && menu.awaited.length === 0) leaveAlone(party, menu);
  else turnTo(party, menu, page === "countdown" ? "options" : page, members.filter(isReady));
}

/** Gives each member a menu of their own, and one who had set a game aside that game. */
export function playApart(party: Party, menu: Menu): void {
  closeMenu(party, menu);
  for (const member of menu.members) party.till.release(member.index);
  for (const member of menu.members) {
    member.hasFreeDuel = false;
    member.isApart = true;
    if (member.setAside === null && canPlayAlone(party, member)) openMenu(party, member);
    else moveOn(party, member);
  }
}
