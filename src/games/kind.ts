import type { Game } from "../engine/state.ts";
import type { Replay } from "./format.ts";
import type { Standing } from "./ranking.ts";
import type { MatchSetup } from "./setup.ts";

/** 3, 2, 1, a second each. */
export const COUNTDOWN_TICKS = 180;

export interface MatchResult {
  /** No seat in a drawn match, or in a one-player game that fell short of its end. */
  readonly winners: readonly number[];
}

/** The one game interface: solo, Versus and Tower look alike to the cabinet. A match depends only on its setup and its buttons. */
export interface Match {
  readonly setup: MatchSetup;
  /** How many times it has been stepped. */
  readonly tick: number;
  /** Plays one tick with each seat's mask of `Button`. */
  step(buttons: readonly number[]): void;
  /** What happened at a seat on the last tick: a mask of `Cue`, or in Tower of `TowerCue`. */
  cues(seat: number): number;
  /** A seat's falling-block game; null in Tower. */
  gameAt(seat: number): Game | null;
  /** Null until it is over. */
  result(): MatchResult | null;
  /** The game so far; in Versus, the latest round. */
  replay(): Replay;
  /** What that replay earns a seat in the score tables. */
  standing(seat: number): Standing | null;
}
