import { houseRules } from "../../config/house-rules.ts";
import { Panel } from "../../controls/panel.ts";
import { chime } from "../context.ts";
import { isDuelOfPeople } from "../session/session.ts";
import { enterSession } from "./game.ts";
import { askForInitials } from "./initials.ts";
import { beReady, canJoin, invitationFor, priceToEnter } from "./lobby.ts";
import { acceptInvitation, openSelect } from "./select.ts";
import type { Party, ResultScreen, Station } from "./station.ts";
import { goIdle, reserve } from "./station.ts";

/** The rotate buttons may still be being hammered from the game. */
export const RESULT_GUARD_TICKS = 45;

/** What Start does at a result. The screen's hint and the press both go by this. */
export type Offer = "initials" | "next-match" | "stay-on" | "join" | "again" | "choose" | "coin";

function mayStayOn(party: Party, station: Station, { session, seat }: ResultScreen): boolean {
  if (party.till.isFreePlay || !isDuelOfPeople(session) || !session.winners.includes(seat)) return false;
  const { settings } = houseRules(party.context.config, session.kind, false);
  return station.streak <= session.kind.duel!.freeRematches(settings);
}

export function offerAt(party: Party, station: Station, screen: ResultScreen): Offer {
  if (screen.placing?.initials === null) return "initials";
  if (screen.next !== null) return "next-match";
  const { mode } = screen.session.match.setup;
  const offered = party.context.config.modes.offered.includes(mode);
  // Before any invitation, or a third player could cost the winner a free match.
  if (offered && mayStayOn(party, station, screen)) return "stay-on";
  const lobby = invitationFor(party, station);
  if (lobby !== null && lobby.mode !== mode && canJoin(party, station, lobby)) return "join";
  if (offered && party.till.canAfford(station.index, priceToEnter(party, mode))) return "again";
  return party.till.canAfford(station.index, party.till.cheapestPrice) ? "choose" : "coin";
}

/** Whether Back ends the result: not while it holds a place in the tables or a match that is paid for. */
function canLeaveResult({ placing, next }: ResultScreen): boolean {
  return placing?.initials !== null && next === null;
}

function playAgain(party: Party, station: Station, staysOn: boolean): void {
  reserve(party, station, staysOn ? 0 : priceToEnter(party, station.choices.mode));
  station.seatIsFree ||= staysOn;
  chime(party.context, "confirm", station.index);
  beReady(party, station);
}

function takeOffer(party: Party, station: Station, screen: ResultScreen): void {
  const offer = offerAt(party, station, screen);
  const lobby = invitationFor(party, station);
  if (offer === "initials") askForInitials(party, station, screen.placing!, screen);
  else if (offer === "next-match") enterSession(party, screen.next!);
  else if (offer === "join") acceptInvitation(party, station, lobby!);
  else if (offer === "again" || offer === "stay-on") playAgain(party, station, offer === "stay-on");
  else if (!openSelect(party, station) && lobby === null) goIdle(party, station);
}

export function stepResult(party: Party, station: Station, screen: ResultScreen): void {
  const outOfTime = --screen.ticksLeft <= 0;
  const mayLeave = canLeaveResult(screen);
  const backsOut = (station.pressed & Panel.back) !== 0 && party.context.tick - station.since >= RESULT_GUARD_TICKS;
  if (station.pressed & Panel.start || (outOfTime && !mayLeave)) takeOffer(party, station, screen);
  else if (mayLeave && (outOfTime || backsOut)) goIdle(party, station);
}
