import type { Config } from "../config/schema.ts";
import type { Legend } from "../ui/control-icons.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, withSwapApplied } from "./bindings.ts";
import { keyRolesOf } from "./keyboards.ts";
import { Panel } from "./panel.ts";
import { bitsOf } from "./stick.ts";
import { namesOfKey } from "./switches.ts";

type Words = Phrases["controls"];

const ARROWS: Readonly<Record<string, string>> = { ARROWLEFT: "←", ARROWRIGHT: "→", ARROWUP: "↑", ARROWDOWN: "↓" };

function stickLegend({ a, b, x, start }: Words): Legend {
  const stick = { left: "←", right: "→", soft: "↓", hard: "↑", up: "↑", down: "↓" };
  return {
    device: "stick",
    ...stick,
    ccw: a,
    cw: b,
    hold: x,
    confirm: a,
    back: b,
    start,
    pause: start,
    coin: null,
    quit: null,
  };
}

function keyCap(words: Words, name: string): string {
  const short = name
    .toUpperCase()
    .replace(/^(KEY|DIGIT)(?=.$)/, "")
    .replace(/(?<=^(CONTROL|SHIFT|ALT))(LEFT|RIGHT)$/, "");
  if (short.startsWith("NUMPAD")) return words.numberPad(keyCap(words, short.slice("NUMPAD".length)));
  return ARROWS[short] ?? words.keys[short] ?? short;
}

function keyboardLegend(config: Config, words: Words, station: number): Legend {
  const { profile } = keyRolesOf(config);
  const isKeypad = profile.matches === "key";
  const caps: (readonly [string, Role])[] = [
    ...bindingsOf(withSwapApplied(config)).flatMap(({ switch: it, role }) =>
      it.kind === "key" ? [[keyCap(words, namesOfKey(it.code)[0]!), role] as const] : [],
    ),
    ...[...profile.keys].map(
      ([name, role]) => [isKeypad && name === "Enter" ? words.ok : keyCap(words, name), role] as const,
    ),
  ];
  const capOf = (fits: (role: Role) => boolean): string | undefined => caps.find(([, role]) => fits(role))?.[0];
  const capFor = (bit: number): string | undefined => capOf((role) => (bitsOf(role, station) & bit) !== 0);
  const start = capFor(Panel.start);
  if (start === undefined) return stickLegend(words);
  const coin =
    capOf((role) => role.kind === "coin" && role.slot === station) ?? capOf((role) => role.kind === "coin") ?? null;
  const named = Object.entries(Panel).map(([name, bit]) => [name, capFor(bit) ?? (name === "pause" ? start : "-")]);
  return { ...stickLegend(words), ...Object.fromEntries(named), device: "keyboard", coin, quit: words.quit };
}

interface Legends {
  readonly words: Words;
  readonly stick: Legend;
  /** By station. */
  readonly keyboards: Legend[];
}

const known = new WeakMap<Config, Legends>();

/** A station with neither a stick nor keys is given a stick's names. Cheap enough to call each frame. */
export function legendFor(config: Config, words: Words, station: number, hasStick: boolean): Legend {
  if (known.get(config)?.words !== words) known.set(config, { words, stick: stickLegend(words), keyboards: [] });
  const { stick, keyboards } = known.get(config)!;
  if (hasStick || !config.cabinet.keyHints) return stick;
  keyboards[station] ??= keyboardLegend(config, words, station);
  return keyboards[station];
}
