import { Refusal } from "../../config/problems.ts";
import { applyChanges, type Change, describeSetting } from "../../config/settings.ts";
import { type Path, valueAt } from "../../config/shape.ts";
import type { Request } from "../../protocol/messages.ts";
import { chime } from "../outputs.ts";
import { cycle } from "../party/station.ts";
import { adoptConfig } from "../reconfigure.ts";
import type { Cabinet } from "../state.ts";
import type { Item, Items, ListPage, ServiceMenu, Value } from "./menu.ts";
import { textPage, WRITING } from "./text-entry.ts";

/** Long enough for the host to commit what was just written. */
const REPORT_AFTER_TICKS = 10;

export function refreshReport(cabinet: Cabinet, menu: ServiceMenu): void {
  menu.reportDue = cabinet.tick + REPORT_AFTER_TICKS;
}

export function tell(cabinet: Cabinet, menu: ServiceMenu, text: string, ok = true): void {
  menu.message = { text, ok };
  refreshReport(cabinet, menu);
  if (!ok) chime(cabinet, "refuse");
}

/** Sends a request, or says that it cannot, since one that is lost is not repeated. */
export function askHost(cabinet: Cabinet, menu: ServiceMenu, request: Request, meanwhile: string): void {
  const inReach = cabinet.linkDownSince === null;
  if (inReach) cabinet.requests.push(request);
  tell(cabinet, menu, inReach ? meanwhile : "The host is out of reach. Try again in a moment.", inReach);
}

/** Puts settings in force at once, and queues them for the config file. False, with the reason shown, if it cannot. */
export function change(cabinet: Cabinet, menu: ServiceMenu, ...changes: Change[]): boolean {
  if (cabinet.linkDownSince !== null) {
    tell(cabinet, menu, "Settings cannot be saved while the host is out of reach.", false);
    return false;
  }
  try {
    adoptConfig(cabinet, applyChanges(cabinet.config, changes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(cabinet, menu, error.message, false);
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

const NOTHING: Item[] = [{ label: "NOTHING HERE" }];

export function itemsOf(cabinet: Cabinet, menu: ServiceMenu, page: ListPage): Item[] {
  const items = page.items(cabinet, menu);
  return items.length > 0 ? items : NOTHING;
}

export function submenu(menu: ServiceMenu, label: string, hint: string, items: Items): Item {
  return { label, hint, choose: () => menu.pages.push(listPage(label, items)) };
}

/** Something that cannot be undone: it asks first, with the cursor on no. */
export function confirmed(menu: ServiceMenu, label: string, hint: string, act: () => void, value?: () => Value): Item {
  const answers = (): Item[] => [
    { label: "NO, GO BACK", hint, choose: () => menu.pages.pop() },
    {
      label: `YES, ${label}`,
      hint,
      value: value?.(),
      warning: true,
      choose() {
        menu.pages.pop();
        act();
      },
    },
  ];
  return { label, hint, value: value?.(), choose: () => menu.pages.push(listPage(`${label}?`, answers)) };
}

export function toggle(label: string, hint: string, on: boolean, set: (on: boolean) => void): Item {
  return { label, hint, value: on ? "ON" : "OFF", adjust: () => set(!on), choose: () => set(!on) };
}

/** `selectSeconds` as SELECT SECONDS. */
export function labelFor(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toUpperCase();
}

export interface SettingLook {
  readonly label?: string;
  /** Stands in for a value that the config leaves out. */
  readonly absent?: number;
  readonly money?: boolean;
  /** How far one push moves a number. */
  readonly by?: number;
  readonly alphabet?: string;
}

/** The line for one setting. Its range, choices and hint come from the config's schema. */
export function setting(cabinet: Cabinet, menu: ServiceMenu, path: Path, look: SettingLook = {}): Item {
  const described = describeSetting(path);
  const { label = labelFor(String(path.at(-1))), money, by = 1, alphabet = WRITING } = look;
  const hint = described.description;
  const now = valueAt(cabinet.config, path) ?? look.absent;
  const set = (value: unknown): boolean => change(cabinet, menu, { path, value });
  switch (described.kind) {
    case "flag":
      return toggle(label, hint, now === true, set);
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
      return { label, hint, value: String(now) || "NONE", choose: () => menu.pages.push(textPage(page, String(now))) };
    }
    default:
      return { label, hint, value: "IN THE CONFIG FILE" };
  }
}

/** A line for each plain setting of a group, so that a setting added to the schema appears here by itself. */
export function settingsIn(cabinet: Cabinet, menu: ServiceMenu, group: Path, look: SettingLook = {}): Item[] {
  const described = describeSetting(group);
  const paths = described.kind === "group" ? described.keys.map((key) => [...group, key]) : [];
  return paths
    .filter((path) => ["flag", "choice", "number", "text"].includes(describeSetting(path).kind))
    .map((path) => setting(cabinet, menu, path, look));
}

/** An on-or-off line for each thing that a list setting may hold. */
export function members(
  cabinet: Cabinet,
  menu: ServiceMenu,
  path: Path,
  all: readonly string[],
  name: (member: string) => string,
): Item[] {
  const now = valueAt(cabinet.config, path) as string[];
  return all.map((member) =>
    toggle(name(member), describeSetting(path).description, now.includes(member), (on) =>
      change(cabinet, menu, { path, value: on ? [...now, member] : now.filter((other) => other !== member) }),
    ),
  );
}
