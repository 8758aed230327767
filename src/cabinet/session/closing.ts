import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { refund } from "../money/till.ts";
import { chime } from "../outputs.ts";
import { goIdle, show } from "../party/station.ts";
import { recordScore } from "../scores.ts";
import type { Cabinet, Play } from "../state.ts";
import { openNextRung } from "./opening.ts";

const ENDING_TICKS = 100;
/** A result that leads on to initials shows only this long by itself. */
const GLANCE_TICKS = 6 * TICKS_PER_SECOND;

export function isBetweenPeople({ match: { setup } }: Play): boolean {
  return setup.mode === "versus" && setup.seats.every(({ cpu }) => cpu === 0);
}

function removePlay(cabinet: Cabinet, play: Play): void {
  cabinet.plays.splice(cabinet.plays.indexOf(play), 1);
}

/** Ends a game in the books, with its scores and any next rung of the ladder, before the screen moves on. */
export function close(cabinet: Cabinet, play: Play, winners: readonly number[]): void {
  play.phase = "ending";
  play.ticksLeft = ENDING_TICKS;
  play.winners = winners;
  const people = play.seats.flatMap(({ station, pressed }, seat) =>
    station === null ? [] : [{ station, pressed, seat }],
  );
  // A game given up says little about which switches work.
  const pressed = play.gaveUp ? [] : people.map(({ station, pressed: buttons }) => ({ station, buttons }));
  cabinet.entries.push({ type: "game-closed", game: play.id, ticks: play.match.tick, pressed });
  for (const { station: index, seat } of people) {
    const station = cabinet.stations[index]!;
    const won = winners.includes(seat);
    if (play.seats.length > 1 || won) chime(cabinet, won ? "win" : "lose", index);
    if (isBetweenPeople(play) && won) station.streak++;
    else if (!won) station.streak = 0;
    const placing = play.gaveUp ? null : recordScore(cabinet, play, seat);
    const next = won ? openNextRung(cabinet, play) : null;
    const ticks = cabinet.config.cabinet.resultSeconds * TICKS_PER_SECOND;
    const ticksLeft = placing === null ? ticks : Math.min(ticks, GLANCE_TICKS);
    play.seats[seat]!.result = { name: "result", play, seat, placing, next, ticksLeft };
  }
}

export function stepEnding(cabinet: Cabinet, play: Play): void {
  if (--play.ticksLeft > 0) return;
  removePlay(cabinet, play);
  for (const { station, result } of play.seats) {
    if (station === null || result === null) continue;
    show(cabinet, cabinet.stations[station]!, result);
    if (result.placing !== null) chime(cabinet, "high-score", station);
  }
}

/** Gives up on a game that cannot go on. Its stake goes back, unless it has already been closed. */
export function abandon(cabinet: Cabinet, play: Play): void {
  removePlay(cabinet, play);
  if (play.phase !== "ending") refund(cabinet, play.id, play.stake);
  for (const { station, result } of play.seats) {
    if (result?.next) refund(cabinet, result.next.id, result.next.stake);
    if (station !== null) goIdle(cabinet, cabinet.stations[station]!);
  }
}
