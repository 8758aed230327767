import type { Config } from "../config/schema.ts";
import type { Legend } from "../ui/control-icons.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, withSwapApplied } from "./bindings.ts";
import { keyRolesOf } from "./keyboards.ts";
import { Panel } from "./panel.ts";
import { bitsOf } from "./stick.ts";
import { namesOfKey } from "./switches.ts";

const STICK: Legend = {
  device: "stick",
  left: "←",
  right: "→",
  soft: "↓",
  hard: "↑",
  up: "↑",
  down: "↓",
  ccw: "A",
  cw: "B",
  hold: "X",
  confirm: "A",
  back: "B",
  start: "START",
  pause: "START",
  coin: null,
  quit: null,
};

const KEY_CAPS: Readonly<Record<string, string>> = {
  ARROWLEFT: "←",
  ARROWRIGHT: "→",
  ARROWUP: "↑",
  ARROWDOWN: "↓",
  ESCAPE: "ESC",
  CONTEXTMENU: "MENU",
};

function keyCap(name: string): string {
  const upper = name.toUpperCase();
  const short = upper.replace(/^(KEY|DIGIT)(?=.$)/, "").replace(/(?<=^(CONTROL|SHIFT|ALT))(LEFT|RIGHT)$/, "");
  return KEY_CAPS[upper] ?? short.replace("CONTROL", "CTRL").replace("NUMPAD", "NUM ");
}

function keyboardLegend(config: Config, station: number): Legend {
  const { profile } = keyRolesOf(config);
  const isKeypad = profile.matches === "key";
  const caps: (readonly [string, Role])[] = [
    ...bindingsOf(withSwapApplied(config)).flatMap(({ switch: it, role }) =>
      it.kind === "key" ? [[keyCap(namesOfKey(it.code)[0]!), role] as const] : [],
    ),
    ...[...profile.keys].map(([name, role]) => [isKeypad && name === "Enter" ? "OK" : keyCap(name), role] as const),
  ];
  const capOf = (fits: (role: Role) => boolean): string | undefined => caps.find(([, role]) => fits(role))?.[0];
  const capFor = (bit: number): string | undefined => capOf((role) => (bitsOf(role, station) & bit) !== 0);
  const start = capFor(Panel.start);
  if (start === undefined) return STICK;
  const coin =
    capOf((role) => role.kind === "coin" && role.slot === station) ?? capOf((role) => role.kind === "coin") ?? null;
  const named = Object.entries(Panel).map(([name, bit]) => [name, capFor(bit) ?? (name === "pause" ? start : "-")]);
  return { ...STICK, ...Object.fromEntries(named), device: "keyboard", coin, quit: "ALT+F4 / CMD+Q" };
}

const keyboardLegends = new WeakMap<Config, Legend[]>();

/** A station with neither a stick nor keys is given a stick's names. Cheap enough to call each frame. */
export function legendFor(config: Config, station: number, hasStick: boolean): Legend {
  if (hasStick || !config.cabinet.keyHints) return STICK;
  if (!keyboardLegends.has(config)) keyboardLegends.set(config, []);
  const known = keyboardLegends.get(config)!;
  known[station] ??= keyboardLegend(config, station);
  return known[station];
}
