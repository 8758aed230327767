import { Button } from "../engine/buttons.ts";
import { ROW } from "../engine/gravity.ts";
import { stackHeight } from "../engine/matrix.ts";
import { createRandom, nextUint32, type Random } from "../engine/random.ts";
import type { Game } from "../engine/state.ts";
import { WIDEST_BOARD } from "./board.ts";
import { type Observation, observe } from "./observation.ts";
import { NO_PLACEMENT, type Placement } from "./placement.ts";
import { hashPosition, positionOf } from "./position.ts";
import { findRoute, type Leg, legsOf, spotOf } from "./routes.ts";
import type { Plan } from "./search.ts";
import { type Strength, strengthOf } from "./strengths.ts";
import { answerAtAGlance, type Question, type Think } from "./think.ts";

/** How long past its usual look a Tetrimino waits for a late answer. */
const PATIENCE_TICKS = 12;
/** The presses that it keeps room for while it waits. */
const PRESSES_IN_HAND = 7;
/** With a next queue this short, the Tetrimino that comes into sight is worth thinking again for. */
const SHORT_QUEUE = 3;
const SOFT_DROP_TICKS = 16;
const NOT_YET = -1;

/**
 * Presses the buttons for one game. It goes by `game.tick`, so it stands still whenever the game does.
 * `partner` is the game of somebody who plays on the same matrix.
 */
export class Pilot {
  readonly game: Game;
  readonly #partner: Game | null;
  /** The matrix as it last saw it, to notice what a partner does. */
  readonly #seen: Uint16Array;
  readonly #number: number;
  readonly #strength: Strength;
  readonly #think: Think;
  readonly #mistakeSeeds: Random;
  #plan: Plan = { moves: [], nodes: 0 };
  #answered = false;
  /** `stats.pieces` while the Tetrimino in hand is. */
  #turn = NOT_YET;
  #appeared = NOT_YET;
  #goal = NO_PLACEMENT;
  #route: Leg[] | null = null;
  #routeBegan = 0;
  #leg = 0;

  constructor(game: Game, strength: number, seat: number, think: Think, partner: Game | null = null) {
    if (game.width > WIDEST_BOARD)
      throw new RangeError(`the CPU plays a matrix up to ${WIDEST_BOARD} columns wide, not ${game.width}`);
    this.game = game;
    this.#partner = partner;
    this.#seen = game.matrix.rows.slice();
    this.#number = strength;
    this.#strength = strengthOf(strength);
    this.#think = think;
    this.#mistakeSeeds = createRandom(strength, seat);
  }

