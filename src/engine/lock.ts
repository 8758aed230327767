import { Cue } from "./cues.ts";
import { end } from "./ending.ts";
import { riseGarbage } from "./garbage.ts";
import { clearFullRows, FULL_ROW, HEIGHT, place, stackHeight, VISIBLE_ROWS } from "./matrix.ts";
import { cellsOf, type Spin, spinOf } from "./piece.ts";
import { type Action, attackOf, isDifficult } from "./scoring.ts";
import type { Game, Link, Lock } from "./state.ts";

/** Locks the Tetrimino in play: clears, scores, and starts the wait for the next. */
export function lockDown(game: Game, dropped: number): void {
  const { piece, matrix, mode, rules } = game;
  const spin = spinOf(matrix.rows, piece, piece.lastKick, rules.tSpin);
  place(matrix, piece.shape, piece.x, piece.y);
  const links = clearChain(game);
  const actions = judge(game, links, spin);
  const lock = record(game, actions, links, dropped);
  tally(game, lock, actions[0]!);

  game.inPlay = false;
  game.holdUsed = false;
  game.earlyPresses = 0;
  game.wait = rules.entryDelayTicks + rules.clearDelayTicks * links.length;
  game.cues |= Cue.lock;

  const goalMet = mode.advance(game, actions);
  if (piece.y + piece.shape.bottom >= VISIBLE_ROWS) end(game, "lock-out");
  else if (goalMet) end(game, "goal");
  else if (links.length === 0) riseGarbage(game);
}

function clearChain({ matrix, mode }: Game): Link[] {
  const links: Link[] = [];
  for (;;) {
    const rows: number[] = [];
    for (let y = 0; y < HEIGHT; y++) if (matrix.rows[y] === FULL_ROW) rows.push(y);
    if (rows.length === 0) return links;
    links.push({ squares: matrix.squares.slice(), rows });
    clearFullRows(matrix);
    mode.settle?.(matrix);
  }
}

/** One action a link. Only the first can be a T-spin, touch Back-to-Back or step the combo. */
function judge(game: Game, links: readonly Link[], spin: Spin): Action[] {
  if (links.length === 0) {
    game.combo = -1;
    return [{ lines: 0, spin, backToBack: false, combo: -1, perfect: false }];
  }
  const difficult = isDifficult(links[0]!.rows.length, spin);
  const backToBack = difficult && game.backToBack;
  const emptied = stackHeight(game.matrix.rows) === 0;
  game.backToBack = difficult;
  game.combo++;
  return links.map(({ rows }, index) => {
    const perfect = emptied && index === links.length - 1;
    return index === 0
      ? { lines: rows.length, spin, backToBack, combo: game.combo, perfect }
      : { lines: rows.length, spin: "none", backToBack: false, combo: -1, perfect };
  });
}

function record(game: Game, actions: readonly Action[], links: readonly Link[], dropped: number): Lock {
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
  return { tick, type, cells: cellsOf(piece), dropped, lines, spin, backToBack, combo, perfect, points, attack, links };
}

function tally(game: Game, lock: Lock, first: Action): void {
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
