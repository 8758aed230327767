import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, toast } from "../context.ts";
import { draftInitials } from "../scores.ts";
import { giveUp } from "../session/closing.ts";
import type { Outcome } from "../session/session.ts";
import { isDuelOfPeople } from "../session/session.ts";
import { followChallenge } from "./challenge.ts";
import { firstInitials } from "./initials.ts";
import { leaveMenu } from "./menu.ts";
import { showResult } from "./offers.ts";
import { bookGame, bookIfOverdue } from "./start.ts";
import type { GameScreen, Party, Station } from "./station.ts";
import { moveOn } from "./station.ts";

// Stations playing in a session, and coming out of it.

/** How long Start is held to give up a game. */
export const GIVE_UP_TICKS = 2 * TICKS_PER_SECOND;

/** Follows a player's presses in a game, and says whether they have now held Start for long enough. */
export function holdsToGiveUp(station: Station, screen: GameScreen): boolean {
  const { session, seat } = screen;
  // A Start still held from select is not a wish to give up.
  const holding = ((screen.startHeld > 0 ? station.held : station.pressed) & Panel.start) !== 0;
  screen.startHeld = holding && session.phase !== "ending" ? screen.startHeld + 1 : 0;
  session.seats[seat]!.pressed |= station.pressed;
  return screen.startHeld === GIVE_UP_TICKS;
}

export function stepGameScreen(party: Party, station: Station, screen: GameScreen): void {
  const { session, seat } = screen;
  if (!holdsToGiveUp(station, screen)) return;
  bookIfOverdue(party, station);
  if (!session.isBooked) {
    leaveMenu(party, station);
    moveOn(party, station);
    return;
  }
  giveUp(party.sessions, session, seat);
  if (session.seats[seat]!.station !== null) return;
  moveOn(party, station);
  toast(party.context, party.context.phrases.toasts.playerLeft(station.index + 1));
}

function countOutcome(party: Party, station: Station, { session, seat }: GameScreen, { placing }: Outcome): void {
  if (placing !== null) draftInitials(party.sessions.scores, station.index, placing, firstInitials(station));
  if (!session.winners.includes(seat)) station.streak = 0;
  else if (isDuelOfPeople(session)) station.streak++;
  if (station.setAside !== null && session.winners.includes(seat)) station.setAside.challenges--;
  const { streak, initials } = station;
  if (streak > (party.bestStreak?.wins ?? 1)) party.bestStreak = { wins: streak, initials };
}

/**
 * Books each game whose first countdown has ended, before it plays a tick. Moves on each station whose session has
 * ended: to its result, or away if it was abandoned.
 */
export function followSessions(party: Party): void {
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    const { screen, menu } = station;
    if (screen.name !== "game") continue;
    const { session, seat } = screen;
    const { outcome } = session.seats[seat]!;
    if (outcome !== null && !screen.counted) {
      screen.counted = true;
      countOutcome(party, station, screen, outcome);
    }
    if (party.sessions.running.includes(session)) {
      followChallenge(station, session);
      if (menu !== null && session.phase === "play") bookGame(party, menu, session);
    } else if (outcome === null) {
      leaveMenu(party, station);
      moveOn(party, station);
    } else {
      showResult(party, station, {
        name: "result",
        session,
        seat,
        ...outcome,
        offer: "coin",
        offeredAt: 0,
        ticksLeft: 0,
      });
      if (outcome.placing !== null) chime(party.context, "high-score", index);
    }
  }
}
