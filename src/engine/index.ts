// The public face of the engine, published as `stackade/engine`. What is exported here is kept for good.
export { BUTTON_NAMES, Button, type ButtonName } from "./buttons.ts";
export { Cue } from "./cues.ts";
export { LOCK_MOVES, LOCK_TICKS } from "./falling.ts";
export { cloneGame, createGame, type GameOptions, nextQueue, type Start } from "./game.ts";
export { waitingGarbage } from "./garbage.ts";
export { hashGames } from "./hash.ts";
export { clearingChainStep } from "./lock.ts";
export {
  dropDistance,
  fits,
  formatMatrix,
  HEIGHT,
  MAX_WIDTH,
  type Matrix,
  MIN_WIDTH,
  VISIBLE_ROWS,
  WIDTH,
} from "./matrix.ts";
export { guidelineMode } from "./modes/guideline.ts";
export { SOLO_MODE_IDS, type SoloModeId, soloMode } from "./modes/index.ts";
export { cellsOf, type Piece, type Spin } from "./piece.ts";
export {
  type Contender,
  cloneGroupRound,
  cloneRound,
  createGroupRound,
  createRound,
  type GroupRound,
  type GroupRoundOptions,
  groupRoundWinner,
  type Round,
  roundWinner,
  stepGroupRound,
  stepRound,
  type TargetRule,
} from "./round.ts";
export { DEFAULT_RULES, ENGINE_REVISION, type Handling, type Rules, TICKS_PER_SECOND } from "./rules.ts";
export type { Action } from "./scoring.ts";
export type { ChainStep, Ending, Game, Lock, Mode, Ranking, Readout } from "./state.ts";
export { step } from "./step.ts";
export { LETTERS, NONE, type Point, type Shape, shapeOf, Tetrimino } from "./tetrimino.ts";
