import type { Config } from "../config/schema.ts";
import { MOST_SLOTS } from "../config/sections/coins.ts";
import type { Role } from "./bindings.ts";
import { type CoinSwitch, createCoinSwitch, edgeCoin, limitsOf, type PulseLimits, sampleCoin } from "./coin-switch.ts";
import { BOUNCE_MS } from "./debounce.ts";
import { type KeyRoles, keyRolesOf, roleOfKey } from "./keyboards.ts";
import { type DeviceSignal, KEYBOARD_INDEX, type RawDevice } from "./panel.ts";
import { CONTROL_BITS } from "./stick.ts";

/** What we read of a `KeyboardEvent`. */
export interface Key {
  readonly code: string;
  readonly key: string;
}

/** The keyboard, or an encoder that poses as one. */
export interface Keys {
  roles: KeyRoles;
  /** A key keeps the role that it went down with, whatever Shift or the config does meanwhile. */
  readonly held: { readonly name: string; readonly role: Role | undefined }[];
  /** The tick in which each key was last let go. */
  readonly upInTick: Map<string, number>;
  readonly coins: readonly CoinSwitch[];
  /** When the service credit key or the test key was last let go. */
  doorOpenedAt: number;
  /** Whether text is wanted. It is `proven` once a key that no panel has was pressed, which shows a real keyboard. */
  typing: "off" | "wanted" | "proven";
  /** Only letters are wanted, so that the keys for coins and Start go on working. */
  lettersOnly: boolean;
}

/** Held to type capitals and signs. Some are buttons at other times. */
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Dead"];

function isDoorSwitch(role: Role | undefined): role is { kind: "service-credit" | "test-switch" } {
  return role?.kind === "service-credit" || role?.kind === "test-switch";
}

/** No key is too short to pay: some keyboards send down and up together. */
function keyLimits(config: Config, slot: number): PulseLimits {
  return { ...limitsOf(config, slot), minPulseMs: 0 };
}

/** A remote's keys may have no position. */
export function nameOfKey({ code, key }: Key): string {
  return code === "" || code === "Unidentified" ? key : code;
}

export function createKeys(config: Config): Keys {
  const coins = Array.from({ length: MOST_SLOTS }, (_, slot) => createCoinSwitch(slot, keyLimits(config, slot)));
  return {
    roles: keyRolesOf(config),
    held: [],
    upInTick: new Map(),
    coins,
    doorOpenedAt: -Infinity,
    typing: "off",
    lettersOnly: false,
  };
}

export function configureKeys(keys: Keys, config: Config): void {
  keys.roles = keyRolesOf(config);
  for (const coin of keys.coins) coin.limits = keyLimits(config, coin.slot);
}

export function setTyping(keys: Keys, wanted: boolean, lettersOnly = false): void {
  keys.lettersOnly = lettersOnly;
  if (wanted !== (keys.typing !== "off")) keys.typing = wanted ? "wanted" : "off";
}

/** Whether a key goes to the text, and so loses its role. An encoder that poses as a keyboard keeps its keys' roles. */
function takeForText(keys: Keys, name: string, { key }: Key, signals: DeviceSignal[]): boolean {
  const isText = [...key].length === 1 || key === "Backspace" || key === "Delete";
  if (keys.typing === "off" || !(isText || MODIFIERS.includes(key))) return false;
  const { roles } = keys;
  if (keys.lettersOnly && (!/^([a-z]|Backspace)$/i.test(key) || roleOfKey(roles, name, key)?.kind === "coin"))
    return false;
  const mayBePanel = !roles.isPcKeyboard && roleOfKey(roles, name, key) !== undefined;
  if (mayBePanel && keys.typing !== "proven") return false;
  if (isText) {
    keys.typing = "proven";
    signals.push({ type: "typed", key });
  }
  return true;
}

export function pressKey(keys: Keys, key: Key, at: number, signals: DeviceSignal[]): void {
  const name = nameOfKey(key);
  if (keys.held.some((held) => held.name === name)) return;
  const role = takeForText(keys, name, key, signals) ? undefined : roleOfKey(keys.roles, name, key.key);
  keys.held.push({ name, role });
  if (role?.kind === "coin") edgeCoin(keys.coins[role.slot]!, true, at, signals);
  const isBounce = at - keys.doorOpenedAt < BOUNCE_MS;
  if (isDoorSwitch(role) && !isBounce) signals.push({ type: role.kind });
}

export function releaseKey(keys: Keys, name: string, at: number, tick: number, signals: DeviceSignal[]): void {
  const index = keys.held.findIndex((held) => held.name === name);
  if (index < 0) return;
  const { role } = keys.held.splice(index, 1)[0]!;
  keys.upInTick.set(name, tick);
  if (role?.kind === "coin") edgeCoin(keys.coins[role.slot]!, false, at, signals);
  if (isDoorSwitch(role)) keys.doorOpenedAt = at;
}

/** Lets time pass for the coin keys. */
export function waitOnKeys({ coins }: Keys, now: number, signals: DeviceSignal[]): void {
  for (let slot = 0; slot < coins.length; slot++) sampleCoin(coins[slot]!, coins[slot]!.closed, now, signals);
}

/** Adds what is held to each station's bits: to `sticks` where the diagonal rule applies, and else to `others`. */
export function readKeys({ held }: Keys, sticks: number[], others: number[]): void {
  for (let at = 0; at < held.length; at++) {
    const { role } = held[at]!;
    if (role?.kind === "control") sticks[role.station]! |= CONTROL_BITS[role.control];
    if (role?.kind === "panel") others[role.station]! |= role.bits;
  }
}

/** The keys that were down in tick `since` or later. */
export function rawKeys({ held, upInTick }: Keys, since: number): RawDevice {
  const tapped = [...upInTick].flatMap(([name, tick]) => (tick >= since ? [name] : []));
  const keys = [...new Set([...held.map(({ name }) => name), ...tapped])];
  return { id: "Keyboard", index: KEYBOARD_INDEX, buttons: [], axes: [], keys };
}
