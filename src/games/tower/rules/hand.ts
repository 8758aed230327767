import { Button } from "../../../engine/buttons.ts";
import { shapeOf } from "../../../engine/tetrimino.ts";
import { TowerCue } from "./cues.ts";
import type { TowerSeat, Turn } from "./game.ts";
import { cloneTower, isInside, type Landed, land, landing, MINO, placements, type Tower, widthOf } from "./tower.ts";

/** A seat's turn while it is being made up. Nothing in it is final until `turn` is set. */
export interface Hand {
  readonly seat: TowerSeat;
  /** The Tetrimino in play. */
  readonly type: number;
  /** The seat's tower, with the Minos dropped so far. */
  tower: Tower;
  /** Their columns. */
  readonly minos: number[];
  rotation: number;
  column: number;
  /** Where a Mino is aimed, or null while the stick aims the Tetrimino. */
  minoColumn: number | null;
  /** Where whatever is being aimed would land. It is a new object after every change. */
  ghost: Landed;
  /** Hold has been pressed once, and waits for the press that confirms it. */
  askingHold: boolean;
  turn: Turn | null;
}

export function createHand(seat: TowerSeat, type: number): Hand {
  const { tower } = seat;
  const column = (tower.width - widthOf(type, 0)) >> 1;
  const ghost = landing(tower, type, 0, column);
  return { seat, type, tower, minos: [], rotation: 0, column, minoColumn: null, ghost, askingHold: false, turn: null };
}

/** Carries out one tick's new presses, and gives the mask of `TowerCue` that they caused. */
export function press(hand: Hand, pressed: number): number {
  if (pressed === 0) return 0;
  if (hand.askingHold) return answerHold(hand, pressed);
  let cues = 0;
  if (pressed & Button.cw) cues |= rotate(hand, 1);
  if (pressed & Button.ccw) cues |= rotate(hand, 3);
  if (pressed & Button.left) cues |= shift(hand, -1);
  if (pressed & Button.right) cues |= shift(hand, 1);
  if (pressed & Button.soft) cues |= switchAim(hand);
  else if (pressed & Button.hold) cues |= holdOrTakeBack(hand);
  else if (pressed & Button.hard) cues |= hand.minoColumn === null ? commit(hand) : dropMino(hand, hand.minoColumn);
  placeGhost(hand);
  return cues;
}

/** Ends the turn when time is up: the Tetrimino goes where it is aimed if that is legal, else as low as it can. */
export function runOutOfTime(hand: Hand): void {
  hand.askingHold = false;
  hand.minoColumn = null;
  while (hand.minos.length > 0 && placements(hand.tower, hand.type).length === 0) takeBackMino(hand);
  if (commit(hand) === TowerCue.refused) {
    const height = ({ cells }: Landed): number => cells.reduce((sum, [, y]) => sum + y, 0);
    const lowest = placements(hand.tower, hand.type).reduce((a, b) => (height(b.landed) < height(a.landed) ? b : a));
    hand.rotation = lowest.rotation;
    hand.column = lowest.column;
    commit(hand);
  }
  placeGhost(hand);
}

function placeGhost(hand: Hand): void {
  const { tower, type, rotation, column, minoColumn } = hand;
  hand.ghost = minoColumn === null ? landing(tower, type, rotation, column) : landing(tower, MINO, 0, minoColumn);
}

/** Any other press only withdraws the question, so that backing out never drops anything. */
function answerHold(hand: Hand, pressed: number): number {
  hand.askingHold = false;
  if (pressed !== Button.hold) return TowerCue.aim;
  hand.turn = "hold";
  return TowerCue.hold;
}

/** Turns about the same centre as in the other modes, and is pushed back inside the walls. */
function rotate(hand: Hand, quarters: number): number {
  if (hand.minoColumn !== null) return TowerCue.refused;
  const rotation = (hand.rotation + quarters) & 3;
  const column = hand.column - shapeOf(hand.type, hand.rotation).left + shapeOf(hand.type, rotation).left;
  hand.rotation = rotation;
  hand.column = Math.max(0, Math.min(column, hand.tower.width - widthOf(hand.type, rotation)));
  return TowerCue.rotate;
}

function shift(hand: Hand, by: number): number {
  const column = (hand.minoColumn ?? hand.column) + by;
  const width = hand.minoColumn === null ? widthOf(hand.type, hand.rotation) : 1;
  if (column < 0 || column + width > hand.tower.width) return 0;
  if (hand.minoColumn === null) hand.column = column;
  else hand.minoColumn = column;
  return TowerCue.aim;
}

function switchAim(hand: Hand): number {
  if (hand.minos.length === hand.seat.minos) return TowerCue.refused;
  hand.minoColumn = hand.minoColumn === null ? hand.column : null;
  return TowerCue.rotate;
}

function holdOrTakeBack(hand: Hand): number {
  if (hand.minos.length > 0) takeBackMino(hand);
  else if (hand.seat.held === null) hand.askingHold = true;
  else return TowerCue.refused;
  return TowerCue.aim;
}

function takeBackMino(hand: Hand): void {
  hand.minos.pop();
  hand.tower = cloneTower(hand.seat.tower);
  for (const column of hand.minos) land(hand.tower, landing(hand.tower, MINO, 0, column));
}

function dropMino(hand: Hand, column: number): number {
  const mino = landing(hand.tower, MINO, 0, column);
  if (!isInside(hand.tower, mino)) return TowerCue.refused;
  hand.tower = cloneTower(hand.tower);
  land(hand.tower, mino);
  hand.minos.push(column);
  if (hand.minos.length === hand.seat.minos) hand.minoColumn = null;
  return TowerCue.minoPlayed;
}

function commit(hand: Hand): number {
  const { tower, type, minos, rotation, column } = hand;
  if (!isInside(tower, landing(tower, type, rotation, column))) return TowerCue.refused;
  hand.turn = { minos: [...minos], rotation, column };
  return TowerCue.commit;
}
