export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One switch of an encoder. `pad` counts from 0, and is null where the binding names none. */
export type PadSwitch = { readonly pad: number | null; readonly index: number } & (
  | { readonly kind: "button" }
  | { readonly kind: "axis"; readonly sign: 1 | -1 }
  /** A hat on a single axis, as Windows shows it. On Linux a hat is two ordinary axes. */
  | { readonly kind: "hat"; readonly direction: Direction }
);

export type Switch = PadSwitch | { readonly kind: "key"; readonly code: string };

/** A pad's levels at one moment. */
export interface Levels {
  readonly buttons: readonly boolean[];
  readonly axes: ArrayLike<number>;
}

// Two thresholds, so that an analogue stick held at the edge does not chatter.
const CLOSES_AT = 0.5;
const OPENS_AT = 0.35;
/** Beyond this an axis is a centred hat. */
export const FULL_SCALE = 1.05;

function parseSwitch(text: string): Switch {
  const [, pad, kind, rest] = /^(?:pad +(\d) +)?(\w+) +(.+)$/.exec(text.trim())!;
  if (kind === "key") return { kind, code: rest! };
  const place = { pad: pad === undefined ? null : Number(pad) - 1, index: Number.parseInt(rest!, 10) };
  if (kind === "button") return { kind, ...place };
  if (kind === "axis") return { kind, ...place, sign: rest!.endsWith("-") ? -1 : 1 };
  return { kind: "hat", ...place, direction: DIRECTIONS.find((direction) => rest!.endsWith(direction))! };
}

/** The switches of a binding that the config's schema has passed. `auto` and `none` name none. */
export function parseBinding(binding: string): Switch[] {
  return binding === "auto" || binding === "none" ? [] : binding.split(",").map(parseSwitch);
}

/** What is on a key's cap, where that is not its `KeyboardEvent.code`. */
const KEY_CAPS: readonly (readonly [RegExp, string])[] = [
  [/^[a-z]$/, "key$&"],
  [/^\d$/, "digit$&"],
  [/^(?:num|keypad|kp)(\d|enter)$/, "numpad$1"],
  [/^(?:up|down|left|right)$/, "arrow$&"],
  [/^(?:control|shift|alt)$/, "$&left $&right"],
  [/^l(?:eft)?(control|shift|alt)$/, "$1left"],
  [/^r(?:ight)?(control|shift|alt)$/, "$1right"],
  [/^altgr$/, "altright"],
  [/^esc$/, "escape"],
  [/^return$/, "enter"],
  [/^spacebar$/, "space"],
  [/^del$/, "delete"],
  [/^ins$/, "insert"],
  [/^pgup$/, "pageup"],
  [/^pgdn$/, "pagedown"],
  [/^dot$/, "period"],
];

/** The names, in lower case, of the keys that `key NAME` binds. NAME comes last: a remote's keys have no code. */
export function namesOfKey(name: string): string[] {
  const typed = name.toLowerCase();
  const spelt = typed.replace("ctrl", "control").replace(/^(up|down|left|right)arrow$/, "$1");
  const cap = KEY_CAPS.find(([pattern]) => pattern.test(spelt));
  return [...(cap ? spelt.replace(...cap) : spelt).split(" "), typed];
}

/** A switch as the config spells it. */
export function nameSwitch(it: Switch): string {
  if (it.kind === "key") return `key ${it.code}`;
  const pad = it.pad === null ? "" : `pad ${it.pad + 1} `;
  const side = it.kind === "axis" ? (it.sign < 0 ? "-" : "+") : it.kind === "hat" ? ` ${it.direction}` : "";
  return `${pad}${it.kind} ${it.index}${side}`;
}

/** A hat's position in eighths clockwise from up, or -1 when it is centred or has not reported yet. */
export function hatEighth(value: number): number {
  return value === 0 || Math.abs(value) > FULL_SCALE ? -1 : Math.round((value + 1) * 3.5);
}

export function isClosed(it: PadSwitch, { buttons, axes }: Levels, wasClosed: boolean): boolean {
  if (it.kind === "button") return buttons[it.index] === true;
  const value = axes[it.index] ?? 0;
  if (it.kind === "axis") return value * it.sign > (wasClosed ? OPENS_AT : CLOSES_AT) && Math.abs(value) <= FULL_SCALE;
  const eighth = hatEighth(value);
  return eighth >= 0 && (eighth - 2 * DIRECTIONS.indexOf(it.direction) + 9) % 8 <= 2;
}
