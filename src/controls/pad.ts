import type { Config } from "../config/schema.ts";
import { MOST_AXES, MOST_BUTTONS } from "../config/sections/controls.ts";
import { type Contact, createContact, readContact } from "./debounce.ts";
import { type PadCoins, rewireCoins } from "./pad-coins.ts";
import type { DeviceSignal, RawDevice } from "./panel.ts";
import { CONTROL_BITS } from "./stick.ts";
import { switchKey, wiresOf } from "./wiring.ts";

/** Before any tick that is asked about. */
const NEVER = -2;

/** What we read of the Gamepad API's `Gamepad`. */
export interface PadSample {
  readonly id: string;
  readonly index: number;
  readonly connected: boolean;
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** An encoder that is plugged in, whether the browser reads it or the host. */
export interface Pad {
  readonly id: string;
  readonly standard: boolean;
  /** Its index in the browser, or null if the host reads it. */
  readonly index: number | null;
  /** False for a lighting chip or a keyboard that is listed as one. */
  readonly isJoystick: boolean;
  /** Its number in the config, less 1; null if it has none and so does nothing. */
  place: number | null;
  /** How far its own clock is ahead of the page's. */
  lead: number;
  isNew: boolean;
  /** Whether its levels have changed, or a contact is waiting out a bounce. Most samples find neither. */
  isMoving: boolean;
  readonly buttons: boolean[];
  axes: Float64Array;
  /** The tick in which each button was last let go, so that the input test misses no short pulse. */
  readonly upInTick: number[];
  /** The button that last went down, other than at first sight, and the tick in which it did. */
  lastButton: number;
  lastButtonTick: number;
  contacts: readonly Contact[];
  coins: PadCoins;
}

export function createPad(id: string, standard: boolean, index: number | null): Pad {
  const levels = { buttons: [], axes: new Float64Array(0), upInTick: [], lastButton: 0, lastButtonTick: -Infinity };
  return {
    id,
    standard,
    index,
    isJoystick: true,
    place: null,
    lead: 0,
    isNew: true,
    isMoving: true,
    ...levels,
    contacts: [],
    coins: [],
  };
}

/** Copies a pad's levels. Returns whether it has more axes or buttons than before, which may change its family. */
export function setLevels(pad: Pad, buttons: PadSample["buttons"], axes: readonly number[], tick: number): boolean {
  const axisCount = Math.min(axes.length, MOST_AXES);
  const resized = axisCount !== pad.axes.length || Math.min(buttons.length, MOST_BUTTONS) > pad.buttons.length;
  if (axisCount !== pad.axes.length) pad.axes = new Float64Array(axisCount);
  for (let at = 0; at < axisCount; at++) {
    if (pad.axes[at] === axes[at]) continue;
    pad.axes[at] = axes[at]!;
    pad.isMoving = true;
  }
  for (let at = 0; at < buttons.length && at < MOST_BUTTONS; at++) {
    if (pad.buttons[at] === buttons[at]!.pressed) continue;
    pad.upInTick[at] = pad.buttons[at] ? tick : NEVER;
    pad.buttons[at] = buttons[at]!.pressed;
    if (pad.buttons[at] && !pad.isNew) [pad.lastButton, pad.lastButtonTick] = [at, tick];
    pad.isMoving = true;
  }
  return resized;
}

/** Works out what its switches do now. Those that do as they did keep their state. */
export function rewirePad(pad: Pad, config: Config, paysCoins: boolean, signals: DeviceSignal[]): void {
  const { place } = pad;
  const wires = place === null ? [] : wiresOf(config, place, pad);
  pad.coins = rewireCoins(pad.coins, paysCoins ? wires : [], config, signals);
  pad.isMoving = true;
  pad.contacts = wires
    .filter(({ role }) => role.kind !== "coin")
    .map((wire) => {
      const key = switchKey(wire.switch);
      const kept = pad.contacts.find((old) => old.wire.guessed === wire.guessed && switchKey(old.wire.switch) === key);
      return kept ? { ...kept, wire } : createContact(wire);
    });
}

/** Debounces the levels last set, and adds what is held to each station's bits in `sticks`. */
export function readPad(pad: Pad, now: number, sticks: number[], signals: DeviceSignal[]): void {
  const wasMoving = pad.isMoving;
  pad.isMoving = false;
  for (let at = 0; at < pad.contacts.length; at++) {
    const contact = pad.contacts[at]!;
    const { role } = contact.wire;
    const pressed = wasMoving && readContact(contact, pad, now + pad.lead);
    if (contact.level !== contact.closed) pad.isMoving = true;
    if (role.kind === "control" && contact.closed) sticks[role.station]! |= CONTROL_BITS[role.control];
    // A service switch that is stuck must not give a credit at each reload.
    if (pressed && (role.kind === "test-switch" || (role.kind === "service-credit" && !pad.isNew)))
      signals.push({ type: role.kind });
  }
  pad.isNew = false;
}

/** Its levels, with any button that was down in tick `since` or later shown as down. */
export function rawPad({ id, standard, axes, buttons, upInTick }: Pad, place: number, since: number): RawDevice {
  return {
    id,
    standard,
    index: place,
    buttons: buttons.map((down, at) => down || upInTick[at]! >= since),
    axes: [...axes],
  };
}
