import { Panel } from "../../controls/panel.ts";
import { ALL_BUTTONS, Button } from "../../engine/buttons.ts";
import { waitingGarbage } from "../../engine/garbage.ts";
import { stackHeight } from "../../engine/matrix.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { COUNTDOWN_TICKS, type Match } from "../../games/kind.ts";
import { VersusMatch } from "../../games/versus/match.ts";
import { chime, toast } from "../outputs.ts";
import { swapsRotation } from "../party/choices.ts";
import { goIdle } from "../party/station.ts";
import { noteInputs } from "../saving.ts";
import type { Cabinet, GameScreen, Play, PlaySeat, Station } from "../state.ts";
import { close, stepEnding } from "./closing.ts";
import { pauseIfAsked, stepPause } from "./pause.ts";

/** How long Start is held to give up a game. */
export const GIVE_UP_TICKS = 2 * TICKS_PER_SECOND;
/** The CPU that takes over from a player who leaves others in a match. */
const STAND_IN_STRENGTH = 2;
/** Danger begins and ends at different heights, so that the music does not flutter. */
const DANGER_FROM = 15;
const DANGER_UNTIL = 12;
const ROTATIONS = Button.cw | Button.ccw;

export function handToCpu({ match, seats }: Play, seat: number): void {
  seats[seat]!.station = null;
  seats[seat]!.cpu = { match, seat, strength: STAND_IN_STRENGTH, buttons: 0 };
}

/** The others have paid too, so their match goes on against the CPU. */
function giveUp(cabinet: Cabinet, station: Station, { play, seat }: GameScreen): void {
  if (play.seats.some((other) => other.station !== null && other.station !== station.index)) {
    handToCpu(play, seat);
    goIdle(cabinet, station);
    toast(cabinet, `PLAYER ${station.index + 1} HAS LEFT: THE CPU TAKES OVER`);
    return;
  }
  play.gaveUp = true;
  close(cabinet, play, play.match.setup.mode === "versus" ? [1 - seat] : []);
}

export function stepGameScreen(cabinet: Cabinet, station: Station, screen: GameScreen): void {
  // A Start still held from select is not a wish to give up.
  const holding = ((screen.startHeld > 0 ? station.held : station.pressed) & Panel.start) !== 0;
  screen.startHeld = holding && screen.play.phase !== "ending" ? screen.startHeld + 1 : 0;
  screen.play.seats[screen.seat]!.pressed |= station.pressed;
  if (screen.startHeld === GIVE_UP_TICKS) giveUp(cabinet, station, screen);
}

function buttonsOf(cabinet: Cabinet, seat: PlaySeat): number {
  if (seat.station === null) return seat.cpu!.buttons & ALL_BUTTONS;
  const { held, choices } = cabinet.stations[seat.station]!;
  const oneRotation = (held & ROTATIONS) === Button.cw || (held & ROTATIONS) === Button.ccw;
  return (oneRotation && swapsRotation(choices) ? held ^ ROTATIONS : held) & ALL_BUTTONS;
}

/** Tells sound and effects what happened at a seat. */
export function announce(cabinet: Cabinet, match: Match, seat: number, station: number | null, demo: boolean): void {
  const cues = match.cues(seat);
  if (cues !== 0) cabinet.events.push({ type: "match", match, seat, cues, station, demo });
}

function watchDanger(cabinet: Cabinet, play: Play, index: number): void {
  const seat = play.seats[index]!;
  const game = play.match.gameAt(index);
  if (game === null) return;
  const height = stackHeight(game.matrix.rows) + waitingGarbage(game);
  const wasInDanger = seat.inDanger;
  seat.inDanger = game.over === null && (wasInDanger ? height > DANGER_UNTIL : height >= DANGER_FROM);
  if (seat.inDanger && !wasInDanger && seat.station !== null) chime(cabinet, "danger", seat.station);
}

function soundCountdown(cabinet: Cabinet, play: Play, ticksLeft: number): void {
  const station = play.seats.length === 1 ? play.seats[0]!.station : null;
  if (ticksLeft % TICKS_PER_SECOND === 0) chime(cabinet, ticksLeft === 0 ? "go" : "countdown", station);
}

function playTick(cabinet: Cabinet, play: Play): void {
  const { match, seats, buttons } = play;
  const betweenRounds = match instanceof VersusMatch && match.phase !== "play";
  for (let seat = 0; seat < seats.length; seat++) buttons[seat] = buttonsOf(cabinet, seats[seat]!);
  match.step(buttons);
  noteInputs(cabinet, play);
  for (let seat = 0; seat < seats.length; seat++) {
    announce(cabinet, match, seat, seats[seat]!.station, false);
    watchDanger(cabinet, play, seat);
  }
  if (betweenRounds && match.phase !== "round-over") soundCountdown(cabinet, play, match.ticksLeft);
  const result = match.result();
  if (result !== null) close(cabinet, play, result.winners);
}

function stepCountdown(cabinet: Cabinet, play: Play): void {
  if (play.ticksLeft === COUNTDOWN_TICKS) soundCountdown(cabinet, play, play.ticksLeft);
  soundCountdown(cabinet, play, --play.ticksLeft);
  if (play.ticksLeft === 0) play.phase = "play";
}

export function stepPlay(cabinet: Cabinet, play: Play): void {
  if (play.phase === "countdown") stepCountdown(cabinet, play);
  else if (play.phase === "paused") stepPause(cabinet, play);
  else if (play.phase === "ending") stepEnding(cabinet, play);
  else if (!pauseIfAsked(cabinet, play)) playTick(cabinet, play);
}
