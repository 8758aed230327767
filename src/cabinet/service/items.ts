import { type Path, valueAt } from "../../config/json-schema.ts";
import { Refusal } from "../../config/problems.ts";
import { applyChanges, type Change, describeSetting } from "../../config/settings.ts";
import type { Request } from "../../protocol/messages.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { adoptConfig } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import type { Item, Items, ListPage, ServiceMenu, Value } from "./menu.ts";
import { textPage, WRITING } from "./text-entry.ts";

/** Long enough for the host to commit what was just written. */
const REPORT_AFTER_TICKS = 10;

export function refreshReport(cabinet: Machine, menu: ServiceMenu): void {
  menu.reportDue = cabinet.tick + REPORT_AFTER_TICKS;
}

export function showMessage(cabinet: Machine, menu: ServiceMenu, text: string, ok = true): void {
  menu.message = { text, ok };
  refreshReport(cabinet, menu);
  if (!ok) chime(cabinet, "refuse");
}

/** Sends a request, or says that it cannot, since one that is lost is not repeated. */
export function askHost(cabinet: Machine, menu: ServiceMenu, request: Request, meanwhile: string): void {
  const inReach = cabinet.health.linkDownSince === null;
  if (inReach) cabinet.requests.push(request);
  showMessage(cabinet, menu, inReach ? meanwhile : cabinet.phrases.service.host.outOfReach, inReach);
}

/** Puts settings in force at once, and queues them for the config file. False, with the reason shown, if it cannot. */
export function changeSettings(cabinet: Machine, menu: ServiceMenu, ...changes: Change[]): boolean {
  if (cabinet.health.linkDownSince !== null) {
    showMessage(cabinet, menu, cabinet.phrases.service.host.cannotSave, false);
    return false;
  }
  try {
    adoptConfig(cabinet, applyChanges(cabinet.config, changes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(cabinet, menu, error.message, false);
    return false;
  }
  for (const next of changes) {
    const last = menu.unsaved.at(-1);
    // A held stick sets one value many times, and only the last matters.
    if (last?.value !== undefined && next.value !== undefined && String(last.path) === String(next.path))
      menu.unsaved.pop();
    menu.unsaved.push(next);
  }
  return true;
}

export function listPage(title: string, items: Items): ListPage {
  return { kind: "list", title, items, row: 0 };
}

export function itemsOf(cabinet: Machine, menu: ServiceMenu, page: ListPage): Item[] {
  const items = page.items(cabinet, menu);
  return items.length > 0 ? items : [{ label: cabinet.phrases.service.nothingHere }];
}

export function submenu(menu: ServiceMenu, { label, hint }: RowWords, items: Items): Item {
  return { label, hint, choose: () => menu.pages.push(listPage(label, items)) };
}

/** Something that cannot be undone: it asks first, with the cursor on no. */
export function confirmed(
  cabinet: Machine,
  menu: ServiceMenu,
  { label, hint }: RowWords,
  act: () => void,
  value?: () => Value,
): Item {
  const { question } = cabinet.phrases.service;
  const answers = (): Item[] => [
    { label: question.no, hint, choose: () => menu.pages.pop() },
    {
      label: question.yes(label),
      hint,
      value: value?.(),
      warning: true,
      choose() {
        menu.pages.pop();
        act();
      },
    },
  ];
  return { label, hint, value: value?.(), choose: () => menu.pages.push(listPage(question.title(label), answers)) };
}

export function toggle(cabinet: Machine, { label, hint }: RowWords, on: boolean, set: (on: boolean) => void): Item {
  const words = cabinet.phrases.service;
  return { label, hint, value: on ? words.on : words.off, adjust: () => set(!on), choose: () => set(!on) };
}

export interface SettingOptions {
  readonly label?: string;
  /** Stands in for a value that the config leaves out. */
  readonly absent?: number;
  readonly money?: boolean;
  /** How far one push moves a number. */
  readonly by?: number;
  readonly alphabet?: string;
}

/** The line for one setting. Its range, choices and hint come from the config's schema. */
export function setting(cabinet: Machine, menu: ServiceMenu, path: Path, options: SettingOptions = {}): Item {
  const described = describeSetting(path);
  const words = cabinet.phrases.service;
  const { label = words.spellOut(String(path.at(-1))), money, by = 1, alphabet = WRITING } = options;
  const hint = described.description;
  const now = valueAt(cabinet.config, path) ?? options.absent;
  const set = (value: unknown): boolean => changeSettings(cabinet, menu, { path, value });
  switch (described.kind) {
    case "flag":
      return toggle(cabinet, { label, hint }, now === true, set);
    case "choice": {
      const { choices } = described;
      const place = choices.indexOf(now as string | number);
      const adjust = (step: number): boolean => set(choices[cycle(place, Math.sign(step), choices.length)]);
      return { label, hint, value: String(now).toUpperCase(), adjust };
    }
    case "number": {
      const { least, most } = described;
      const value: Value = money ? { money: Number(now) } : String(now);
      const pace = (step: number): number =>
        Math.sign(step) * Math.max(by, Math.min(Math.abs(step), Math.floor(most / 100)));
      return { label, hint, value, adjust: (step) => set(Math.min(most, Math.max(least, Number(now) + pace(step)))) };
    }
    case "text": {
      const submit = (text: string): unknown => set(text) && menu.pages.pop();
      const page = { title: label, hint, alphabet, longest: described.most, submit };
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

export function keysIn(group: Path): readonly string[] {
  const described = describeSetting(group);
  return described.kind === "group" ? described.keys : [];
}

/** A line for each plain setting of a group, so that a setting added to the schema appears here by itself. */
export function settingsIn(cabinet: Machine, menu: ServiceMenu, group: Path, options: SettingOptions = {}): Item[] {
  return keysIn(group)
    .map((key) => [...group, key])
    .filter((path) => ["flag", "choice", "number", "text"].includes(describeSetting(path).kind))
    .map((path) => setting(cabinet, menu, path, options));
}

/** An on-or-off line for each thing that a list setting may hold. */
export function memberToggles(
  cabinet: Machine,
  menu: ServiceMenu,
  path: Path,
  all: readonly string[],
  name: (member: string) => string,
): Item[] {
  const now = valueAt(cabinet.config, path) as string[];
  return all.map((member) =>
    toggle(cabinet, { label: name(member), hint: describeSetting(path).description }, now.includes(member), (on) =>
      changeSettings(cabinet, menu, { path, value: on ? [...now, member] : now.filter((other) => other !== member) }),
    ),
  );
}
