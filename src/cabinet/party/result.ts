import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { picked } from "../../games/kind.ts";
import { chime } from "../context.ts";
import { openContinue } from "../session/continue.ts";
import type { Session } from "../session/session.ts";
import { beginSession } from "../session/session.ts";
import { challenge, gameHeldBy } from "./challenge.ts";
import { askForInitials } from "./initials.ts";
import { joinMenu, menuToJoin, openMenu } from "./menu.ts";
import { friendsAt, isCounting, lastRival, offerAt } from "./offers.ts";
import { chooseMode } from "./select.ts";
import type { Menu, Party, ResultScreen, Station } from "./station.ts";
import { GUARD_TICKS, moveOn, refuse, showSession } from "./station.ts";

/** The rotate buttons may still be being hammered from the game. */
export const RESULT_GUARD_TICKS = 45;

/** What Hold does at a result, besides Start's offer. */
export function otherOffer(party: Party, station: Station, screen: ResultScreen): "continue" | "choose" | null {
  const { offer, session } = screen;
  const canAfford = party.till.canAfford(station.index, party.till.priceAt(station.index, session.match.setup.mode));
  if (offer === "join") return isCounting(party, screen) && canAfford ? "continue" : null;
  return offer === "continue" || offer === "again" || offer === "rematch" ? "choose" : null;
}

/** Whether Back ends the result: not while it holds a place in the tables or a match that is paid for. */
function canLeaveResult({ placing, next }: ResultScreen): boolean {
  return placing?.initials !== null && next === null;
}

function enterSession(party: Party, session: Session): void {
  beginSession(party.sessions, session);
  showSession(party, session);
}

/** A handicap and the like go back to their defaults after a game, which whoever had one should see. */
function hadOnceOption({ session: { kind, match, seats }, seat }: ResultScreen): boolean {
  const picks = kind.picksIn(match.setup, seat);
  const options = kind.options(match.setup.mode, seats.filter(({ cpu }) => cpu === null).length);
  return options.some((option) => option.once && picked(picks, option) !== picked(new Map(), option));
}

function openWithFriends(party: Party, station: Station, screen: ResultScreen, mode?: string): Menu {
  const friends = friendsAt(party, station, screen).filter((friend) => gameHeldBy(friend) === null);
  return Object.assign(openMenu(party, station, mode), { awaited: friends });
}

/** One press asks for the same game again. It waits for any friends who may want it too. */
function playAgain(party: Party, station: Station, screen: ResultScreen): void {
  const { mode } = screen.session.match.setup;
  const isReady = !hadOnceOption(screen);
  const waiting = screen.offer === "again" ? null : menuToJoin(party, station);
  station.hasFreeDuel = screen.offer === "stay-on";
  if (waiting !== null) {
    joinMenu(party, waiting, station, isReady && waiting.mode === mode);
    return;
  }
  const menu = openWithFriends(party, station, screen, mode);
  // A winner whose rival has gone waits at the list for the next.
  if (station.hasFreeDuel && menu.awaited.length === 0) menu.isUnasked = true;
  else chooseMode(party, menu, isReady ? [station] : []);
}

function choose(party: Party, station: Station, screen: ResultScreen): void {
  const menu = menuToJoin(party, station);
  if (menu !== null) joinMenu(party, menu, station);
  else
    Object.assign(openWithFriends(party, station, screen), {
      isUnasked: true,
      needsPause: screen.offer === "choose" && friendsAt(party, station, screen).length === 0,
    });
}

function continueGame(party: Party, station: Station, { session }: ResultScreen): void {
  party.till.reserve(station.index, party.till.priceAt(station.index, session.match.setup.mode));
  chime(party.context, "confirm", station.index);
  enterSession(party, openContinue(party.sessions, session));
}

function takeOffer(party: Party, station: Station, screen: ResultScreen, offer = screen.offer): void {
  if (offer === "initials") askForInitials(party, station, screen.placing!, screen);
  else if (offer === "next-match") enterSession(party, screen.next!);
  else if (offer === "pick-up" || offer === "closed") moveOn(party, station);
  else if (offer === "wait") refuse(party, station);
  else if (offer === "continue") continueGame(party, station, screen);
  else if (offer === "challenge") challenge(party, station, lastRival(party, station, screen)!);
  else if (offer === "join" || offer === "choose") choose(party, station, screen);
  else if (offer !== "coin") playAgain(party, station, screen);
  else {
    refuse(party, station);
    // Whoever may still pay to go on is not sent away for asking too soon.
    const hasReasonToStay =
      isCounting(party, screen) || menuToJoin(party, station) !== null || friendsAt(party, station, screen).length > 0;
    if (!hasReasonToStay) moveOn(party, station);
  }
}

export function stepResult(party: Party, station: Station, screen: ResultScreen): void {
  const { context } = party;
  const { pressed } = station;
  const offer = offerAt(party, station, screen);
  // A coin is no surprise to whoever put it in.
  if (offer !== screen.offer && screen.offer !== "coin") screen.offeredAt = context.tick;
  screen.offer = offer;
  // Whoever is made to wait must not lose their continue by it.
  const isTimed = offer !== "wait";
  const outOfTime = isTimed && --screen.ticksLeft <= 0;
  if (isTimed && screen.ticksLeft % TICKS_PER_SECOND === 0 && isCounting(party, screen))
    chime(context, "continue", station.index);
  const mayLeave = canLeaveResult(screen);
  const isSettled = context.tick - station.since >= RESULT_GUARD_TICKS;
  const other = pressed & Panel.hold && isSettled ? otherOffer(party, station, screen) : null;
  const confirms = (pressed & Panel.start) !== 0 && context.tick - screen.offeredAt >= GUARD_TICKS;
  if (confirms || (outOfTime && !mayLeave)) takeOffer(party, station, screen);
  else if (other !== null) takeOffer(party, station, screen, other);
  else if (mayLeave && (outOfTime || (pressed & Panel.back && isSettled))) moveOn(party, station);
}
