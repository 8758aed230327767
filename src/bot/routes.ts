import { Button } from "../engine/buttons.ts";
import { appear, fall, rotate, runLockTimer, shift, turnOf } from "../engine/falling.ts";
import { createGame } from "../engine/game.ts";
import { ROW } from "../engine/gravity.ts";
import { dropDistance, stackHeight } from "../engine/matrix.ts";
import { marathon } from "../engine/modes/marathon.ts";
import { type Piece, spinOf } from "../engine/piece.ts";
import type { Falling, Game } from "../engine/state.ts";
import { NONE } from "../engine/tetrimino.ts";
import { type Observation, typeAfterHold } from "./observation.ts";
import { NO_PLACEMENT, type Placement, placementOf, SPINS, typeIn } from "./placement.ts";

/** How nimble a player is. */
export interface Hands {
  /** From one press to the next; at least 2, since a button must come up in between. */
  readonly tapTicks: number;
  /** Whether it can hold, rotate and shift on one tick. */
  readonly chords: boolean;
}

/** One press or wait of a route, joined to those before it. A hard drop after the last one finishes the route. */
export interface Leg {
  /** Null where the route starts. */
  readonly before: Leg | null;
  readonly buttons: number;
  /** In ticks from the route's start: when the buttons come up, and when the next leg begins. */
  readonly release: number;
  readonly end: number;
  /** The Tetrimino as the leg ends. */
  readonly piece: Falling;
  readonly locks: boolean;
}

const { cw, ccw, left, right, soft, hold } = Button;
const TAPS = [cw, ccw, left, right];
const CHORDS = [...TAPS, cw | left, cw | right, ccw | left, ccw | right];
const SINKS = [soft, 0];
const HOLD_CHORDS = [hold, ...CHORDS.map((chord) => chord | hold)];

/** The soonest tick at which each spot, with each kind of spin, has been reached. */
const soonest = new Int32Array(SPINS.length << 12);
const NEVER = 2 ** 30;

/** Every placement that these hands can reach at the observation's fall speed, hold included, with its quickest route. */
export function findRoutes(observation: Observation, hands: Hands): Map<Placement, Leg> {
  const routes = new Map<Placement, Leg>();
  explore(observation, hands, false, NO_PLACEMENT, routes);
  if (typeAfterHold(observation) !== NONE) explore(observation, hands, true, NO_PLACEMENT, routes);
  return routes;
}

/** The quickest route to one placement, or null if it is out of reach. */
export function findRoute(observation: Observation, hands: Hands, goal: Placement): Leg | null {
  const holds = typeIn(goal) !== observation.queue[0];
  if (holds && typeIn(goal) !== typeAfterHold(observation)) return null;
  const routes = new Map<Placement, Leg>();
  explore(observation, hands, holds, goal, routes);
  return routes.get(goal) ?? null;
}

/** A route's legs, first to last. */
export function legsOf(last: Leg): Leg[] {
  const legs: Leg[] = [];
  for (let leg = last; leg.before !== null; leg = leg.before) legs.push(leg);
  return legs.reverse();
}

/** A number for a Tetrimino's rotation and place. */
export function spotOf({ shape, x, y }: Piece): number {
  return shape.rotation | ((x + shape.left) << 2) | ((y + shape.bottom) << 6);
}

function spinAt({ rows, width, rules }: Observation, piece: Falling): number {
  return piece.resting ? SPINS.indexOf(spinOf(rows, width, piece, piece.lastKick, rules.tSpin)) : 0;
}

function hardDropFrom(observation: Observation, piece: Falling): Placement {
  const { shape, x, y } = piece;
  const row = y + shape.bottom - dropDistance(observation.rows, shape, x, y, observation.width);
  return placementOf(shape.type, shape.rotation, x + shape.left, row, spinAt(observation, piece));
}

