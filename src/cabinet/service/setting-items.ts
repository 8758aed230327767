import type { Path } from "../../config/json-schema.ts";
import { valueAt } from "../../config/json-schema.ts";
import { describeSetting } from "../../config/settings.ts";
import { spellOut } from "../../ui/format.ts";
import { LANGUAGE_NAMES } from "../../ui/phrases/languages.ts";
import type { Names } from "../../ui/phrases/phrase.ts";
import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import { changeWithCare, needsTrial } from "./consequences.ts";
import { ask, changeSettings, listPage, showMessage, toggle, wordsForSetting } from "./items.ts";
import type { Item, ServiceMenu } from "./menu.ts";
import { askForNumber, textPage } from "./text-entry.ts";

// The lines for settings. Their ranges and choices come from the config's schema, and their words from the phrases.

/** Beyond this, pushing is too slow a way to reach a number, so Select opens a keypad. */
const MOST_WITHOUT_KEYPAD = 1000;

const languageNames: Names = LANGUAGE_NAMES;

export interface SettingOptions {
  readonly label?: string;
  /** Stands in for a value that the config leaves out. */
  readonly absent?: number;
  /** How far one push moves a number. */
  readonly by?: number;
  /** Shows a number as a bar too. */
  readonly bar?: boolean;
  /** The keys of a group that have their lines on another page. */
  readonly except?: readonly string[];
}

export function keysIn(group: Path): readonly string[] {
  const described = describeSetting(group);
  return described.kind === "group" ? described.keys : [];
}

/** The range of a number, or of the length of a text or a list. */
export function rangeOf(path: Path): { least: number; most: number } {
  const described = describeSetting(path);
  return "most" in described ? described : { least: 0, most: Infinity };
}

/** The next multiple of `stride` in a direction, so that a held stick stops at round numbers. */
function nextMultiple(now: number, stride: number, direction: number): number {
  return stride * (direction > 0 ? Math.floor(now / stride) + 1 : Math.ceil(now / stride) - 1);
}

export function setting(cabinet: Machine, menu: ServiceMenu, path: Path, options: SettingOptions = {}): Item {
  const described = describeSetting(path);
  const words = cabinet.phrases.service;
  const own = wordsForSetting(cabinet, path);
  const { label = own.label, by = 1 } = options;
  const { hint } = own;
  const now = valueAt(cabinet.config, path) ?? options.absent;
  const name = (value: unknown): string =>
    own.choices?.[String(value)] ??
    (typeof value === "number"
      ? (own.amount ?? String)(value)
      : (words.choices[String(value)] ?? languageNames[String(value)] ?? spellOut(String(value))));
  const set = (value: unknown): void => {
    if (value !== now) changeWithCare(cabinet, menu, { path, value }, name(value));
  };
  switch (described.kind) {
    case "flag":
      return toggle(cabinet, { label, hint }, now === true, set);
    case "choice": {
      const { choices } = described;
      const row = choices.indexOf(now as string | number);
      const pick = (choice: string | number): void => {
        menu.pages.pop();
        set(choice);
      };
      const items = (): Item[] =>
        choices.map((choice) => ({
          label: name(choice),
          hint,
          value: choice === now ? words.inUse : "",
          choose: () => pick(choice),
        }));
      const choose = (): void => void menu.pages.push({ ...listPage(label, items), row });
      const turn = (step: number): void => set(choices[cycle(row, Math.sign(step), choices.length)]);
      return { label, hint, value: name(now), choose, adjust: needsTrial(path) ? choose : turn };
    }
    case "number": {
      const { least, most } = described;
      const adjust = (step: number): void => {
        const stride = Math.max(by, Math.min(Math.abs(step), 10 ** Math.floor(Math.log10(most / 50))));
        set(Math.min(most, Math.max(least, nextMultiple(Number(now), stride, step))));
      };
      const choose = (): void => askForNumber(cabinet, menu, { title: label, least, most, format: name }, set);
      return {
        label,
        hint,
        value: name(now),
        level: options.bar ? Number(now) / most : undefined,
        adjust,
        repeats: true,
        ...(most > MOST_WITHOUT_KEYPAD && { choose }),
      };
    }
    case "text": {
      const submit = (value: string): void => {
        if (value === "") showMessage(cabinet, menu, own.rule ?? words.text.empty, false);
        else if (changeSettings(cabinet, menu, { path, value })) menu.pages.pop();
      };
      const page = { title: label, hint, longest: described.most, submit };
      return {
        label,
        hint,
        value: String(now) || words.none,
        choose: () => menu.pages.push(textPage(page, String(now))),
      };
    }
    default:
      return { label, hint, value: words.inConfigFile };
  }
}

/** A line for each plain setting of a group, so that a setting added to the schema appears here by itself. */
export function settingsIn(cabinet: Machine, menu: ServiceMenu, group: Path, options: SettingOptions = {}): Item[] {
  return keysIn(group)
    .filter((key) => !options.except?.includes(key))
    .map((key) => [...group, key])
    .filter((path) => ["flag", "choice", "number", "text"].includes(describeSetting(path).kind))
    .map((path) => setting(cabinet, menu, path, options));
}

/** An on-or-off line for each thing that a list setting may hold. A list in the order of `all` stays in it. */
export function memberToggles<Member extends string>(
  cabinet: Machine,
  menu: ServiceMenu,
  path: Path,
  all: readonly Member[],
  name: (member: Member) => string,
): Item[] {
  const now = valueAt(cabinet.config, path) as Member[];
  const { hint } = wordsForSetting(cabinet, path);
  const hasOwnOrder = String(now) !== String(all.filter((member) => now.includes(member)));
  const set = (member: Member, on: boolean): void => {
    const kept = on ? [...now, member] : now.filter((other) => other !== member);
    const value = hasOwnOrder ? kept : all.filter((other) => kept.includes(other));
    const save = (): boolean => changeSettings(cabinet, menu, { path, value });
    if (hasOwnOrder && !on) ask(cabinet, menu, cabinet.phrases.service.losses.place(name(member)), save);
    else save();
  };
  return all.map((member) =>
    toggle(cabinet, { label: name(member), hint }, now.includes(member), (on) => set(member, on)),
  );
}
