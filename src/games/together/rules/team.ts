import { Cue } from "../../../engine/cues.ts";
import { end } from "../../../engine/ending.ts";
import { appear, displace } from "../../../engine/falling.ts";
import { createGame } from "../../../engine/game.ts";
import { fits, HEIGHT, type Matrix, stackHeight } from "../../../engine/matrix.ts";
import type { Contender } from "../../../engine/round.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Game, Lock } from "../../../engine/state.ts";
import { step } from "../../../engine/step.ts";
import {
  LAST_TICKS,
  LINES_A_LEVEL,
  SECONDS_WON,
  SHARED_LINE_POINTS,
  START_TICKS,
  type TeamMode,
  TOP_OUT_SECONDS,
} from "./modes.ts";

/** The last lock that cleared lines. */
export interface Clear {
  readonly tick: number;
  readonly seat: number;
  /** How many of its lines both players helped to fill. */
  readonly sharedLines: number;
}

/** The last change to the clock other than its running down. */
export interface TimeChange {
  readonly tick: number;
  /** Negative for a top-out. */
  readonly ticks: number;
}

export interface TopOut {
  readonly tick: number;
  /** The squares that it cleared away. */
  readonly squares: Uint8Array;
}

/** One or two games on one matrix, against one clock. Every game has the team's score and level, and its own lines. */
export interface Team {
  readonly mode: TeamMode;
  readonly games: readonly Game[];
  readonly matrix: Matrix;
  /** For each row from the floor up, a mask of the seats that have a square in it. */
  readonly builders: Uint8Array;
  tick: number;
  /** The tick on which the time is up. */
  deadline: number;
  timeWon: number;
  score: number;
  lines: number;
  sharedLines: number;
  topOuts: number;
  lastClear: Clear | null;
  lastTimeChange: TimeChange | null;
  lastTopOut: TopOut | null;
}

/** Each seat's queue has its own seed, so that partners do not get the same Tetriminos. */
const SEED_A_SEAT = 0x3c6ef372;

/** The first contender's `start.matrix` is everybody's. */
export function createTeam(mode: TeamMode, seed: number, revision: number, contenders: readonly Contender[]): Team {
  const preset = contenders[0]!.start?.matrix;
  const separate = contenders.map(({ rules, start }, seat) =>
    createGame({
      mode: mode.seats[seat]!,
      width: mode.width,
      seed: seed ^ (seat * SEED_A_SEAT),
      revision,
      rules,
      start: { ...start, matrix: preset },
    }),
  );
  const { matrix } = separate[0]!;
  const team: Team = {
    mode,
    games: separate.map((game) => ({ ...game, matrix })),
    matrix,
    builders: new Uint8Array(HEIGHT),
    tick: 0,
    deadline: START_TICKS,
    timeWon: 0,
    score: 0,
    lines: 0,
    sharedLines: 0,
    topOuts: 0,
    lastClear: null,
    lastTimeChange: null,
    lastTopOut: null,
  };
  if (team.games.some(({ over }) => over !== null)) topOut(team);
  return team;
}

export function ticksLeft({ deadline, tick }: Team): number {
  return deadline - tick;
}

export function isTimeUp(team: Team): boolean {
  return ticksLeft(team) <= 0;
}

/** Plays one tick. The seats move in turn, so of two Tetriminos that lock on one tick, the second lands on the first. */
export function stepTeam(team: Team, buttons: readonly number[]): void {
  const { games } = team;
  if (isTimeUp(team)) {
    for (let seat = 0; seat < games.length; seat++) games[seat]!.cues = 0;
    return;
  }
  team.tick++;
  for (let seat = 0; seat < games.length; seat++) playSeat(team, seat, buttons[seat]!);
  const level = Math.min(team.mode.topLevel, 1 + Math.floor(team.lines / LINES_A_LEVEL));
  if (level > games[0]!.level) games[team.lastClear!.seat]!.cues |= Cue.levelUp;
  for (let seat = 0; seat < games.length; seat++) {
    const game = games[seat]!;
    game.score = team.score;
    game.level = level;
    if (isTimeUp(team)) end(game, "time");
  }
}

