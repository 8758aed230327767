import { Panel } from "../controls/panel.ts";

const DIRECTIONS = Panel.left | Panel.right | Panel.up | Panel.down;
const REPEAT_DELAY = 20;
const REPEAT_EVERY = 5;

/** One station's stick and buttons on this tick. */
export interface PanelState {
  /** Masks of `Panel`: down now, newly down, and newly down or repeating for a menu. */
  held: number;
  pressed: number;
  repeated: number;
  /** How long the same directions have been held. */
  heldTicks: number;
  hasStick: boolean;
}

export function readPanel(panel: PanelState, held: number): void {
  panel.heldTicks = (held ^ panel.held) & DIRECTIONS ? 0 : panel.heldTicks + 1;
  panel.pressed = held & ~panel.held;
  panel.held = held;
  const repeats = panel.heldTicks >= REPEAT_DELAY && panel.heldTicks % REPEAT_EVERY === 0;
  panel.repeated = panel.pressed | (repeats ? held & DIRECTIONS : 0);
}

/** -1, 0 or 1: which way a mask of `Panel` points, sideways or downward. */
export function across(buttons: number): number {
  return (buttons & Panel.right ? 1 : 0) - (buttons & Panel.left ? 1 : 0);
}

export function downward(buttons: number): number {
  return (buttons & Panel.down ? 1 : 0) - (buttons & Panel.up ? 1 : 0);
}

/** A place in a list of `length`, moved by `step` and round its ends. */
export function cycle(place: number, step: number, length: number): number {
  return (((place + step) % length) + length) % length;
}
