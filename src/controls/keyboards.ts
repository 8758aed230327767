import type { Config } from "../config/schema.ts";
import { CONTROLS, type ControlSettings } from "../config/sections/controls.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, isSwapped, withSwapApplied } from "./bindings.ts";
import { Panel } from "./panel.ts";
import { CONTROL_BITS } from "./stick.ts";
import { namesOfKey } from "./switches.ts";

export interface Keyboard {
  /** Whether keys go by position, `KeyboardEvent.code`, or by meaning, `KeyboardEvent.key`. */
  readonly matches: "code" | "key";
  /** Screens name the first key that does a thing. */
  readonly keys: ReadonlyMap<string, Role>;
}

type Row = readonly [names: string, role: Role];

const { up, down, left, right, ccw, cw, hold, start } = CONTROL_BITS;

function keysOf(station: number, bitsByNames: Record<string, number>): Row[] {
  return Object.entries(bitsByNames).map(([names, bits]) => [names, { kind: "panel", station, bits }]);
}

/** `names` are in the order of `CONTROLS`. */
function stickOf(station: number, names: string): Row[] {
  return names.split(" ").map((name, at) => [name, { kind: "control", station, control: CONTROLS[at]! }]);
}

const TEST_SWITCH: Row = ["F2", { kind: "test-switch" }];
const COIN_DOOR: Row[] = [
  ["Digit5", { kind: "coin", slot: 0 }],
  ["Digit6", { kind: "coin", slot: 1 }],
  ["Digit9", { kind: "service-credit" }],
  TEST_SWITCH,
];

const GUIDELINE: Row[] = [
  ...keysOf(0, {
    "ArrowLeft Numpad4": left,
    "ArrowRight Numpad6": right,
    "ArrowDown Numpad2": down,
    KeyZ: ccw,
    KeyX: cw,
    Space: Panel.hard | Panel.confirm,
    ArrowUp: Panel.cw | Panel.up,
    Numpad8: up,
    "Numpad1 Numpad5 Numpad9": Panel.cw,
    "ControlLeft ControlRight Numpad3 Numpad7": Panel.ccw,
    "KeyC ShiftLeft ShiftRight Numpad0": hold,
    "Enter NumpadEnter Digit1": start,
    "Escape F1": Panel.pause,
    Backspace: Panel.back,
  }),
  ...keysOf(1, { KeyR: up, KeyF: down, KeyD: left, KeyG: right, KeyA: ccw, KeyS: cw, KeyQ: hold, Digit2: start }),
  ...COIN_DOOR,
];

function mame(swapped: boolean): Row[] {
  return [
    ...stickOf(swapped ? 1 : 0, "ArrowUp ArrowDown ArrowLeft ArrowRight ControlLeft AltLeft Space Digit1"),
    ...stickOf(swapped ? 0 : 1, "KeyR KeyF KeyD KeyG KeyA KeyS KeyQ Digit2"),
    ...COIN_DOOR,
  ];
}

function keypad(pauseKey: string, hasOk: boolean): Row[] {
  return [
    ...keysOf(0, {
      "ArrowLeft 4": left,
      "ArrowRight 6": right,
      "ArrowDown 8": down,
      ...(hasOk
        ? { "ArrowUp 2": up, "Enter Select": Panel.cw | Panel.confirm }
        : { ArrowUp: Panel.cw | Panel.up, 2: up }),
      "5 3 7 #": Panel.cw | Panel.confirm,
      "1 9 *": Panel.ccw | Panel.back,
      0: hold,
      // Neither has a key to spare for Start.
      [`ContextMenu ${pauseKey}`]: Panel.pause | start,
    }),
    // The digits are all taken, and a player's own handset must not give credits.
    ["Insert", { kind: "coin", slot: 0 }],
    TEST_SWITCH,
  ];
}

function keyboard(matches: Keyboard["matches"], rows: readonly Row[]): Keyboard {
  return { matches, keys: new Map(rows.flatMap(([names, role]) => names.split(" ").map((name) => [name, role]))) };
}

/** The profile that the settings choose, before any binding. */
function keyboardFor(controls: ControlSettings, swapped: boolean): Keyboard {
  switch (controls.keyboard) {
    case "guideline":
      return keyboard("code", GUIDELINE);
    case "mame":
      return keyboard("code", mame(swapped));
    case "phone":
      return keyboard("key", keypad("SoftLeft", controls.okKey));
    case "remote":
      return keyboard("key", keypad("ChannelUp", controls.okKey));
  }
}

/** What the keys of one cabinet do. A key that the config binds loses its place in the profile. */
export interface KeyRoles {
  /** By `KeyboardEvent.code`, in lower case so that the config may spell it any way. */
  readonly bound: ReadonlyMap<string, Role>;
  readonly profile: Keyboard;
  /** Nothing in the config suggests an encoder or a handset, so these keys are ones that people type on. */
  readonly isPcKeyboard: boolean;
}

export function keyRolesOf(config: Config): KeyRoles {
  const bound = new Map<string, Role>();
  for (const { switch: it, role } of bindingsOf(withSwapApplied(config)))
    for (const name of it.kind === "key" ? namesOfKey(it.code) : []) if (!bound.has(name)) bound.set(name, role);
  const { matches, keys } = keyboardFor(config.controls, isSwapped(config));
  const kept = [...keys].filter(([name, role]) => !bound.has(name.toLowerCase()) && !isTurnedOff(config, role));
  return {
    bound,
    profile: { matches, keys: new Map(kept) },
    isPcKeyboard: config.controls.keyboard === "guideline" && bound.size === 0,
  };
}

/** `none` takes away the profile's key too, or a keyboard encoder's spare button could give credits for ever. */
function isTurnedOff({ controls }: Config, role: Role): boolean {
  if (role.kind === "coin") return controls.coinSlots[role.slot] === "none";
  if (role.kind === "service-credit") return controls.serviceCredit === "none";
  return role.kind === "test-switch" && controls.testSwitch === "none";
}

export function roleOfKey({ bound, profile }: KeyRoles, code: string, key: string): Role | undefined {
  return bound.get(code.toLowerCase()) ?? profile.keys.get(profile.matches === "code" ? code : key);
}
