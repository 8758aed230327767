import { observe } from "../../bot/observation.ts";
import { columnIn, NO_PLACEMENT, type Placement, shapeIn } from "../../bot/placement.ts";
import { findRoute, type Hands } from "../../bot/routes.ts";
import { advise } from "../../bot/think.ts";
import { Cue } from "../../engine/cues.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Game } from "../../engine/state.ts";

const HESITATION_TICKS = 3 * TICKS_PER_SECOND;

/** A hint stays while these could still reach it, so that it does not jump about. */
const QUICK_HANDS: Hands = { tapTicks: 8, chords: false };
const NO_ROW = -100;

/** Easy's hint of a good place. It changes nothing in the game, and the CPU is asked only if somebody looks. */
export class Hint {
  readonly #game: Game;
  #appeared = 0;
  #placement = NO_PLACEMENT;
  #checkedAtRow = NO_ROW;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Call this after each tick. */
  follow(): void {
    if ((this.#game.cues & Cue.spawn) === 0) return;
    this.#appeared = this.#game.tick;
    this.#placement = NO_PLACEMENT;
    this.#checkedAtRow = NO_ROW;
  }

  /** For how many ticks it has been on show, or a negative number if it is not. */
  get age(): number {
    return this.#game.inPlay ? this.#game.tick - this.#appeared - HESITATION_TICKS : -1;
  }

  /** `NO_PLACEMENT` while it is not on show. */
  placement(): Placement {
    if (this.age < 0) return NO_PLACEMENT;
    const { piece } = this.#game;
    if (piece.y === this.#checkedAtRow) return this.#placement;
    this.#checkedAtRow = piece.y;
    const observation = observe(this.#game);
    if (this.#placement === NO_PLACEMENT || findRoute(observation, QUICK_HANDS, this.#placement) === null)
      this.#placement = advise(observation);
    return this.#placement;
  }
}

/** The one control that takes the Tetrimino nearer to a hinted place. */
export function controlTowards({ piece }: Game, placement: Placement): "cw" | "left" | "right" | "hard" {
  const goal = shapeIn(placement).masks;
  const { masks, left } = piece.shape;
  for (let row = 0; row < goal.length; row++) if (masks[row] !== goal[row]) return "cw";
  const away = columnIn(placement) - piece.x - left;
  if (away === 0) return "hard";
  return away < 0 ? "left" : "right";
}
