import { Pilot } from "../../src/bot/pilot.ts";
import { columnIn, type Placement, rowIn, shapeIn, spinIn } from "../../src/bot/placement.ts";
import { type Think, thinkInLine } from "../../src/bot/think.ts";
import { createGame, type GameOptions } from "../../src/engine/game.ts";
import { marathon } from "../../src/engine/modes/marathon.ts";
import { cellsOf } from "../../src/engine/piece.ts";
import type { Game, Lock, Mode } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { LETTERS } from "../../src/engine/tetrimino.ts";
import { CPU_HANDLING } from "../../src/games/common/cpu.ts";

/** A mode with one fall speed and no end. */
export function steady(speed: number): Mode {
  return { ...marathon, speed: () => speed, advance: () => false };
}

/** A game with the CPU's handling; Marathon unless told. */
export function cpuGame({ mode = marathon, seed = 1, rules, start }: Partial<GameOptions> = {}): Game {
  return createGame({ mode, seed, rules: { ...CPU_HANDLING, ...rules }, start });
}

/** Plays until so many Tetriminos have locked or the game is over. */
export function playAlone(game: Game, strength: number, pieces: number, think: Think = thinkInLine): Game {
  const pilot = new Pilot(game, strength, 0, think);
  while (game.over === null && game.stats.pieces < pieces) step(game, pilot.buttons());
  return game;
}

/** Such as "T 4,0 3,1 4,1 5,1 full". */
export function nameLock({ type, cells, spin }: Pick<Lock, "type" | "cells" | "spin">): string {
  return `${LETTERS[type]} ${cells.join(" ")} ${spin}`;
}

export function namePlacement(placement: Placement): string {
  const shape = shapeIn(placement);
  const cells = cellsOf({ shape, x: columnIn(placement) - shape.left, y: rowIn(placement) - shape.bottom });
  return nameLock({ type: shape.type, cells, spin: spinIn(placement) });
}