function playSeat(team: Team, seat: number, buttons: number): void {
  const game = team.games[seat]!;
  const scoreBefore = game.score;
  step(game, buttons);
  team.score += game.score - scoreBefore;
  const lock = game.cues & Cue.lock ? game.lastLock : null;
  if (lock !== null) noteLock(team, seat, lock);
  const partner = team.games[1 - seat];
  const buried = lock !== null && partner?.inPlay === true && !makeWay(partner, lock);
  if (buried || game.over !== null) topOut(team);
}

function noteLock(team: Team, seat: number, lock: Lock): void {
  const { builders, games } = team;
  for (const [, y] of lock.cells) builders[y]! |= 1 << seat;
  if (lock.lines === 0) return;
  let sharedLines = 0;
  for (const y of lock.links[0]!.rows.toReversed()) {
    if (builders[y] === 0b11) sharedLines++;
    builders.copyWithin(y, y + 1).fill(0, HEIGHT - 1);
  }
  const game = games[seat]!;
  const bonus = sharedLines * SHARED_LINE_POINTS * game.level;
  game.lastLock = { ...lock, points: lock.points + bonus };
  team.score += bonus;
  team.lines += lock.lines;
  team.sharedLines += sharedLines;
  team.lastClear = { tick: team.tick, seat, sharedLines };
  const earned = SECONDS_WON[Math.min(lock.lines, SECONDS_WON.length - 1)]! * TICKS_PER_SECOND;
  const won = Math.min(earned, team.mode.mostTimeWon - team.timeWon);
  team.timeWon += won;
  moveDeadline(team, team.deadline + won);
}

function moveDeadline(team: Team, deadline: number): void {
  if (deadline !== team.deadline) team.lastTimeChange = { tick: team.tick, ticks: deadline - team.deadline };
  team.deadline = deadline;
}

/**
 * Lifts a falling Tetrimino clear of its partner's lock. If it is down among the stack, it then sinks with the stack
 * as rows clear under it. False if there is no room above it.
 */
function makeWay(game: Game, { links }: Lock): boolean {
  const { piece, width } = game;
  const rows = links[0] === undefined ? game.matrix.rows : rowsOf(links[0].squares, width);
  let { y } = piece;
  while (y < HEIGHT && !fits(rows, piece.shape, piece.x, y, width)) y++;
  if (y === HEIGHT) return false;
  const bottom = y + piece.shape.bottom;
  const sinks = y !== piece.y || bottom < stackHeight(rows);
  displace(game, sinks ? y - (links[0]?.rows.filter((row) => row < bottom).length ?? 0) : y);
  return true;
}

function rowsOf(squares: Uint8Array, width: number): Uint16Array {
  const rows = new Uint16Array(HEIGHT);
  squares.forEach((square, index) => {
    if (square !== 0) rows[Math.floor(index / width)]! |= 1 << (index % width);
  });
  return rows;
}

/** Clears the matrix, takes time off the clock, and puts whoever topped out back in play. */
function topOut(team: Team): void {
  const { matrix, tick, deadline, mode } = team;
  team.topOuts++;
  team.lastTopOut = { tick, squares: matrix.squares.slice() };
  matrix.rows.fill(0);
  matrix.squares.fill(0);
  team.builders.fill(0);
  const soonest = Math.max(mode.shortestGame, tick + LAST_TICKS, deadline - TOP_OUT_SECONDS * TICKS_PER_SECOND);
  moveDeadline(team, Math.min(deadline, soonest));
  for (const game of team.games) {
    const { over, piece } = game;
    game.over = null;
    game.cues &= ~Cue.over;
    if (over === "block-out") appear(game, piece.shape.type, 0);
    else if (game.inPlay) displace(game, piece.y);
    // With no entry delay, the engine would have dealt on this tick.
    else game.wait = Math.max(1, game.wait);
  }
}
