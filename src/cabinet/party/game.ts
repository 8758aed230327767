import { houseRules } from "../../config/house-rules.ts";
import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { cpuEntrant } from "../../games/common/cpu.ts";
import { kindOf } from "../../games/index.ts";
import type { Entrant } from "../../games/kind.ts";
import { picked } from "../../games/kind.ts";
import { chime, toast } from "../context.ts";
import { draftInitials } from "../scores.ts";
import { giveUp } from "../session/closing.ts";
import type { Outcome, Session } from "../session/session.ts";
import { beginSession, isDuelOfPeople, nextSeed, openSession } from "../session/session.ts";
import { habitsOf, handlingOf } from "./choices.ts";
import { firstInitials } from "./initials.ts";
import type { GameScreen, Party, Station } from "./station.ts";
import { goIdle, show } from "./station.ts";

// Stations going into a session, playing in it, and coming out.

/** How long Start is held to give up a game. */
export const GIVE_UP_TICKS = 2 * TICKS_PER_SECOND;
/** A result that leads on to initials shows only this long by itself. */
const GLANCE_TICKS = 6 * TICKS_PER_SECOND;

export function showSession(party: Party, session: Session): void {
  session.seats.forEach(({ station }, seat) => {
    if (station === null) return;
    party.stations[station]!.choosingTicks = 0;
    show(party, party.stations[station]!, { name: "game", session, seat, startHeld: 0, counted: false });
  });
}

/** Puts a session that has been opened on its stations' screens. */
export function enterSession(party: Party, session: Session): void {
  beginSession(party.sessions, session);
  showSession(party, session);
}

/** Starts the game that the first of `members` chose. People sit in the order of their stations. */
export function startGame(party: Party, members: readonly Station[]): void {
  const { context, till, sessions } = party;
  const { config } = context;
  const opener = members[0]!;
  const { mode, picks } = opener.choices;
  const kind = kindOf(mode);
  const people = members.toSorted((one, other) => one.index - other.index);
  const strengths = kind.seating(people.length, picks, 2 * opener.index >= party.stations.length);
  const seated = strengths.map((strength) => (strength === 0 ? people.shift()! : null));
  const entrants = seated.map((station, seat): Entrant => {
    if (station === null) return cpuEntrant(strengths[seat]!);
    const { choices, played } = station;
    return {
      cpu: 0,
      handling: handlingOf(config, choices),
      picks: choices.picks,
      isNew: !played.has(kind),
      streak: station.streak,
    };
  });
  const house = houseRules(config, kind, till.isFreePlay, till.eventNight.current !== null);
  const setup = kind.setUp({ mode, seed: nextSeed(sessions), house, picks, entrants });
  // So that it is the same game again, whoever is first to ask for it. A duel's rival is not shared.
  const shared = kind.duel ? [] : kind.options(mode, members.length).filter(({ scope }) => scope === "party");
  for (const member of members) {
    member.played.add(kind);
    for (const option of shared) member.choices.picks.set(option, picked(picks, option));
  }
  const stations = seated.map((station) => station?.index ?? null);
  const habits = seated.map((station) => station && habitsOf(config, station.choices));
  const streaks = seated.map((station) => station?.streak ?? 0);
  enterSession(party, openSession(sessions, { setup, stations, habits, streaks }));
}

export function stepGameScreen(party: Party, station: Station, screen: GameScreen): void {
  const { session, seat } = screen;
  // A Start still held from select is not a wish to give up.
  const holding = ((screen.startHeld > 0 ? station.held : station.pressed) & Panel.start) !== 0;
  screen.startHeld = holding && session.phase !== "ending" ? screen.startHeld + 1 : 0;
  session.seats[seat]!.pressed |= station.pressed;
  if (screen.startHeld !== GIVE_UP_TICKS) return;
  giveUp(party.sessions, session, seat);
  if (session.seats[seat]!.station !== null) return;
  goIdle(party, station);
  toast(party.context, party.context.phrases.toasts.playerLeft(station.index + 1));
}

function showResult(party: Party, station: Station, { session, seat }: GameScreen, outcome: Outcome): void {
  const ticks = party.context.config.cabinet.resultSeconds * TICKS_PER_SECOND;
  const ticksLeft = outcome.placing === null ? ticks : Math.min(ticks, GLANCE_TICKS);
  show(party, station, { name: "result", session, seat, ...outcome, ticksLeft });
  if (outcome.placing !== null) chime(party.context, "high-score", station.index);
}

/** Moves on each station whose session has ended: to its result, or to attract if it was abandoned. */
export function followSessions(party: Party): void {
  for (let index = 0; index < party.stations.length; index++) {
    const station = party.stations[index]!;
    const { screen } = station;
    if (screen.name !== "game") continue;
    const { session, seat } = screen;
    const { outcome } = session.seats[seat]!;
    if (outcome !== null && !screen.counted) {
      screen.counted = true;
      if (outcome.placing !== null)
        draftInitials(party.sessions.scores, index, outcome.placing, firstInitials(station));
      if (!session.winners.includes(seat)) station.streak = 0;
      else if (isDuelOfPeople(session)) station.streak++;
    }
    if (party.sessions.running.includes(session)) continue;
    if (outcome === null) goIdle(party, station);
    else showResult(party, station, screen, outcome);
  }
}
