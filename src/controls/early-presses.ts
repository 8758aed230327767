import { Button } from "../engine/buttons.ts";
import { Cue } from "../engine/cues.ts";
import type { Game } from "../engine/state.ts";

/** A press this soon before a Tetrimino appears is meant for it: a tenth of a second. */
const EARLY_TICKS = 6;
const TURNS = Button.cw | Button.ccw;
const INITIAL_ACTIONS = TURNS | Button.hold;
const SIDEWAYS = Button.left | Button.right;

/** One seat's presses that came between two Tetriminos and have yet to act. */
export interface EarlyPresses {
  /** What the player held on the last tick. */
  held: number;
  /** Buttons that are kept down until the Tetrimino appears, since the engine forgets one that is let go. */
  kept: number;
  /** Buttons that were pressed again while they were kept down. */
  repeats: number;
  /** Columns that were asked for, negative for left. */
  columns: number;
}

export function createEarlyPresses(): EarlyPresses {
  return { held: 0, kept: 0, repeats: 0, columns: 0 };
}

function columnsOf(pressed: number): number {
  return Number((pressed & Button.right) !== 0) - Number((pressed & Button.left) !== 0);
}

function noteWhileWaiting(early: EarlyPresses, game: Game, pressed: number): void {
  const isSoon = game.wait <= EARLY_TICKS;
  // A press on the heels of a Hard Drop is for the next Tetrimino too, however long the lines take to clear.
  if (!isSoon && (game.cues & Cue.hardDrop) === 0) return;
  early.columns += columnsOf(pressed);
  if (!game.rules.initialActions) return;
  early.repeats |= pressed & early.kept & TURNS;
  early.kept |= (pressed | (isSoon ? game.earlyPresses : 0)) & INITIAL_ACTIONS;
}

/** A direction that is still held is left alone, so that its auto-repeat keeps its head start. */
function moveOwed(early: EarlyPresses, game: Game, held: number): number {
  const direction = Math.sign(early.columns);
  const isHeld = (held & SIDEWAYS) !== 0;
  if (direction === 0) return 0;
  if (game.shiftDirection === direction) {
    // Auto-repeat makes the move on this tick.
    if (isHeld && game.shiftCharge <= 1) early.columns = 0;
    return 0;
  }
  if (isHeld) return 0;
  early.columns -= direction;
  return direction < 0 ? Button.left : Button.right;
}

/**
 * The buttons to give `game` on its next tick, so that a press made just before a Tetrimino appears acts on it.
 * They are what the replay records, so the engine's rules stay as they are.
 */
export function withEarlyPresses(early: EarlyPresses, game: Game | null, held: number): number {
  const pressed = held & ~early.held;
  early.held = held;
  if (game === null) return held;
  if (game.cues & Cue.lock || game.over !== null) early.kept = early.repeats = early.columns = 0;
  if (!game.inPlay) {
    if (game.over === null) noteWhileWaiting(early, game, pressed);
    return held | early.kept;
  }
  // The engine must see a button let go before it can see it pressed again.
  const repeats = early.repeats | (pressed & game.buttons & TURNS);
  early.repeats = repeats & game.buttons;
  early.columns += columnsOf(pressed & game.buttons);
  early.kept = 0;
  return ((held | repeats) & ~early.repeats) | moveOwed(early, game, held);
}
