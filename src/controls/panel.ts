import type { ControlSettings } from "../config/sections/controls.ts";
import { type Bit, Button, type ButtonName } from "../engine/buttons.ts";
import type { CoinSignal } from "../protocol/wired.ts";

export const MOST_STATIONS = 4;

/** Fails the type check if one of these takes the bit or the name of a `Button`. */
type ApartFromButtons = Record<string, Exclude<Bit, (typeof Button)[ButtonName]>> & { [name in ButtonName]?: never };

// The books store these values, so a new button takes a bit above them.
const PANEL_ONLY = {
  start: 128,
  pause: 256,
  up: 512,
  down: 1024,
  confirm: 2048,
  back: 4096,
} as const satisfies ApartFromButtons;

/**
 * What a station holds on one tick, as bits. One switch can set several: a stick's up is `hard` and `up`, while
 * the keyboard's ↑ is `cw` and `up`. Games read the engine's bits; menus read `left`, `right` and the rest.
 */
export const Panel = { ...Button, ...PANEL_ONLY } as const;

/** How a diagonal on an eight-way stick counts. */
export type Diagonals = ControlSettings["diagonals"];

/** Something that a device did, other than holding a station's buttons. Slots and stations count from 0. */
export type DeviceSignal =
  | CoinSignal
  | { type: "service-credit" }
  | { type: "test-switch" }
  /** While the service menu wants text: a character, `Backspace` or `Delete`. */
  | { type: "typed"; key: string }
  /** A button that is no coin switch has been held for three seconds. */
  | { type: "long-press"; station: number }
  /** `isGuessed` is set on a pad whose layout we do not know. */
  | { type: "stick"; station: number; connected: boolean; isGuessed?: true };

/** A device as it reads before any binding, for the input test and the binding wizard. */
export interface RawDevice {
  readonly id: string;
  /** Whether the browser has put it into the standard gamepad's layout. */
  readonly standard?: boolean;
  /** The pad's number in the config, less 1. The keyboard is `KEYBOARD_INDEX`. */
  readonly index: number;
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
  /** On the keyboard alone: the `KeyboardEvent.code` of each key that is down. */
  readonly keys?: readonly string[];
}

export const KEYBOARD_INDEX = -1;