/** Dijkstra's search by ticks, which stops early at `goal`. */
function explore(
  observation: Observation,
  hands: Hands,
  holds: boolean,
  goal: Placement,
  routes: Map<Placement, Leg>,
): void {
  const simulator = new MoveSimulator(observation);
  if (!simulator.hasRoom) return;
  const { piece } = simulator;
  const start: Leg = { before: null, buttons: 0, release: 0, end: 0, piece: { ...piece }, locks: false };
  // Short enough that a direction never repeats, long enough to see on the panel.
  const pressTicks = Math.min(hands.tapTicks >> 1, observation.rules.dasTicks);
  const open: Leg[] = [];
  const indexOf = (at: Falling): number => spotOf(at) | (spinAt(observation, at) << 12);
  soonest.fill(NEVER);

  function keep(before: Leg, buttons: number, release: number): void {
    const index = indexOf(piece);
    const end = simulator.tick;
    if (end >= soonest[index]! || !simulator.hasRoom) return;
    soonest[index] = end;
    let place = open.length;
    for (; place > 0 && open[place - 1]!.end > end; place--) open[place] = open[place - 1]!;
    open[place] = { before, buttons, release, end, piece: { ...piece }, locks: simulator.stopped };
  }

  function tap(from: Leg, buttons: number): void {
    simulator.resume(from.piece, from.end);
    simulator.press(buttons);
    simulator.idle(hands.tapTicks - 1);
    keep(from, buttons, from.end + pressTicks);
  }

  function sink(from: Leg, buttons: number): void {
    simulator.resume(from.piece, from.end);
    simulator.sink(buttons);
    if (piece.resting) simulator.idle(hands.tapTicks - 1);
    keep(from, buttons, simulator.tick);
  }

  if (holds) for (const buttons of hands.chords ? HOLD_CHORDS : [hold]) tap(start, buttons);
  else keep(start, 0, 0);
  for (const leg of open) {
    if (leg.end > soonest[indexOf(leg.piece)]!) continue;
    const placement = hardDropFrom(observation, leg.piece);
    if (!routes.has(placement)) routes.set(placement, leg);
    if (placement === goal) return;
    if (leg.locks) continue;
    for (const buttons of hands.chords ? CHORDS : TAPS) tap(leg, buttons);
    if (!leg.piece.resting) for (const buttons of SINKS) sink(leg, buttons);
  }
}

/** From this far above the stack no kick can touch it, so all higher rows are alike. */
const OPEN_AIR = 3;

/** Tries presses on one Tetrimino with the engine's own movement, gravity and lock timer. It never locks anything. */
class MoveSimulator {
  readonly piece: Falling;
  /** Whether the Tetrimino would have locked, or had no room to appear. */
  stopped = false;
  readonly #game: Game;
  readonly #observation: Observation;
  readonly #openAir: number;

  constructor(observation: Observation) {
    this.#observation = observation;
    this.#game = createGame({
      mode: { ...marathon, spawnOffset: observation.spawnOffset, speed: () => observation.speed },
      width: observation.width,
      seed: 0,
      rules: observation.rules,
    });
    this.#game.matrix.rows.set(observation.rows);
    this.#openAir = stackHeight(observation.rows) + OPEN_AIR;
    this.piece = this.#game.piece;
    if (observation.piece === null) this.#appear(observation.queue[0]!);
    else this.resume(observation.piece, 0);
  }

  /** Ticks since the observation. */
  get tick(): number {
    return this.#game.tick;
  }

  get hasRoom(): boolean {
    return this.#game.inPlay;
  }

  /** Goes back to an earlier moment. */
  resume(from: Falling, tick: number): void {
    const { piece } = this;
    piece.shape = from.shape;
    piece.x = from.x;
    piece.y = from.y;
    piece.fraction = from.fraction;
    piece.resting = from.resting;
    piece.touched = from.touched;
    piece.lowestRow = from.lowestRow;
    piece.lockTimer = from.lockTimer;
    piece.timerStartedTick = -1;
    piece.moves = from.moves;
    piece.upwardKicks = from.upwardKicks;
    piece.lastKick = from.lastKick;
    this.#game.tick = tick;
    this.#game.inPlay = true;
    this.stopped = false;
  }

  /** One tick on which `buttons` are newly pressed. */
  press(buttons: number): void {
    const game = this.#game;
    game.tick++;
    if (buttons & Button.hold) this.#appear(typeAfterHold(this.#observation));
    if (this.stopped) return;
    if (buttons & (Button.cw | Button.ccw)) rotate(game, turnOf(buttons));
    if (buttons & (Button.left | Button.right)) shift(game, buttons & Button.left ? -1 : 1, false);
    fall(game, (buttons & Button.soft) !== 0);
    this.stopped = runLockTimer(game);
  }

  idle(ticks: number): void {
    for (let left = ticks; left > 0 && !this.stopped; left--) this.press(0);
  }

  /** Waits, with soft drop or with no button, until it has fallen a row or left the open air. */
  sink(buttons: number): void {
    const { piece } = this;
    const speed = this.#observation.speed * (buttons & Button.soft ? this.#observation.rules.softDropFactor : 1);
    const rows = Math.max(1, piece.y + piece.shape.bottom - this.#openAir);
    const uneventful = Math.ceil((rows * ROW - piece.fraction) / speed) - 1;
    piece.fraction += uneventful * speed;
    this.#game.tick += uneventful;
    this.press(buttons);
  }

  #appear(type: number): void {
    this.#game.inPlay = false;
    appear(this.#game, type, 0);
    this.stopped = !this.#game.inPlay;
  }
}
