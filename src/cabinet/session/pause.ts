import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { COUNTDOWN_TICKS } from "../../games/kind.ts";
import { chime } from "../outputs.ts";
import { saveInputs } from "../saving.ts";
import type { Cabinet, PauseReason, Play, PlaySeat } from "../state.ts";
import { abandon } from "./closing.ts";

/** How long one player's request to pause waits for the others'. */
const ASKING_TICKS = 3 * TICKS_PER_SECOND;
/** The longest that each kind of pause lasts. A player's own is also held to the budget of a paid game. */
const PAUSE_SECONDS: Record<PauseReason, number> = { player: 300, unplugged: 120, service: 60, restored: 60 };
/** Once one player is back at a restored match, the others have this long. */
const LATECOMER_TICKS = 10 * TICKS_PER_SECOND;

function isAskingOrCpu({ station, asking }: PlaySeat): boolean {
  return station === null || asking > 0;
}

function pressesPause(cabinet: Cabinet, { station }: PlaySeat): boolean {
  return station !== null && (cabinet.stations[station]!.pressed & (Panel.start | Panel.pause)) !== 0;
}

export function pause(cabinet: Cabinet, play: Play, reason: PauseReason): void {
  // A restored game keeps its own pause, which ends in a refund.
  if (play.phase === "ending" || (play.phase === "paused" && play.pauseReason === "restored")) return;
  play.phase = "paused";
  play.pauseReason = reason;
  play.ticksLeft =
    reason === "player" && play.pauseBudget !== null ? play.pauseBudget : PAUSE_SECONDS[reason] * TICKS_PER_SECOND;
  for (const seat of play.seats) seat.asking = 0;
  saveInputs(cabinet, play);
  chime(cabinet, "pause");
}

export function countDown(play: Play): void {
  play.phase = "countdown";
  play.ticksLeft = COUNTDOWN_TICKS;
  for (const seat of play.seats) seat.asking = 0;
}

/** Pauses once every person in the game has asked to, and says whether it did. */
export function pauseIfAsked(cabinet: Cabinet, play: Play): boolean {
  for (let index = 0; index < play.seats.length; index++) {
    const seat = play.seats[index]!;
    if (seat.asking > 0) seat.asking--;
    if (!pressesPause(cabinet, seat)) continue;
    if (play.pauseBudget === 0) chime(cabinet, "refuse", seat.station);
    else seat.asking = ASKING_TICKS;
  }
  if (!play.seats.every(isAskingOrCpu)) return false;
  pause(cabinet, play, "player");
  return true;
}

export function stepPause(cabinet: Cabinet, play: Play): void {
  const restored = play.pauseReason === "restored";
  for (const seat of play.seats) {
    if (seat.asking > 0 || !pressesPause(cabinet, seat)) continue;
    seat.asking = 1;
    chime(cabinet, "confirm", seat.station);
    if (restored) play.ticksLeft = Math.min(play.ticksLeft, LATECOMER_TICKS);
  }
  play.ticksLeft--;
  if (play.pauseReason === "player" && play.pauseBudget !== null) play.pauseBudget = play.ticksLeft;
  if (play.ticksLeft > 0 && !play.seats.every(isAskingOrCpu)) return;
  // The countdown shows the matrix, so quick pauses would otherwise buy any amount of time to think.
  if (play.pauseReason === "player" && play.pauseBudget !== null)
    play.pauseBudget = Math.max(0, play.pauseBudget - COUNTDOWN_TICKS);
  if (restored && play.seats.every(({ asking }) => asking === 0)) abandon(cabinet, play);
  else countDown(play);
}
