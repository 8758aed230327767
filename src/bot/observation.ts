import { nextQueue } from "../engine/game.ts";
import { waitingGarbage } from "../engine/garbage.ts";
import type { Rules } from "../engine/rules.ts";
import type { Falling, Game } from "../engine/state.ts";
import { NONE } from "../engine/tetrimino.ts";
import { columnsOf } from "./placement.ts";

export interface PartnerInSight {
  /** A mask of the columns that their Tetrimino is over, or 0 between Tetriminos. */
  readonly columns: number;
}

/** What a player can see of a game, as plain data. The CPU chooses from this and nothing else. */
export interface Observation {
  readonly rows: Uint16Array;
  readonly width: number;
  /** As `Mode.spawnOffset`. */
  readonly spawnOffset: number;
  /** Null unless somebody else plays on the same matrix. */
  readonly partner: PartnerInSight | null;
  /** Null in the wait between Tetriminos. */
  readonly piece: Falling | null;
  /** The Tetrimino to place, then those that show after it. */
  readonly queue: readonly number[];
  readonly held: number;
  readonly mayHold: boolean;
  readonly combo: number;
  readonly backToBack: boolean;
  /** The rows on the garbage meter. */
  readonly garbage: number;
  /** In 65536ths of a row a tick. */
  readonly speed: number;
  readonly rules: Rules;
}

function columnsUnder({ inPlay, piece: { shape, x } }: Game): number {
  return inPlay ? columnsOf(shape, x + shape.left) : 0;
}

export function observe(game: Game, partner: Game | null = null): Observation {
  const { piece, inPlay, rules } = game;
  return {
    rows: game.matrix.rows.slice(),
    width: game.width,
    spawnOffset: game.mode.spawnOffset ?? 0,
    partner: partner && { columns: columnsUnder(partner) },
    piece: inPlay ? { ...piece } : null,
    queue: inPlay ? [piece.shape.type, ...nextQueue(game)] : nextQueue(game),
    held: game.held,
    mayHold: rules.hold && !game.holdUsed,
    combo: game.combo,
    backToBack: game.backToBack,
    garbage: waitingGarbage(game),
    speed: game.mode.speed(game),
    rules,
  };
}

/** The Tetrimino that a hold would bring out; `NONE` if it is not allowed, not in sight or no different. */
export function typeAfterHold({ queue, held, mayHold }: Observation): number {
  const type = held === NONE ? (queue[1] ?? NONE) : held;
  return mayHold && type !== queue[0] ? type : NONE;
}
