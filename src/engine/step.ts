import { ALL_BUTTONS, Button } from "./buttons.ts";
import { Cue } from "./cues.ts";
import { deal } from "./dealer.ts";
import { end } from "./ending.ts";
import { appear, descend, fall, rotate, runLockTimer, shift, turnOf } from "./falling.ts";
import { lockDown } from "./lock.ts";
import { HEIGHT } from "./matrix.ts";
import type { Game } from "./state.ts";
import { NONE } from "./tetrimino.ts";

/**
 * Plays one tick. A game that is over stays as it is.
 * @param game - The game, which is changed in place.
 * @param buttons - The buttons that are down during this tick, as a mask of `Button`.
 */
export function step(game: Game, buttons: number): void {
  game.cues = 0;
  if (game.over !== null) return;
  game.tick++;
  const pressed = buttons & ~game.buttons;
  game.buttons = buttons & ALL_BUTTONS;
  const directionBefore = game.shiftDirection;
  const columns = autoRepeat(game, pressed);

  if (game.inPlay) play(game, pressed, columns, game.shiftDirection !== directionBefore);
  else wait(game, pressed);
  if (!game.inPlay && game.over === null && game.wait === 0) dealNext(game);

  game.mode.onTick?.(game);
  if (game.tick === game.mode.timeLimit?.(game.rules)) end(game, "time");
}

/** The columns to shift on this tick, negative for left. It runs between Tetriminos too, to keep its rhythm. */
function autoRepeat(game: Game, pressed: number): number {
  const direction = heldDirection(game, pressed);
  if (direction !== game.shiftDirection) {
    game.shiftDirection = direction;
    game.shiftCharge = game.rules.dasTicks;
    return direction;
  }
  if (direction === 0 || --game.shiftCharge > 0) return 0;
  game.shiftCharge = game.rules.arrTicks;
  return game.rules.arrTicks === 0 ? direction * game.width : direction;
}

function heldDirection(game: Game, pressed: number): number {
  const left = (game.buttons & Button.left) !== 0;
  const right = (game.buttons & Button.right) !== 0;
  if (left !== right) return left ? -1 : 1;
  if (!left) return 0;
  if (pressed & Button.right) return 1;
  return pressed & Button.left ? -1 : game.shiftDirection;
}

function play(game: Game, pressed: number, columns: number, freshShift: boolean): void {
  if (pressed & Button.hold && canHold(game)) {
    appear(game, swapWithHold(game, game.piece.shape.type), 0);
    if (!game.inPlay) return;
  }
  const turn = turnOf(pressed);
  if (turn !== 0) rotate(game, turn);
  if (columns !== 0) shift(game, columns, freshShift);
  if (pressed & Button.hard) {
    const dropped = descend(game, HEIGHT);
    if (game.mode.dropPoints) game.score += 2 * dropped;
    game.cues |= Cue.hardDrop;
    lockDown(game, dropped);
    return;
  }
  fall(game, (game.buttons & Button.soft) !== 0);
  if (runLockTimer(game)) lockDown(game, 0);
}

function wait(game: Game, pressed: number): void {
  game.earlyPresses = (game.earlyPresses | pressed) & game.buttons;
  game.wait--;
  const { entryDelayTicks, clearDelayTicks } = game.rules;
  const clearing = game.wait - entryDelayTicks;
  if (clearing > 0 && clearing % clearDelayTicks === 0) game.cues |= Cue.chain;
}

function dealNext(game: Game): void {
  const early = game.rules.initialActions ? game.earlyPresses : 0;
  let type = deal(game.dealer, game.rules);
  game.mode.onDeal?.(game);
  if (early & Button.hold && canHold(game)) type = swapWithHold(game, type);
  appear(game, type, turnOf(early));
}

function canHold(game: Game): boolean {
  return game.rules.hold && !game.holdUsed;
}

/** Puts `type` in the hold box, and gives the Tetrimino that takes its place. */
function swapWithHold(game: Game, type: number): number {
  const out = game.held === NONE ? deal(game.dealer, game.rules) : game.held;
  game.held = type;
  game.holdUsed = true;
  game.cues |= Cue.hold;
  return out;
}
