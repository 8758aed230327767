import { Panel } from "../../controls/panel.ts";
import { canAfford, cheapestPrice, isFreePlay, reserve } from "../money/till.ts";
import { chime } from "../outputs.ts";
import { isBetweenPeople } from "../session/closing.ts";
import { beginPlay } from "../session/opening.ts";
import type { Cabinet, ResultScreen, Station } from "../state.ts";
import { askForInitials } from "./initials.ts";
import { beReady, canJoin, invitationFor, priceToEnter } from "./lobby.ts";
import { acceptInvitation, openSelect } from "./select.ts";
import { goIdle } from "./station.ts";

/** The rotate buttons may still be being hammered from the game. */
export const RESULT_GUARD_TICKS = 45;

/** What Start does at a result. The screen's hint and the press both go by this. */
export type Offer = "initials" | "next-rung" | "stay-on" | "join" | "again" | "choose" | "coin";

function mayStayOn(cabinet: Cabinet, station: Station, { play, seat }: ResultScreen): boolean {
  const won = isBetweenPeople(play) && play.winners.includes(seat);
  return won && !isFreePlay(cabinet) && station.streak <= cabinet.config.modes.versus.winnerStays;
}

export function offerAt(cabinet: Cabinet, station: Station, screen: ResultScreen): Offer {
  if (screen.placing?.initials === null) return "initials";
  if (screen.next !== null) return "next-rung";
  const { mode } = screen.play.match.setup;
  const offered = cabinet.config.modes.offered.includes(mode);
  // Before any invitation, or a third player could cost the winner a free match.
  if (offered && mayStayOn(cabinet, station, screen)) return "stay-on";
  const lobby = invitationFor(cabinet, station);
  if (lobby !== null && lobby.mode !== mode && canJoin(cabinet, station, lobby)) return "join";
  if (offered && canAfford(cabinet, station, priceToEnter(cabinet, mode))) return "again";
  return canAfford(cabinet, station, cheapestPrice(cabinet)) ? "choose" : "coin";
}

/** Whether Back ends the result: not while it holds a place in the tables or a match that is paid for. */
function canLeaveResult({ placing, next }: ResultScreen): boolean {
  return placing?.initials !== null && next === null;
}

function playAgain(cabinet: Cabinet, station: Station, price: number): void {
  reserve(cabinet, station, price);
  chime(cabinet, "confirm", station.index);
  beReady(cabinet, station);
}

function takeOffer(cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const offer = offerAt(cabinet, station, screen);
  const lobby = invitationFor(cabinet, station);
  if (offer === "initials") askForInitials(cabinet, station, screen);
  else if (offer === "next-rung") beginPlay(cabinet, screen.next!);
  else if (offer === "stay-on") playAgain(cabinet, station, 0);
  else if (offer === "join") acceptInvitation(cabinet, station, lobby!);
  else if (offer === "again") playAgain(cabinet, station, priceToEnter(cabinet, screen.play.match.setup.mode));
  else if (!openSelect(cabinet, station) && lobby === null) goIdle(cabinet, station);
}

export function stepResult(cabinet: Cabinet, station: Station, screen: ResultScreen): void {
  const outOfTime = --screen.ticksLeft <= 0;
  const mayLeave = canLeaveResult(screen);
  const backsOut = (station.pressed & Panel.back) !== 0 && cabinet.tick - station.since >= RESULT_GUARD_TICKS;
  if (station.pressed & Panel.start || (outOfTime && !mayLeave)) takeOffer(cabinet, station, screen);
  else if (mayLeave && (outOfTime || backsOut)) goIdle(cabinet, station);
}
