import { houseRules } from "../../config/house-rules.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { CONTINUE_TICKS, canContinue } from "../session/continue.ts";
import { isDuelOfPeople } from "../session/session.ts";
import { canChallenge, gameHeldBy, rivalFor } from "./challenge.ts";
import { canPlayAlone, menuToJoin, priceToJoin } from "./menu.ts";
import type { Offer, Party, ResultScreen, Station } from "./station.ts";
import { isAtResult, show, whyNoNewGames } from "./station.ts";

// What a result offers, and for how long.

/** A result that leads on to initials shows only this long by itself. */
const GLANCE_TICKS = 6 * TICKS_PER_SECOND;

export function mayStayOn(party: Party, station: Station, { session, seat }: ResultScreen): boolean {
  if (party.till.isFreeAt(station.index) || !isDuelOfPeople(session) || !session.winners.includes(seat)) return false;
  const { settings } = houseRules(party.context.config, session.kind, false);
  return station.streak <= session.kind.duel!.freeRematches(settings);
}

/** The others from a result's game who are still at theirs, or at their initials. */
export function friendsAt(party: Party, station: Station, { session }: ResultScreen): Station[] {
  return party.stations.filter((other) => {
    const { screen } = other;
    const theirs = screen.name === "initials" ? screen.result : screen;
    return other !== station && theirs !== null && "session" in theirs && theirs.session === session;
  });
}

/** Whether the ten-second count is running. */
export function isCounting(party: Party, { session, seat, placing }: ResultScreen): boolean {
  return placing?.initials !== null && canContinue(party.sessions, session, seat);
}

/** The player whom a challenger has just played, while that player has a game to go back to. */
export function lastRival(party: Party, station: Station, { session }: ResultScreen): Station | null {
  const rival = rivalFor(party, station);
  return rival !== null && session.opened.stations.includes(rival.index) ? rival : null;
}

export function offerAt(party: Party, station: Station, screen: ResultScreen): Offer {
  const { till, context } = party;
  const { session, placing, next } = screen;
  if (placing?.initials === null) return "initials";
  if (next !== null) return "next-match";
  if (station.setAside !== null) return "pick-up";
  const barred = whyNoNewGames(party);
  if (barred !== null) return barred;
  const { mode } = session.match.setup;
  const isOffered = context.config.modes.offered.includes(mode);
  const canAfford = isOffered && till.canAfford(station.index, till.priceAt(station.index, mode));
  const hadFriends = session.opened.stations.filter((other) => other !== null).length > 1;
  const menu = menuToJoin(party, station);
  if (lastRival(party, station, screen) !== null && canChallenge(party, station)) return "challenge";
  if (isOffered && mayStayOn(party, station, screen)) return "stay-on";
  // Under the count, Start must mean what the screen asks. Only a challenger who was already waiting comes first.
  if (canAfford && isCounting(party, screen) && !menu?.awaited.includes(station)) return "continue";
  if (menu !== null && priceToJoin(party, menu, station) !== null)
    return hadFriends && menu.mode === mode && menu.page === "options" ? "rematch" : "join";
  if (canAfford && !hadFriends) return "again";
  if (
    canAfford &&
    friendsAt(party, station, screen).some((friend) => isAtResult(friend) && gameHeldBy(friend) === null)
  )
    return "rematch";
  return canPlayAlone(party, station) ? "choose" : "coin";
}

/** As a result comes up, and again for each coin. */
export function restartTimer(party: Party, screen: ResultScreen): void {
  const ticks = party.context.config.cabinet.resultSeconds * TICKS_PER_SECOND;
  if (screen.placing?.initials === null) screen.ticksLeft = Math.min(ticks, GLANCE_TICKS);
  else screen.ticksLeft = isCounting(party, screen) ? CONTINUE_TICKS : ticks;
}

export function showResult(party: Party, station: Station, screen: ResultScreen): void {
  show(party, station, screen);
  restartTimer(party, screen);
  screen.offer = offerAt(party, station, screen);
  screen.offeredAt = party.context.tick;
}
