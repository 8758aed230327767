import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { kindOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import { chime, toast } from "../context.ts";
import { countDown, setAside } from "../session/pause.ts";
import type { Session } from "../session/session.ts";
import { peopleIn } from "../session/session.ts";
import { canPlayAlone, joinMenu, leaveMenu, openMenu, turnTo } from "./menu.ts";
import { holdShares, modesFor } from "./prices.ts";
import type { Menu, Party, Station } from "./station.ts";
import { GUARD_TICKS, moveOn, nextMatchAt, runTimer } from "./station.ts";

// A newcomer asks a lone player for a duel. The challenger pays, and the player's own game waits.

/** Besides those that its player wins. More would pester them, or sell two friends any number of matches at half price. */
const MOST_CHALLENGES = 3;
/** A player who stops to answer has at least this long. */
const ANSWER_TICKS = 8 * TICKS_PER_SECOND;

/** The one-person game that a station is playing, or will be in a moment. */
export function gameHeldBy(station: Station): Session | null {
  const { screen } = station;
  if (station.menu !== null) return null;
  if (screen.name !== "game") return nextMatchAt(station) ?? station.setAside;
  const { session, seat } = screen;
  if (session.phase === "ending") return session.seats[seat]!.outcome?.next ?? station.setAside;
  return peopleIn(session) === 1 && station.setAside === null ? session : null;
}

const isDuel = (mode: ModeId): boolean => kindOf(mode).duel !== undefined;

export function duelMode(party: Party): ModeId | undefined {
  return modesFor(party, 2).find(isDuel);
}

/** The nearest player whom a station could challenge. */
export function rivalFor(party: Party, { index }: Station): Station | null {
  let rival: Station | null = null;
  for (const other of party.stations) {
    if (other.index === index || other.challenge !== null) continue;
    const game = gameHeldBy(other);
    // A game that may be only watched is a small child's, who would do whatever the screen said.
    if (game === null || game.challenges >= MOST_CHALLENGES || game.kind.runsUntouched) continue;
    if (rival === null || Math.abs(other.index - index) < Math.abs(rival.index - index)) rival = other;
  }
  return rival !== null && duelMode(party) !== undefined ? rival : null;
}

export function canChallenge(party: Party, station: Station): boolean {
  return party.till.canAfford(station.index, party.till.priceAt(station.index, duelMode(party)!));
}

export function challenge(party: Party, station: Station, rival: Station): void {
  const menu = openMenu(party, station, duelMode(party));
  holdShares(party, menu.members, menu.mode);
  turnTo(party, menu, "challenge");
  menu.ticksLeft = party.context.config.cabinet.inviteSeconds * TICKS_PER_SECOND;
  menu.rival = rival;
  rival.challenge = menu;
  gameHeldBy(rival)!.challenges++;
  chime(party.context, "challenge");
  // A result has no other place to say so.
  if (rival.screen.name !== "game") toast(party.context, party.context.phrases.challenge.from(station.index));
}

/** The challengers choose a game of their own beside it, or leave with their credits. */
function decline(party: Party, menu: Menu): void {
  menu.mode = modesFor(party, menu.members.length)[0]!;
  menu.isUnasked = true;
  turnTo(party, menu, "mode");
  chime(party.context, "back");
}

function accept(party: Party, menu: Menu, rival: Station, session: Session): void {
  setAside(party.sessions, session);
  rival.setAside = session;
  rival.hasFreeDuel = true;
  turnTo(party, menu, "options");
  joinMenu(party, menu, rival);
}

/** Back, at a station that is waiting for an answer. */
export function withdraw(party: Party, station: Station): void {
  leaveMenu(party, station);
  chime(party.context, "back", station.index);
  station.isApart = true;
  if (canPlayAlone(party, station)) openMenu(party, station).isUnasked = true;
  else moveOn(party, station);
}

function stepAnswer(party: Party, menu: Menu, rival: Station, session: Session): void {
  if (++session.ticksLeft === 1) menu.ticksLeft = Math.max(menu.ticksLeft, ANSWER_TICKS);
  // The buttons may still be being hammered from the game.
  if (session.ticksLeft < GUARD_TICKS) return;
  if (rival.pressed & (Panel.start | Panel.confirm)) accept(party, menu, rival, session);
  else if (rival.pressed & Panel.back) decline(party, menu);
}

export function stepChallenge(party: Party, menu: Menu, rival: Station): void {
  const session = gameHeldBy(rival);
  if (session === null) {
    if (rival.screen.name === "game" && rival.screen.session.phase === "ending") return;
    if (rival.screen.name === "attract" || rival.screen.name === "game") decline(party, menu);
    else {
      // The game is over, so its player can simply join.
      menu.awaited = [rival];
      turnTo(party, menu, "options");
    }
  } else if (party.sessions.running.includes(session)) {
    const { phase, pauseReason } = session;
    if (phase === "paused" && (pauseReason === "player" || pauseReason === "picked-up"))
      Object.assign(session, { pauseReason: "challenge", ticksLeft: 0 });
    if (runTimer(party, null, menu)) decline(party, menu);
    else if (phase === "paused" && session.pauseReason === "challenge") stepAnswer(party, menu, rival, session);
  }
}

/** Tells a game whether it is challenged, and lets it go on once it no longer is. */
export function followChallenge(station: Station, session: Session): void {
  session.isChallenged = station.challenge !== null;
  if (!session.isChallenged && session.phase === "paused" && session.pauseReason === "challenge") countDown(session);
}
