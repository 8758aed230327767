import { Button } from "../engine/buttons.ts";
import { appear, fall, rotate, runLockTimer, shift, turnOf } from "../engine/falling.ts";
import { createGame } from "../engine/game.ts";
import { ROW } from "../engine/gravity.ts";
import { stackHeight } from "../engine/matrix.ts";
import { marathon } from "../engine/modes/marathon.ts";
import type { Falling, Game } from "../engine/state.ts";
import { typeAfterHold, type View } from "./view.ts";

/** From this far above the stack no kick can touch it, so all higher rows are alike. */
const OPEN_AIR = 3;

/** Tries presses on one Tetrimino with the engine's own movement, gravity and lock timer. It never locks anything. */
export class Rehearsal {
  readonly piece: Falling;
  /** Whether the Tetrimino would have locked, or had no room to appear. */
  stopped = false;
  readonly #game: Game;
  readonly #view: View;
  readonly #openAir: number;

  constructor(view: View) {
    this.#view = view;
    this.#game = createGame({ mode: { ...marathon, speed: () => view.speed }, seed: 0, rules: view.rules });
    this.#game.matrix.rows.set(view.rows);
    this.#openAir = stackHeight(view.rows) + OPEN_AIR;
    this.piece = this.#game.piece;
    if (view.piece === null) this.#appear(view.queue[0]!);
    else this.resume(view.piece, 0);
  }

  /** Ticks since the view. */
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
    if (buttons & Button.hold) this.#appear(typeAfterHold(this.#view));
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
    const speed = this.#view.speed * (buttons & Button.soft ? this.#view.rules.softDropFactor : 1);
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
