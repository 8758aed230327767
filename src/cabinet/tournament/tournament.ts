import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Snapshot } from "../../protocol/books.ts";
import { chime, fault, toast } from "../context.ts";
import { dismissChoosers, isNobodyThere } from "../party/party.ts";
import type { Station } from "../party/station.ts";
import type { Session } from "../session/session.ts";
import { noteMashing, refuseBystanders, stepCall } from "./call.ts";
import { isFull, stepEntry } from "./entry.ts";
import { dropMatch, stepMatch, takeMatch } from "./match.ts";
import { hasOwnScreen, setRecord, showScreen, type TournamentScreen, type Tournaments, write } from "./state.ts";

/** The last two players are still at the sticks, and their presses must not answer for the next two. */
const RESULT_TICKS = 5 * TICKS_PER_SECOND;
/** The champion stays for a photograph whatever is pressed, then until Start is held, and at the most this long. */
export const PHOTO_TICKS = 15 * TICKS_PER_SECOND;
export const PUT_AWAY_TICKS = 2 * TICKS_PER_SECOND;
const CHAMPION_TICKS = 5 * 60 * TICKS_PER_SECOND;

const FORGOTTEN_TICKS = 30 * 60 * TICKS_PER_SECOND;

const isPressing = ({ pressed }: Station): boolean => pressed !== 0;
const isTournamentMatch = ({ opened }: Session): boolean => opened.tournament !== undefined;

function screenDue({ context, current, bracket, screen, since }: Tournaments): TournamentScreen {
  if (current!.state === "entry") return "entry";
  if (bracket!.champion !== null) return "champion";
  return screen === "result" && context.tick - since < RESULT_TICKS ? "result" : "call";
}

function stepChampion(tournaments: Tournaments): void {
  const { context, party, desks } = tournaments;
  const shown = context.tick - tournaments.since;
  let isDone = shown >= CHAMPION_TICKS;
  for (let index = 0; index < party.stations.length; index++) {
    const desk = desks[index]!;
    const { held, pressed } = party.stations[index]!;
    const holding = ((desk.startHeld > 0 ? held : pressed) & Panel.start) !== 0;
    desk.startHeld = holding && shown >= PHOTO_TICKS ? desk.startHeld + 1 : 0;
    isDone ||= desk.startHeld >= PUT_AWAY_TICKS;
  }
  if (!isDone) return;
  write(tournaments, { type: "tournament-finished", id: tournaments.current!.id });
  showScreen(tournaments, "waiting");
}

function stepScreen(tournaments: Tournaments): void {
  const due = screenDue(tournaments);
  if (due !== tournaments.screen) {
    showScreen(tournaments, due);
    if (due !== "entry") chime(tournaments.context, due === "champion" ? "high-score" : "challenge");
  }
  if (due === "entry") stepEntry(tournaments);
  else if (due === "call") stepCall(tournaments);
  else if (due === "result") noteMashing(tournaments);
  else if (due === "champion") stepChampion(tournaments);
}

/** Plays one tick, and says whether it had the cabinet. While it waits for other games to end, it has not. */
export function stepTournament(tournaments: Tournaments): boolean {
  const { context, party } = tournaments;
  if (party.stations.some(isPressing)) tournaments.touchedAt = context.tick;
  const restored = tournaments.session === null ? party.sessions.running.find(isTournamentMatch) : undefined;
  if (restored !== undefined) takeMatch(tournaments, restored);
  const { session } = tournaments;
  if (session === null && (tournaments.current === null || context.hours.isAsleep || !isNobodyThere(party))) {
    if (tournaments.screen !== "waiting") showScreen(tournaments, "waiting");
    return false;
  }
  try {
    if (session !== null) {
      refuseBystanders(tournaments);
      stepMatch(tournaments, session);
    }
    if (tournaments.session === null && tournaments.current !== null) stepScreen(tournaments);
  } catch (error) {
    fault(context, "screen-error", `tournament: ${error}`);
    dropMatch(tournaments);
    showScreen(tournaments, tournaments.screen);
  }
  return true;
}

/** Games that are being played may finish before a tournament, but nobody begins another. */
export function turnAwayNewcomers({ context, party, current }: Tournaments): void {
  if (current === null || party.menus.length === 0) return;
  dismissChoosers(party);
  toast(context, context.phrases.tournament.comingUp);
}

/** Unless it can go towards an entry, a coin buys nothing now, and these screens show no credits. */
export function explainCoin(tournaments: Tournaments): void {
  const { context, current, screen } = tournaments;
  if (!hasOwnScreen(tournaments) || (screen === "entry" && current!.price > 0 && !isFull(current!))) return;
  toast(context, context.phrases.tournament.coinKept);
}

/** Whether Start would now enter a player at a station, or say that its player is ready. */
export function wantsStart({ current, screen, desks, sticks, party }: Tournaments, station: number): boolean {
  const { form, readyTicks } = desks[station]!;
  if (current === null) return false;
  if (screen === "call") return readyTicks === 0 && sticks.includes(station);
  return screen === "entry" && form === null && !isFull(current) && party.till.canAfford(station, current.price);
}

/** One that has been forgotten does not keep the cabinet lit all night. A press wakes it. */
export function isAttended({ current, context, touchedAt }: Tournaments): boolean {
  return current !== null && context.tick - touchedAt < FORGOTTEN_TICKS;
}

/** Takes up the tournament in books that could not be read as the page started. */
export function adoptTournament(tournaments: Tournaments, { tournament }: Snapshot): void {
  if (tournament !== undefined && tournaments.record === null) setRecord(tournaments, tournament);
}

/** A backup has replaced the books, so they may lack some of what the page knows. */
export function retellTournament(tournaments: Tournaments): void {
  const { record } = tournaments;
  if (record !== null) write(tournaments, { type: "tournament-set", tournament: record });
}
