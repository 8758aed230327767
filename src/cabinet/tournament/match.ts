import { houseRules } from "../../config/house-rules.ts";
import { createRandom, nextUint32 } from "../../engine/random.ts";
import { HANDLING } from "../../games/common/options.ts";
import { kindOf } from "../../games/index.ts";
import type { Entrant } from "../../games/kind.ts";
import { type BracketMatch, isBetween, roundOf } from "../../protocol/bracket.ts";
import type { TournamentResult } from "../../protocol/entries.ts";
import { toast } from "../context.ts";
import { defaultChoices, habitsOf, handlingOf } from "../party/choices.ts";
import { holdsToGiveUp } from "../party/game.ts";
import { moveOn, showSession } from "../party/station.ts";
import { abandon, close } from "../session/closing.ts";
import { stepSessions } from "../session/play.ts";
import { beginSession, bookSession, draftSession, peopleIn, type Session } from "../session/session.ts";
import { follow, showScreen, type Tournaments, write } from "./state.ts";

// A tournament's match is an ordinary session. One that ends with no winner counts for nothing, and is called again.

export function playerUp({ bracket }: Tournaments, slot: number): string {
  return bracket!.up!.slots[slot]!.player!;
}

export function bestOf({ context, bracket }: Tournaments, match: BracketMatch): number {
  const { bestOf, finalBestOf } = context.config.tournament;
  return match.section === "final" || roundOf(bracket!, match).name === "final" ? finalBestOf : bestOf;
}

/** Under `--seed` the cabinet's chance starts again with each page, so the count of matches goes into it too. */
function freshSeed({ context, current }: Tournaments): number {
  return nextUint32(createRandom(nextUint32(context.random), current!.begun));
}

export function beginMatch(tournaments: Tournaments): void {
  const { context, party, sticks } = tournaments;
  const { config } = context;
  const { id, mode } = tournaments.current!;
  const up = tournaments.bracket!.up!;
  const kind = kindOf(mode);
  const players = sticks.map((_, slot) => playerUp(tournaments, slot));
  const choices = players.map((player) => {
    const own = defaultChoices(config);
    if (tournaments.handling.has(player)) own.picks.set(HANDLING, tournaments.handling.get(player)!);
    return own;
  });
  const entrants = choices.map(
    (own): Entrant => ({ cpu: 0, handling: handlingOf(config, own), picks: own.picks, isNew: false, streak: 0 }),
  );
  // As on free play whatever the hour, so that every match has the same rules.
  const house = { ...houseRules(config, kind, true), bestOf: bestOf(tournaments, up) };
  const setup = kind.setUp({ mode, seed: freshSeed(tournaments), house, picks: new Map(), entrants });
  const habits = choices.map((own) => habitsOf(config, own));
  const seating = { setup, stations: [...sticks], habits, tournament: { id, match: up.id, players } };
  const session = bookSession(party.sessions, draftSession(party.sessions, seating));
  follow(tournaments, session.opened);
  beginSession(party.sessions, session);
  showSession(party, session);
  takeMatch(tournaments, session);
}

export function takeMatch(tournaments: Tournaments, session: Session): void {
  tournaments.session = session;
  tournaments.lastResult = null;
  session.opened.stations.forEach((station, seat) => {
    tournaments.sticks[seat] = station!;
  });
  showScreen(tournaments, "match");
}

/** Takes the match off the screen. If it was still being played, it counts for nothing. */
export function dropMatch(tournaments: Tournaments): void {
  const { party, session } = tournaments;
  if (session === null) return;
  if (party.sessions.running.includes(session)) abandon(party.sessions, session);
  for (const station of party.stations)
    if (station.screen.name === "game" && station.screen.session === session) moveOn(party, station);
  tournaments.session = null;
  showScreen(tournaments, "waiting");
}

/** Whether the match on the screen is still the one that is up, with both its players. */
export function isMatchStillUp({ current, bracket }: Tournaments, session: Session): boolean {
  const { id, match, players } = session.opened.tournament!;
  const up = current?.id === id ? bracket!.up : null;
  return up?.id === match && isBetween(up, players[0]!, players[1]!) && peopleIn(session) === players.length;
}

/** On the tick that the game is closed, so that the books get both or neither. */
function takeResult(tournaments: Tournaments, { opened, match, winners, stop }: Session): void {
  const [won] = winners;
  if (won === undefined || winners.length > 1) return;
  const { id, players } = opened.tournament!;
  const result: TournamentResult = {
    match: opened.tournament!.match,
    winner: players[won]!,
    loser: players[1 - won]!,
    how: stop === null ? "played" : "gave-up",
    ...(stop === null && match.wins && { rounds: [match.wins[won]!, match.wins[1 - won]!] }),
  };
  write(tournaments, { type: "tournament-result", id, result });
  tournaments.lastResult = result;
}

/** Whoever gives up loses: the CPU never takes a seat in a tournament. */
function watchForGivingUp({ party }: Tournaments, session: Session): void {
  for (let seat = 0; seat < session.seats.length; seat++) {
    const station = party.stations[session.seats[seat]!.station!]!;
    if (station.screen.name !== "game" || !holdsToGiveUp(station, station.screen)) continue;
    session.stop = "gave-up";
    close(party.sessions, session, [1 - seat]);
    return;
  }
}

function whyPlayedAgain({ context }: Tournaments, { phase, stop }: Session): string {
  const { again } = context.phrases.tournament;
  if (phase !== "ending") return again.stopped;
  return stop === null ? again.draw : again.unattended;
}

export function stepMatch(tournaments: Tournaments, session: Session): void {
  const { context, party } = tournaments;
  const { running } = party.sessions;
  const wasOver = session.phase === "ending";
  const mayGoOn = running.includes(session) && (wasOver || isMatchStillUp(tournaments, session));
  if (mayGoOn) {
    if (!wasOver) watchForGivingUp(tournaments, session);
    stepSessions(party.sessions);
    if (!wasOver && session.phase === "ending") takeResult(tournaments, session);
    if (running.includes(session)) return;
  }
  dropMatch(tournaments);
  if (tournaments.current === null) return;
  if (tournaments.lastResult === null) toast(context, whyPlayedAgain(tournaments, session));
  else if (tournaments.bracket!.champion === null) showScreen(tournaments, "result");
}
