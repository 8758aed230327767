import { houseRules } from "../../config/house-rules.ts";
import { cpuEntrant } from "../../games/common/cpu.ts";
import { createMatch, kindOf } from "../../games/index.ts";
import type { Entrant } from "../../games/kind.ts";
import { picked } from "../../games/kind.ts";
import { toast } from "../context.ts";
import { newClock } from "../session/play-clock.ts";
import type { Session } from "../session/session.ts";
import { beginSession, bookSession, draftSession, nextSeed } from "../session/session.ts";
import { habitsOf, handlingOf } from "./choices.ts";
import { closeMenu, leaveMenu, optionsOf } from "./menu.ts";
import { holdShares } from "./prices.ts";
import type { Menu, Party, Station } from "./station.ts";
import { choosingLeft, moveOn, refuse, showSession } from "./station.ts";

// From a menu whose members are ready, through the countdown, to a game in the books.

/**
 * Sets aside what each member owes now, since a credit may have been spent since they chose. Whoever cannot pay is
 * turned away, and it then gives false.
 */
function priceSeats(party: Party, menu: Menu, members: readonly Station[] = menu.members): boolean {
  const short = holdShares(party, members, menu.mode);
  for (const station of short) {
    toast(party.context, party.context.phrases.toasts.creditNeeded(station.index + 1));
    refuse(party, station);
    leaveMenu(party, station);
    moveOn(party, station);
  }
  return short.length === 0;
}

/** People sit in the order of their stations. */
function draftGame(party: Party, { mode, members }: Menu): Session {
  const { context, till, sessions } = party;
  const { config } = context;
  const opener = members[0]!;
  const { picks } = opener.choices;
  const kind = kindOf(mode);
  const people = members.toSorted((one, other) => one.index - other.index);
  const strengths = kind.seating(people.length, picks, 2 * opener.index >= party.stations.length);
  const seated = strengths.map((strength) => (strength === 0 ? people.shift()! : null));
  const entrants = seated.map((station, seat): Entrant => {
    if (station === null) return cpuEntrant(strengths[seat]!);
    const { choices, played, streak } = station;
    return { cpu: 0, handling: handlingOf(config, choices), picks: choices.picks, isNew: !played.has(kind), streak };
  });
  const house = houseRules(config, kind, till.isFreePlay, till.eventNight.current !== null);
  const setup = kind.setUp({ mode, seed: nextSeed(sessions, kind, entrants.length), house, picks, entrants });
  const match = createMatch(setup);
  const stations = seated.map((station) => station?.index ?? null);
  const habits = seated.map((station) => station && habitsOf(config, station.choices));
  const streaks = seated.map((station) => station?.streak ?? 0);
  const clock = newClock(config, !till.isFreeAt(opener.index), match);
  return draftSession(sessions, { setup, stations, habits, streaks, ...clock }, match);
}

/** Nothing is spent yet, so that a friend can still join. */
export function startCountdown(party: Party, menu: Menu): void {
  if (!priceSeats(party, menu)) return;
  menu.session = draftGame(party, menu);
  menu.page = "countdown";
  beginSession(party.sessions, menu.session);
  showSession(party, menu.session);
}

/** One who has used up their time to choose can no longer walk out of a countdown, or they could do so for ever. */
export function bookIfOverdue(party: Party, station: Station): void {
  const { menu } = station;
  if (menu?.session && choosingLeft(party, station) === 0) bookGame(party, menu, menu.session);
}

/** As the countdown ends. The party's options go to every member, so that whoever asks for a rematch gets this game. */
export function bookGame(party: Party, menu: Menu, session: Session): void {
  // Those who were to pay still do, so that one who was shown a free seat keeps it.
  const pays = ({ index }: Station): number => Math.sign(party.till.reservedAt(index));
  const payersFirst = menu.members.toSorted((one, other) => pays(other) - pays(one));
  if (!priceSeats(party, menu, payersFirst)) return;
  const { picks } = menu.members[0]!.choices;
  closeMenu(party, menu);
  bookSession(party.sessions, session);
  for (const member of menu.members) {
    member.choosingTicks = 0;
    member.hasFreeDuel = false;
    member.played.add(session.kind);
    for (const option of optionsOf(menu)) {
      if (option.once) member.choices.picks.delete(option);
      else if (option.scope === "party") member.choices.picks.set(option, picked(picks, option));
    }
  }
}
