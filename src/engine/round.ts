import { Cue } from "./cues.ts";
import { cloneGame, createGame, type GameOptions } from "./game.ts";
import { cancelGarbage, receiveGarbage } from "./garbage.ts";
import { versus } from "./modes/versus.ts";
import type { Game } from "./state.ts";
import { step } from "./step.ts";

/** Each step of handicap spares a player a quarter of the garbage sent to them. */
export const MOST_HANDICAP = 3;
const QUARTERS = 4;

export interface Contender extends Pick<GameOptions, "rules" | "start"> {
  /** 0 to `MOST_HANDICAP`. */
  handicap?: number;
}

/** One round of Versus. */
export interface Round {
  readonly games: readonly [Game, Game];
  readonly handicaps: readonly [number, number];
  /** Quarters of a row that each player is still owed, so that a handicap is exact over time. */
  readonly owed: [number, number];
}

/** Both players get the same Tetriminos and the same sequence of holes. */
export function createRound(seed: number, first: Contender = {}, second: Contender = {}, revision?: number): Round {
  const gameOf = ({ rules, start }: Contender): Game => createGame({ mode: versus, seed, rules, start, revision });
  return {
    games: [gameOf(first), gameOf(second)],
    handicaps: [first.handicap ?? 0, second.handicap ?? 0],
    owed: [0, 0],
  };
}

export function cloneRound({ games, handicaps, owed }: Round): Round {
  return { games: [cloneGame(games[0]), cloneGame(games[1])], handicaps, owed: [...owed] };
}

/** The winning seat, `draw` if both went out on one tick, or null while the round goes on. */
export function roundWinner({ games }: Round): 0 | 1 | "draw" | null {
  if (games[0].over === null) return games[1].over === null ? null : 0;
  return games[1].over === null ? 1 : "draw";
}

/** Plays one tick. Both are stepped before any attack moves, so that swapping seats mirrors the result. */
export function stepRound(round: Round, firstButtons: number, secondButtons: number): void {
  const { games } = round;
  if (roundWinner(round) !== null) {
    games[0].cues = 0;
    games[1].cues = 0;
    return;
  }
  step(games[0], firstButtons);
  step(games[1], secondButtons);
  const fromFirst = attackSent(games[0]);
  const fromSecond = attackSent(games[1]);
  deliver(round, 1, fromFirst);
  deliver(round, 0, fromSecond);
}

function attackSent(game: Game): number {
  return game.cues & Cue.lock ? cancelGarbage(game, game.lastLock!.attack) : 0;
}

function deliver(round: Round, seat: 0 | 1, attack: number): void {
  const quarters = round.owed[seat] + attack * (QUARTERS - round.handicaps[seat]);
  round.owed[seat] = quarters % QUARTERS;
  receiveGarbage(round.games[seat], Math.floor(quarters / QUARTERS));
}
