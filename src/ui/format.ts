import { TICKS_PER_SECOND } from "../engine/rules.ts";

const SLOTS = 61;
const MOST_STRINGS = 500;

/** Remembers the strings lately made from whole numbers, so that a figure that stands still makes no garbage. */
export function byNumber<Made = string>(make: (value: number) => Made): (value: number) => Made {
  const values = new Float64Array(SLOTS).fill(Number.NaN);
  const made = new Array<Made>(SLOTS);
  return (value) => {
    const slot = (value >>> 0) % SLOTS;
    if (values[slot] !== value) {
      values[slot] = value;
      made[slot] = make(value);
    }
    return made[slot]!;
  };
}

/** The same, for strings made from strings. */
export function byString<Made = string>(make: (value: string) => Made): (value: string) => Made {
  const strings = new Map<string, Made>();
  return (value) => {
    if (!strings.has(value)) {
      if (strings.size === MOST_STRINGS) strings.clear();
      strings.set(value, make(value));
    }
    return strings.get(value)!;
  };
}

/** The same, for what is made from an object, such as a list of hints from a language's phrases. */
export function byObject<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

export const capitals = byString((words) => words.toUpperCase());

export const shownInitials = byString((initials) => (initials.trim() === "" ? "---" : initials));

/** `selectSeconds` or `hard-drop` as a label. It names whatever has no phrase of its own. */
export function spellOut(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|-/g, " ").toUpperCase();
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Seconds as 1:23 */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Ticks as 1:23.45. A screen gets it from `phrases.format`, with its language's decimal sign. */
export function formatTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(Math.floor(ticks / TICKS_PER_SECOND))}.${twoDigits(hundredths)}`;
}

/** The whole seconds that a timer shows. */
export function secondsLeft(ticks: number): number {
  return Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));
}

export interface Currency {
  /** A sign or code, or "" where the cabinet counts coins alone. */
  readonly currency: string;
  readonly decimals: number;
}
