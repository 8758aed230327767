import { ALL_BUTTONS, Button } from "../../../engine/buttons.ts";

// Slower than any handling preset: a tower is narrow, and there is time to aim.
export const REPEAT_DELAY_TICKS = 14;
export const REPEAT_TICKS = 4;
const SIDEWAYS = Button.left | Button.right;

/** Turns the buttons that a seat holds into presses. */
export interface Presses {
  held: number;
  /** The direction last pushed, while it stays down, and for how long. */
  direction: number;
  directionTicks: number;
}

/** Whatever is already down as the match begins is no press. */
export function createPresses(): Presses {
  return { held: ALL_BUTTONS, direction: 0, directionTicks: 0 };
}

/** The buttons that are newly down on this tick, and with `repeating` a left or right that has been held. */
export function readPresses(presses: Presses, held: number, repeating: boolean): number {
  const pressed = held & ~presses.held & ALL_BUTTONS;
  presses.held = held;
  if (pressed & SIDEWAYS) {
    presses.direction = pressed & Button.left || Button.right;
    presses.directionTicks = 0;
  } else if (repeating && held & presses.direction) {
    const late = ++presses.directionTicks - REPEAT_DELAY_TICKS;
    if (late >= 0 && late % REPEAT_TICKS === 0) return pressed | presses.direction;
  }
  return pressed;
}
