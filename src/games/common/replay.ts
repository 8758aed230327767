import { Cue } from "../../engine/cues.ts";
import { hashGames } from "../../engine/hash.ts";
import { formatMatrix } from "../../engine/matrix.ts";
import type { Spin } from "../../engine/piece.ts";
import type { Contender } from "../../engine/round.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Ending, Game } from "../../engine/state.ts";
import type { Point } from "../../engine/tetrimino.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import type { Judgement, Replay, TableKey } from "../kind.ts";
import { fallingStanding } from "./ranking.ts";
import { lengthOf, maskSegments, playBack } from "./recording.ts";
import type { FallingReplay } from "./schemas.ts";

// Playing a replay of falling-block games, for its result, its description or its proof.

export interface LockResult {
  tick: number;
  piece: string;
  cells: readonly Point[];
  lines: number;
  spin: Spin;
  points: number;
  attack: number;
}

export interface PlayerResult {
  score: number;
  lines: number;
  level: number;
  over: Ending | null;
  matrix: string[];
  locks: LockResult[];
  /** The mode's own readouts, by their English labels: a grade, split times in ticks. */
  readouts: Record<string, number | string>;
}

export interface FallingResult {
  ticks: number;
  hash: string;
  players: PlayerResult[];
}

/** Makes a replay's games, and gives the way to step them with each player's buttons. */
export type BeginReplay<R> = (replay: R) => {
  readonly games: readonly Game[];
  step(buttons: readonly number[]): void;
  /** It must agree with the match's own `result`, or the host will find that a score's replay proves nothing. */
  isOver(): boolean;
};

/** A player's own handling and start override the replay's. */
export function contenderOf(replay: FallingReplay, seat: number): Contender {
  const { handling, start, handicap } = replay.players[seat]!;
  return { rules: { ...replay.rules, ...handling }, start: { ...replay.start, ...start }, handicap };
}

/** A replay that names no revision was made with the first. */
export function revisionOf({ revision = 1 }: Replay): number {
  return revision;
}

function ticksIn({ players }: FallingReplay): number {
  return Math.max(...players.map(({ inputs }) => lengthOf(inputs)));
}

/** Plays until it is over or the longest inputs end. Gives each player's game as it then stands, and their locks. */
function play<R extends FallingReplay>(
  replay: R,
  begin: BeginReplay<R>,
): { games: readonly Game[]; locks: LockResult[][]; finished: boolean } {
  const { games, step, isOver } = begin(replay);
  const recordings = replay.players.map(({ inputs }) => playBack(maskSegments(inputs)));
  const buttons = recordings.map(() => 0);
  const locks = games.map((): LockResult[] => []);
  for (let left = ticksIn(replay); left > 0 && !isOver(); left--) {
    for (let seat = 0; seat < buttons.length; seat++) buttons[seat] = recordings[seat]!();
    step(buttons);
    games.forEach((game, seat) => {
      if ((game.cues & Cue.lock) === 0) return;
      const { tick, type, cells, lines, spin, points, attack } = game.lastLock!;
      locks[seat]!.push({ tick, piece: LETTERS[type]!, cells, lines, spin, points, attack });
    });
  }
  return { games, locks, finished: isOver() };
}

/** `table` is as for `fallingStanding`. */
export function judgeFalling<R extends FallingReplay>(
  replay: R,
  begin: BeginReplay<R>,
  mostTicks: number,
  table?: TableKey,
): Judgement[] {
  if (ticksIn(replay) > mostTicks) return [];
  const { games, locks, finished } = play(replay, begin);
  return locks.map((own, seat) => ({
    standing: finished || games.length === 1 ? fallingStanding(replay, games, seat, table) : null,
    moves: own.flatMap(({ piece, cells }) => [LETTERS.indexOf(piece), cells.map(String).sort()]),
  }));
}

function readoutsOf(game: Game): PlayerResult["readouts"] {
  const shown = [...game.mode.readouts, ...game.mode.details].filter((readout) => readout.value(game) >= 0);
  return Object.fromEntries(
    shown.map(({ label, format, value }) => [label, typeof format === "string" ? value(game) : format[value(game)]!]),
  );
}

export function fallingResult<R extends FallingReplay>(replay: R, begin: BeginReplay<R>): FallingResult {
  const { games, locks } = play(replay, begin);
  const players = games.map((game, seat) => {
    const { score, lines, level, over } = game;
    const matrix = formatMatrix(game.matrix);
    return { score, lines, level, over, matrix, locks: locks[seat]!, readouts: readoutsOf(game) };
  });
  return { ticks: Math.max(...games.map(({ tick }) => tick)), hash: hashGames(...games), players };
}

const ENDINGS: Record<Ending, string> = {
  goal: "reached the goal",
  time: "played until the time was up",
  "block-out": "ended by Block Out",
  "lock-out": "ended by Lock Out",
  "top-out": "ended by Top Out",
};

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

function describePlayer({ score, lines, level, over, locks, matrix, readouts }: PlayerResult, seat: number): string[] {
  const facts = [counted(score, "point"), counted(lines, "line"), `level ${level}`, counted(locks.length, "Tetrimino")];
  // A readout in words, such as a grade, is not among the facts above.
  for (const [label, value] of Object.entries(readouts))
    if (typeof value === "string") facts.push(`${label.toLowerCase()} ${value}`);
  const ending = over === null ? "still playing" : ENDINGS[over];
  return [`Player ${seat + 1}: ${facts.join(", ")}; ${ending}`, ...matrix.map((row) => `  |${row}|`)];
}

export function describeFalling({ ticks, hash, players }: FallingResult): string[] {
  const seconds = ticks / TICKS_PER_SECOND;
  const duration = `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
  return [`${duration} (${counted(ticks, "tick")}), hash ${hash}`, ...players.flatMap(describePlayer)];
}
