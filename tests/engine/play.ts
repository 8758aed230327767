import { Button, createGame, soloMode, step } from "../../src/engine/index.ts";

export function maskOf(names) {
  return names.split("+").reduce((mask, name) => mask | (Button[name] ?? 0), 0);
}

/** A game from `{ mode, seed, rules, level, queue, matrix }`, all optional. */
export function newGame({ mode = "marathon", seed = 1, rules, ...start } = {}) {
  return createGame({ mode: soloMode(mode), seed, rules, start });
}

/** Plays a script such as "cw+soft*20 .*3 hard", where "." is no button and *n is ticks. Gives every cue raised. */
export function run(game, script) {
  let cues = 0;
  for (const word of script.split(" ")) {
    const [names, ticks = 1] = word.split("*");
    for (let left = Number(ticks); left > 0; left--) {
      step(game, maskOf(names));
      cues |= game.cues;
    }
  }
  return cues;
}

export function awaitNext(game) {
  while (!game.inPlay && game.over === null) step(game, 0);
}

export const columnOf = ({ piece }) => piece.x + piece.shape.left;
export const rowOf = ({ piece }) => piece.y + piece.shape.bottom;

/** Turns the Tetrimino, taps it over to a column, hard-drops it and waits for the next. Gives the lock. */
export function drop(game, column, turns = 0) {
  for (let turn = 0; turn < turns; turn++) run(game, "cw .");
  for (let taps = 0; taps < 10 && columnOf(game) !== column; taps++)
    run(game, columnOf(game) > column ? "left ." : "right .");
  run(game, "hard .");
  awaitNext(game);
  return game.lastLock;
}
