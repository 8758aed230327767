import type { Showing } from "../cabinet/attract/attract.ts";
import type { Session } from "../cabinet/session/session.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { COUNTDOWN_TICKS } from "../games/kind.ts";
import type { Camera } from "../ui/draw-list.ts";
import type { Painter } from "../ui/painter.ts";

/** An entrance is over well before the first Tetrimino, so that there is time to look at the queue. */
const ENTRANCE_TICKS = 100;
/** An ending swings out and back in its last so many ticks. */
const ENDING_TICKS = 100;
const PAGE_TICKS = 50;
const SWAY_TICKS = 900;

/** Square on and still, but for entrances, endings and attract. While anyone's Tetrimino falls it never moves. */
export function aimCamera(p: Painter, cabinet: Cabinet, tickFraction: number): void {
  const { camera } = p.list;
  camera.yaw = camera.pitch = camera.back = 0;
  if (p.reducedMotion || cabinet.service !== null || cabinet.health.superseded) return;
  const { running } = cabinet.sessions;
  if (cabinet.attract.showing !== null) tour(p, cabinet.attract.showing);
  if (running.length === 0) return;

  // The least of each, so that one game in play holds the camera for all.
  let entering = 1;
  let ending = 1;
  for (let index = 0; index < running.length; index++) {
    const session = running[index]!;
    const counted = COUNTDOWN_TICKS - ticksToStart(session) + tickFraction;
    entering = Math.min(entering, Math.max(0, 1 - counted / ENTRANCE_TICKS));
    ending = Math.min(ending, session.phase === "ending" ? (session.ticksLeft - tickFraction) / ENDING_TICKS : 0);
  }
  if (entering > 0) enter(camera, entering, cabinet.stage);
  else if (ending > 0) leave(camera, ending);
}

/** 0 in the countdown after a pause, when the player is studying the stack. */
function ticksToStart({ phase, ticksLeft, match }: Session): number {
  if (phase === "countdown") return match.tick === 0 ? ticksLeft : 0;
  return phase === "play" ? (match.countdown ?? 0) : 0;
}

function enter(camera: Camera, left: number, stage: number): void {
  const away = left * left * left;
  camera.yaw = (stage % 2 === 0 ? 0.8 : -0.8) * away;
  camera.pitch = 0.35 * away;
  camera.back = 0.9 * away;
}

function leave(camera: Camera, left: number): void {
  const away = Math.sin(Math.PI * left) ** 2;
  camera.yaw = -0.3 * away;
  camera.pitch = 0.16 * away;
  camera.back = 0.16 * away;
}

/** Each page swings in. Then the camera drifts round it, unless it is a game or the operator's slide. */
function tour(p: Painter, { since, step, demo, slide }: Showing): void {
  const { camera } = p.list;
  const away = Math.max(0, 1 - (p.now - since) / PAGE_TICKS) ** 3;
  const sway = demo === null && slide === null ? 1 : 0;
  const turn = (2 * Math.PI * p.now) / SWAY_TICKS;
  camera.yaw = (step % 2 === 0 ? 0.5 : -0.5) * away + sway * 0.11 * Math.sin(turn);
  camera.pitch = sway * 0.04 * Math.sin(0.7 * turn);
  camera.back = 0.4 * away + sway * 0.05;
}
