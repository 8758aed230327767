import { Button } from "../../../engine/buttons.ts";
import { createRandom, nextBelow, type Random } from "../../../engine/random.ts";
import type { TowerMatch } from "../match.ts";
import type { Turn } from "../rules/game.ts";
import type { Hand } from "../rules/hand.ts";
import { planTurn, type Style, type Thought } from "./plan.ts";
import { viewFrom } from "./view.ts";

interface Strength extends Style {
  /** Ticks before its first press of a turn, and between presses. */
  readonly ponder: number;
  readonly pace: number;
}

/** By strength, from 1. */
export const STRENGTHS: readonly Strength[] = [
  { error: 900, refined: 0, foreseen: 0, ponder: 50, pace: 13 },
  { error: 150, refined: 2, foreseen: 0, ponder: 42, pace: 11 },
  // Its slight error keeps two of them from building the same tower.
  { error: 25, refined: 5, foreseen: 14, ponder: 34, pace: 9 },
];

/** It thinks on the page's thread, so it judges only so many positions in a tick. */
const POSITIONS_A_TICK = 10;
/** With this little time left it presses at its fastest, so that the timer never plays for it. */
const HURRY_TICKS = 150;
const HURRIED_PACE = 4;
/** Clear of the streams that shuffle the cards. */
const FIRST_STREAM = 100;

/** Plays one seat of a Tower match. It goes by what is on the table, so it can take a seat over at any moment. */
export class TowerPlayer {
  readonly #match: TowerMatch;
  readonly #seat: number;
  readonly #strength: Strength;
  readonly #random: Random;
  readonly #flipped: boolean;
  /** The hand that `#thought` and `#plan` are about. */
  #hand: Hand | null = null;
  #thought: Thought<Turn> | null = null;
  #plan: Turn | null = null;
  #sincePress = 0;
  #pause: number;

  /** A strength beyond Tower's three plays as the best. */
  constructor(match: TowerMatch, seat: number, strength: number) {
    this.#match = match;
    this.#seat = seat;
    this.#strength = STRENGTHS[Math.min(Math.max(strength, 1), STRENGTHS.length) - 1]!;
    this.#random = createRandom(match.setup.seed, FIRST_STREAM + seat);
    this.#flipped = nextBelow(this.#random, 2) === 1;
    this.#pause = this.#about(this.#strength.ponder);
  }

  /** The mask of `Button` to hold on the match's next tick. Call it once a tick. */
  buttons(): number {
    const match = this.#match;
    const chair = match.chairs[this.#seat]!;
    if (!match.waiting || chair.ready) return 0;
    if (chair.hand !== null) this.#think(chair.hand);
    const pause = match.ticksLeft < HURRY_TICKS ? HURRIED_PACE : this.#pause;
    if (++this.#sincePress < pause || this.#thought !== null) return 0;
    this.#sincePress = 0;
    this.#pause = this.#about(this.#strength.pace);
    if (chair.hand !== null) return pressTowards(chair.hand, this.#plan!);
    return match.phase === "ends" && chair.flipped !== this.#flipped ? Button.cw : Button.hard;
  }

  #think(hand: Hand): void {
    if (hand !== this.#hand) {
      this.#hand = hand;
      this.#thought = planTurn(viewFrom(this.#match.game, this.#seat), this.#strength, this.#random);
      this.#sincePress = 0;
      this.#pause = this.#about(this.#strength.ponder);
    }
    for (let judged = 0; judged < POSITIONS_A_TICK && this.#thought !== null; judged++) {
      const step = this.#thought.next();
      if (!step.done) continue;
      this.#plan = step.value;
      this.#thought = null;
    }
  }

  /** From three quarters to five quarters of `ticks`, so that several CPUs do not move as one. */
  #about(ticks: number): number {
    return ticks - (ticks >> 2) + nextBelow(this.#random, (ticks >> 1) + 1);
  }
}

/** The next press that takes a hand, in whatever state, towards a turn. */
export function pressTowards(hand: Hand, turn: Turn): number {
  if (turn === "hold") return Button.hold;
  if (hand.askingHold) return Button.cw;
  if (hand.minos.some((column, index) => column !== turn.minos[index])) return Button.hold;
  const mino = turn.minos[hand.minos.length];
  if ((mino === undefined) !== (hand.minoColumn === null)) return Button.soft;
  const quarters = (turn.rotation - hand.rotation) & 3;
  if (mino === undefined && quarters !== 0) return quarters === 3 ? Button.ccw : Button.cw;
  const distance = (mino ?? turn.column) - (hand.minoColumn ?? hand.column);
  if (distance === 0) return Button.hard;
  return distance < 0 ? Button.left : Button.right;
}
