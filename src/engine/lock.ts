import { Cue } from "./cues.ts";
import { end } from "./ending.ts";
import { riseGarbage } from "./garbage.ts";
import { clearFullRows, fullRow, HEIGHT, place, stackHeight, VISIBLE_ROWS } from "./matrix.ts";
import { cellsOf, type Spin, spinOf } from "./piece.ts";
import { type Action, attackOf, isDifficult } from "./scoring.ts";
import type { ChainStep, Game, Lock } from "./state.ts";

/** Locks the Tetrimino in play: clears, scores, and starts the wait for the next. */
export function lockDown(game: Game, dropped: number): void {
  const { piece, matrix, mode, rules } = game;
  const spin = spinOf(matrix.rows, game.width, piece, piece.lastKick, rules.tSpin);
  place(matrix, piece.shape, piece.x, piece.y);
  const chain = clearChain(game);
  const actions = actionsOf(game, chain, spin);
  const lock = describeLock(game, actions, chain, dropped);
  addToTotals(game, lock, actions[0]!);

  game.inPlay = false;
  game.holdUsed = false;
  game.earlyPresses = 0;
  game.wait = rules.entryDelayTicks + rules.clearDelayTicks * chain.length;
  game.cues |= Cue.lock;

  const goalMet = mode.advance(game, actions);
  if (piece.y + piece.shape.bottom >= VISIBLE_ROWS) end(game, "lock-out");
  else if (goalMet) end(game, "goal");
  else if (chain.length === 0) riseGarbage(game);
}

/**
 * Which step of the last lock's chain is clearing, as an index of `game.lastLock.links`, or -1 if none is. The matrix
 * has already lost the rows of every step. A game that has ended keeps the answer of its last tick.
 * @param game - The game to ask about.
 */
export function clearingChainStep(game: Game): number {
  const { lastLock, tick, rules } = game;
  if (lastLock === null || rules.clearDelayTicks === 0) return -1;
  const index = Math.floor((tick - lastLock.tick) / rules.clearDelayTicks);
  return index < lastLock.links.length ? index : -1;
}

function clearChain({ matrix, width, mode }: Game): ChainStep[] {
  const full = fullRow(width);
  const chain: ChainStep[] = [];
  for (;;) {
    const rows: number[] = [];
    for (let y = 0; y < HEIGHT; y++) if (matrix.rows[y] === full) rows.push(y);
    if (rows.length === 0) return chain;
    chain.push({ squares: matrix.squares.slice(), rows });
    clearFullRows(matrix);
    mode.settle?.(matrix);
  }
}

/** One action for each step of the chain. Only the first can be a T-spin, touch Back-to-Back or step the combo. */
function actionsOf(game: Game, chain: readonly ChainStep[], spin: Spin): Action[] {
  if (chain.length === 0) {
    game.combo = -1;
    return [{ lines: 0, spin, backToBack: false, combo: -1, perfect: false }];
  }
  const difficult = isDifficult(chain[0]!.rows.length, spin);
  const backToBack = difficult && game.backToBack;
  const emptied = stackHeight(game.matrix.rows) === 0;
  game.backToBack = difficult;
  game.combo++;
  return chain.map(({ rows }, index) => {
    const perfect = emptied && index === chain.length - 1;
    return index === 0
      ? { lines: rows.length, spin, backToBack, combo: game.combo, perfect }
      : { lines: rows.length, spin: "none", backToBack: false, combo: -1, perfect };
  });
}

function describeLock(game: Game, actions: readonly Action[], chain: readonly ChainStep[], dropped: number): Lock {
  const { spin, backToBack, combo } = actions[0]!;
  let lines = 0;
  let points = 0;
  let attack = 0;
  actions.forEach((action, index) => {
    lines += action.lines;
    points += game.mode.points(game, action, index + 1);
    attack += attackOf(action);
  });
  const { tick, piece } = game;
  const { perfect } = actions.at(-1)!;
  const { type } = piece.shape;
  return {
    tick,
    type,
    cells: cellsOf(piece),
    dropped,
    lines,
    spin,
    backToBack,
    combo,
    perfect,
    points,
    attack,
    links: chain,
  };
}

function addToTotals(game: Game, lock: Lock, first: Action): void {
  const { stats } = game;
  game.lastLock = lock;
  game.score += lock.points;
  game.lines += lock.lines;
  stats.pieces++;
  stats.attack += lock.attack;
  stats.bestCombo = Math.max(stats.bestCombo, lock.combo);
  if (first.lines >= 4) stats.tetrises++;
  if (first.spin !== "none") stats.tSpins++;
}
