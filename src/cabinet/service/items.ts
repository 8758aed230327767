import type { Path } from "../../config/json-schema.ts";
import { Refusal } from "../../config/problems.ts";
import { applyChanges, type Change, describeSetting } from "../../config/settings.ts";
import { listingOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import type { Request, SettingChange } from "../../protocol/messages.ts";
import { spellOut } from "../../ui/format.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { SettingWords } from "../../ui/phrases/service/en-settings.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { adoptConfig } from "../machine.ts";
import type { Item, Items, ListPage, PageOptions, Preview, ServiceMenu, Value } from "./menu.ts";
import { inPlainWords } from "./plain-words.ts";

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

function findSettingWords({ phrases }: Machine, path: Path): SettingWords | undefined {
  const keys = path.filter((step) => typeof step === "string");
  return phrases.service.settings[keys.join(".")] ?? phrases.service.settings[keys.with(-1, "*").join(".")];
}

export function wordsForSetting(cabinet: Machine, path: Path): SettingWords {
  const label = spellOut(String(path.at(-1)));
  return findSettingWords(cabinet, path) ?? { label, hint: describeSetting(path).description };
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
    const rule = changes.map(({ path }) => findSettingWords(cabinet, path)?.rule).find(Boolean);
    showMessage(cabinet, menu, rule ?? inPlainWords(cabinet, error.message), false);
    return false;
  }
  for (const next of changes) {
    // A held stick sets one value many times, and only the last matters. A removal moves the items after it.
    const since = menu.unsaved.findLastIndex(({ value }) => value === undefined) + 1;
    const earlier = menu.unsaved.findIndex(({ path }, index) => index >= since && String(path) === String(next.path));
    if (earlier >= 0 && next.value !== undefined) menu.unsaved.splice(earlier, 1);
    menu.unsaved.push(next);
  }
  return true;
}

/** Sends the host the settings that are in force and not yet in the config file. */
export function sendUnsaved(cabinet: Machine, menu: ServiceMenu): void {
  if (menu.unsaved.length > 0)
    cabinet.requests.push({ type: "save-settings", changes: menu.unsaved as SettingChange[] });
  menu.unsaved = [];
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

interface QuestionOptions extends PageOptions {
  /** Shown beside Yes. */
  readonly value?: () => Value;
  readonly preview?: Preview;
}

/** Asks before something that cannot be undone, with the cursor on No. The hint says what would be lost. */
export function ask(
  cabinet: Machine,
  menu: ServiceMenu,
  { label, hint }: RowWords,
  act: () => void,
  { value, preview, ...options }: QuestionOptions = {},
): void {
  const { question } = cabinet.phrases.service;
  const answer = (then?: () => void) => (): void => {
    menu.pages.pop();
    then?.();
  };
  const answers = (): Item[] => [
    { label: question.no, preview, choose: answer(options.onCancel) },
    { label: question.yes(label), preview, value: value?.(), warning: true, choose: answer(act) },
  ];
  menu.pages.push({ ...listPage(question.title(label), answers), intro: hint, isQuestion: true, ...options });
}

/** A line that asks first. */
export function confirmed(
  cabinet: Machine,
  menu: ServiceMenu,
  row: RowWords,
  act: () => void,
  value?: () => Value,
): Item {
  return { ...row, value: value?.(), choose: () => ask(cabinet, menu, row, act, { value }) };
}

export function toggle(cabinet: Machine, { label, hint }: RowWords, on: boolean, set: (on: boolean) => void): Item {
  const words = cabinet.phrases.service;
  return { label, hint, value: on ? words.on : words.off, adjust: () => set(!on), choose: () => set(!on) };
}

export const modeName = ({ phrases }: Machine, mode: ModeId): string => listingOf(mode, phrases).name.toUpperCase();