  /** The mask of `Button` for the game's next tick. */
  buttons(): number {
    const { game } = this;
    if (game.over !== null) return 0;
    if (game.stats.pieces !== this.#turn) this.#beginTurn();
    else if (this.#partner !== null && this.#hasStackChanged()) this.#reconsider();
    else if (game.inPlay && this.#appeared === NOT_YET && game.rules.nextCount <= SHORT_QUEUE) this.#ask();
    if (!game.inPlay) return 0;
    if (this.#appeared === NOT_YET) this.#appeared = game.tick;

    if (this.#route !== null && !this.#isOnCourse(this.#route)) this.#route = null;
    if (this.#route === null) {
      // A button that is still down cannot be pressed, and a route may begin with any but these two.
      if (game.buttons & ~(Button.soft | Button.hard) || this.#isLooking()) return 0;
      this.#route = this.#chooseRoute();
      this.#routeBegan = game.tick;
      this.#leg = 0;
      this.#isOnCourse(this.#route);
    }
    const leg = this.#route[this.#leg];
    if (leg === undefined) return this.#finish();
    return game.tick - this.#routeBegan < leg.release ? leg.buttons : 0;
  }

  /** Asks as the last Tetrimino locks, when any garbage has risen and the entry delay is still to run. */
  #beginTurn(): void {
    this.#turn = this.game.stats.pieces;
    this.#appeared = NOT_YET;
    this.#goal = NO_PLACEMENT;
    this.#route = null;
    this.#ask();
  }

  #hasStackChanged(): boolean {
    const { rows } = this.game.matrix;
    for (let y = 0; y < rows.length; y++) if (rows[y] !== this.#seen[y]) return true;
    return false;
  }

  /** It keeps its goal while that is still a place to land and no row has gone, since a change of mind costs presses. */
  #reconsider(): void {
    const { rows } = this.game.matrix;
    const onlyAdded = this.#seen.every((row, y) => (row & ~rows[y]!) === 0);
    this.#seen.set(rows);
    this.#route = null;
    const observation = observe(this.game, this.#partner);
    if (onlyAdded && this.#routeTo(observation, this.#goal) !== null) return;
    this.#goal = NO_PLACEMENT;
    this.#ask();
  }

  #ask(): void {
    this.#seen.set(this.game.matrix.rows);
    this.#answered = false;
    this.#think(this.#question(observe(this.game, this.#partner)), this.#hear);
  }

  readonly #hear = (plan: Plan): void => {
    this.#plan = plan;
    this.#answered = plan.moves[0]?.positionHash === hashPosition(positionOf(observe(this.game, this.#partner)));
  };

  #question(observation: Observation): Question {
    return { observation, strength: this.#number, mistakeSeed: nextUint32(this.#mistakeSeeds) };
  }

  #isLooking(): boolean {
    const { game } = this;
    const { lookTicks, tapTicks } = this.#strength;
    const waitTicks = lookTicks + (this.#answered ? 0 : PATIENCE_TICKS);
    if (this.#goal !== NO_PLACEMENT || game.tick - this.#appeared >= waitTicks) return false;
    const room = game.piece.y + game.piece.shape.bottom - stackHeight(game.matrix.rows);
    return (room - 1) * ROW > game.mode.speed(game) * tapTicks * PRESSES_IN_HAND;
  }

  /** Moves on from the legs that have ended. False if one did not leave the Tetrimino where it should have. */
  #isOnCourse(route: readonly Leg[]): boolean {
    const { piece, tick } = this.game;
    for (; this.#leg < route.length && route[this.#leg]!.end <= tick - this.#routeBegan; this.#leg++) {
      const expected = route[this.#leg]!.piece;
      if (spotOf(piece) !== spotOf(expected) || piece.shape.type !== expected.shape.type) return false;
    }
    return true;
  }

  /** To the goal already chosen, or else the plan's, or else the best that is still in reach. */
  #chooseRoute(): Leg[] {
    const observation = observe(this.game, this.#partner);
    const positionHash = hashPosition(positionOf(observation));
    const planned = this.#plan.moves.find((move) => move.positionHash === positionHash);
    return (
      this.#routeTo(observation, this.#goal) ??
      this.#routeTo(observation, planned?.placement) ??
      this.#routeTo(observation, answerAtAGlance(this.#question(observation)).moves[0]?.placement) ??
      []
    );
  }

  #routeTo(observation: Observation, goal: Placement = NO_PLACEMENT): Leg[] | null {
    const last = goal === NO_PLACEMENT ? null : findRoute(observation, this.#strength, goal);
    if (last === null) return null;
    this.#goal = goal;
    return legsOf(last);
  }

  /** Over its goal, the Tetrimino can only fall to it, so this is where the pace is kept. */
  #finish(): number {
    const { paceTicks, softDropEvery } = this.#strength;
    const wary = softDropEvery > 0 && this.#turn % softDropEvery === softDropEvery - 1;
    const arrived = this.#routeBegan + (this.#route!.at(-1)?.end ?? 0);
    const dropTick = Math.max(this.#appeared + paceTicks, arrived + (wary ? SOFT_DROP_TICKS : 0));
    if (this.game.tick >= dropTick) return Button.hard;
    return wary && this.game.tick >= dropTick - SOFT_DROP_TICKS ? Button.soft : 0;
  }
}
