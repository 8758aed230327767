import { Cue } from "../../engine/cues.ts";
import { createGame } from "../../engine/game.ts";
import { hashGames } from "../../engine/hash.ts";
import { formatMatrix } from "../../engine/matrix.ts";
import { soloMode } from "../../engine/modes/index.ts";
import type { Spin } from "../../engine/piece.ts";
import { type Contender, createRound, stepRound } from "../../engine/round.ts";
import type { Ending, Game, Lock } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { LETTERS, type Point } from "../../engine/tetrimino.ts";
import type { FallingReplay } from "../format.ts";
import { lengthOf, maskRuns, playBack } from "./recording.ts";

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
  /** The mode's own figures, as the screen shows them: a grade, split times in ticks. */
  readouts: Record<string, number | string>;
}

export interface FallingResult {
  ticks: number;
  hash: string;
  players: PlayerResult[];
}

function contenderOf(replay: FallingReplay, seat: number): Contender {
  const { handling, start, handicap } = replay.players[seat]!;
  return { rules: { ...replay.rules, ...handling }, start: { ...replay.start, ...start }, handicap };
}

function setUp(replay: FallingReplay): { games: readonly Game[]; advance: () => void } {
  const [first, second] = replay.players.map(({ inputs }) => playBack(maskRuns(inputs)));
  if (replay.mode === "versus") {
    const round = createRound(replay.seed, contenderOf(replay, 0), contenderOf(replay, 1));
    return { games: round.games, advance: () => stepRound(round, first!(), second!()) };
  }
  const game = createGame({ mode: soloMode(replay.mode), seed: replay.seed, ...contenderOf(replay, 0) });
  return { games: [game], advance: () => step(game, first!()) };
}

/** Plays until a game ends or the longest inputs do, and gives each player's game as it then stands. */
export function runFalling(replay: FallingReplay, onLock?: (seat: number, lock: Lock) => void): readonly Game[] {
  const { games, advance } = setUp(replay);
  const length = Math.max(...replay.players.map(({ inputs }) => lengthOf(inputs)));
  for (let tick = 0; tick < length && games.every((game) => game.over === null); tick++) {
    advance();
    games.forEach((game, seat) => {
      if (game.cues & Cue.lock) onLock?.(seat, game.lastLock!);
    });
  }
  return games;
}

function readoutsOf(game: Game): PlayerResult["readouts"] {
  const shown = [...game.mode.readouts, ...game.mode.details].filter((readout) => readout.value(game) >= 0);
  return Object.fromEntries(
    shown.map(({ label, format, value }) => [label, typeof format === "string" ? value(game) : format[value(game)]!]),
  );
}

export function playFalling(replay: FallingReplay): FallingResult {
  const locks = replay.players.map((): LockResult[] => []);
  const games = runFalling(replay, (seat, { tick, type, cells, lines, spin, points, attack }) => {
    locks[seat]!.push({ tick, piece: LETTERS[type]!, cells, lines, spin, points, attack });
  });
  const players = games.map((game, seat) => {
    const { score, lines, level, over } = game;
    return {
      score,
      lines,
      level,
      over,
      matrix: formatMatrix(game.matrix),
      locks: locks[seat]!,
      readouts: readoutsOf(game),
    };
  });
  return { ticks: games[0]!.tick, hash: hashGames(...games), players };
}
