import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, fault, toast } from "../context.ts";
import { across, cycle, downward } from "../panel-state.ts";
import type { Signal } from "../signals.ts";
import type { Cabinet } from "../state.ts";
import { openByTestSwitch, openService } from "./access.ts";
import { areBooksBehind, DAYS_A_SCREEN } from "./books-pages.ts";
import { lineAlongside } from "./columns.ts";
import {
  notePulse,
  offersWizard,
  stepInputTest,
  stepWizardPage,
  watchForRescue,
  wizardPage,
} from "./controls-pages.ts";
import { stepWelcome } from "./first-boot.ts";
import { ask, changeSettings, itemsOf, refreshReport, sendUnsaved, showMessage } from "./items.ts";
import { takeOutcome } from "./machine-requests.ts";
import type { ChartPage, ListPage, MenuInput, Page, PageOptions, ServiceMenu } from "./menu.ts";
import { inPlainWords } from "./plain-words.ts";
import { hasUnsavedWriting, stepText, typeKey } from "./text-entry.ts";

/** A menu left open must not stop the trade, or stand open to whoever walks by. */
export const IDLE_TICKS = 3 * 60 * TICKS_PER_SECOND;
/** Settings are written once the stick has been still for this long. */
const SAVE_AFTER_TICKS = 20;
const REPORT_EVERY_TICKS = 5 * TICKS_PER_SECOND;
const SCREEN_PATTERNS = 6;

function readMenuInput({ party: { stations } }: Cabinet, menu: ServiceMenu): MenuInput {
  const input = { pressed: 0, repeated: 0, held: 0, stride: 1 };
  let released = 0;
  for (const { index, pressed, repeated, held, heldTicks } of stations) {
    released |= (menu.held[index] ?? 0) & ~held;
    menu.held[index] = held;
    input.pressed |= pressed;
    input.repeated |= repeated;
    input.held |= held;
    if (across(repeated) !== 0) input.stride = heldTicks > 300 ? 100 : heldTicks > 120 ? 10 : 1;
  }
  // Swapping sides hands a held switch from one station to the other, which is not a new press.
  input.pressed &= ~released;
  input.repeated &= ~released;
  // X stands in for a dead stick, so that the PIN and any line can still be reached.
  if (input.pressed & Panel.hold) input.repeated |= Panel.down;
  // On a keyboard, Enter and Escape do what one expects of them.
  if (input.pressed & Panel.start) input.pressed |= Panel.confirm;
  if (input.pressed & Panel.pause) input.pressed |= Panel.back;
  return input;
}

/** Whether the page should send `raw-devices` signals. */
export function wantsRawDevices({ service }: Cabinet): boolean {
  return service !== null;
}

/** Whether a keyboard's keys should come as `typed` signals. */
export function wantsTyping({ service }: Cabinet): boolean {
  return service?.pages.at(-1)?.kind === "text";
}

const optionsOf = (page: Page): PageOptions => (page.kind === "list" || page.kind === "text" ? page : {});

function cancel(cabinet: Cabinet, menu: ServiceMenu, page: Page): void {
  menu.pages.pop();
  chime(cabinet, "back");
  optionsOf(page).onCancel?.();
}

function goBack(cabinet: Cabinet, menu: ServiceMenu, page: Page): void {
  if (page.kind === "text" && hasUnsavedWriting(page))
    ask(cabinet, menu, cabinet.phrases.service.text.discard, () => cancel(cabinet, menu, page));
  else cancel(cabinet, menu, page);
}

function stepList(cabinet: Cabinet, menu: ServiceMenu, page: ListPage, { pressed, repeated, stride }: MenuInput): void {
  const items = itemsOf(cabinet, menu, page);
  // A takes the line that was showing, and only a fresh push moves from No to Yes.
  const stays = pressed & Panel.confirm || (page.isQuestion && downward(pressed) === 0 && !(pressed & Panel.hold));
  const row = Math.min(page.row, items.length - 1);
  const step = stays ? 0 : downward(repeated) || lineAlongside(items, row, across(pressed)) - row;
  page.row = cycle(row, step, items.length);
  const item = items[page.row]!;
  if (pressed & Panel.confirm) {
    if (item.choose) item.choose();
    else if (item.adjust) showMessage(cabinet, menu, cabinet.phrases.service.pushToChange);
  } else if (step !== 0) chime(cabinet, "move");
  else if (across(item.repeats ? repeated : pressed) !== 0) item.adjust?.(across(repeated) * stride);
}

function stepChart(menu: ServiceMenu, page: ChartPage, { pressed, repeated }: MenuInput): void {
  if (pressed & Panel.confirm) page.figure = page.figure === "cash" ? "plays" : "cash";
  const days = page.by === "byDay" ? (menu.report?.[page.span].byDay.length ?? 0) : 0;
  page.back = Math.max(0, Math.min(Math.ceil(days / DAYS_A_SCREEN) - 1, page.back - across(repeated)));
}

function stepPage(cabinet: Cabinet, menu: ServiceMenu, page: Page, input: MenuInput): void {
  const { pressed, repeated, held } = input;
  if (page.kind === "wizard") stepWizardPage(cabinet, menu, page);
  else if (page.kind === "welcome") stepWelcome(cabinet, menu, page);
  else if (page.kind === "input-test") stepInputTest(menu, page, held);
  else if (cabinet.tick >= (optionsOf(page).expiresAt ?? Infinity)) cancel(cabinet, menu, page);
  else if (pressed & Panel.back) goBack(cabinet, menu, page);
  else if (page.kind === "text") stepText(cabinet, menu, page, input);
  else if (repeated === 0) return;
  else if (page.kind === "list") stepList(cabinet, menu, page, input);
  else if (page.kind === "chart") stepChart(menu, page, input);
  else page.pattern = cycle(page.pattern, pressed & Panel.confirm ? 1 : across(pressed), SCREEN_PATTERNS);
}

function closeService(cabinet: Cabinet, menu: ServiceMenu): void {
  for (const page of menu.pages) optionsOf(page).onMenuClosed?.();
  sendUnsaved(cabinet, menu);
  cabinet.service = null;
}

function closeByTestSwitch(cabinet: Cabinet, menu: ServiceMenu): void {
  const page = menu.pages.at(-1)!;
  // While the wizard listens, it may be the switch being bound.
  if (page.kind === "wizard") return;
  if (page.kind === "text" && hasUnsavedWriting(page))
    ask(cabinet, menu, cabinet.phrases.service.text.discard, () => closeService(cabinet, menu));
  else closeService(cabinet, menu);
}

export function stepService(cabinet: Cabinet, menu: ServiceMenu): void {
  const input = readMenuInput(cabinet, menu);
  const page = menu.pages.at(-1)!;
  // Only fresh presses keep it open: a stuck switch must not.
  menu.idleTicks = input.pressed === 0 ? menu.idleTicks + 1 : 0;
  if (input.pressed !== 0) menu.message = null;
  // On leaving a line, or a quick hand could reach Quit with a setting still unsaved.
  if (input.pressed & Panel.back || downward(input.repeated) !== 0) sendUnsaved(cabinet, menu);
  try {
    stepPage(cabinet, menu, page, input);
    if (page.kind === "list" && menu.pages.length > 0) watchForRescue(cabinet, menu, input.held);
  } catch (error) {
    fault(cabinet, "screen-error", `service: ${error}`);
    closeService(cabinet, menu);
    return;
  }
  if (page.kind === "wizard" || (menu.idleTicks >= SAVE_AFTER_TICKS && across(input.held) === 0))
    sendUnsaved(cabinet, menu);
  if (cabinet.takesMoney && cabinet.tick >= menu.reportDue) {
    cabinet.requests.push({ type: "report" });
    menu.reportDue = cabinet.tick + REPORT_EVERY_TICKS;
  }
  const idleLimit = optionsOf(page).idleLimit ?? IDLE_TICKS;
  if (menu.pages.length === 0 || menu.idleTicks >= idleLimit) closeService(cabinet, menu);
}

function takeTypedKey(cabinet: Cabinet, menu: ServiceMenu, key: string): void {
  const page = menu.pages.at(-1)!;
  if (page.kind !== "text") return;
  menu.idleTicks = 0;
  menu.message = null;
  typeKey(cabinet, menu, page, key);
}

/** The service menu's share of what comes from outside. */
export function handleServiceSignal(cabinet: Cabinet, signal: Signal): void {
  const menu = cabinet.service;
  if (menu === null) {
    if (signal.type === "test-switch") openByTestSwitch(cabinet);
    else if (signal.type === "long-press" && offersWizard(cabinet, signal.station))
      openService(cabinet, wizardPage(cabinet, signal.station, false, false));
    else if (signal.type === "config" && signal.refused) toast(cabinet, cabinet.phrases.service.host.notSavedToast);
  } else if (signal.type === "test-switch") {
    closeByTestSwitch(cabinet, menu);
  } else if (signal.type === "report") {
    menu.report = signal.report;
    menu.isReportOld = areBooksBehind(cabinet);
  } else if (signal.type === "link" || signal.type === "alerts") {
    menu.isReportOld ||= areBooksBehind(cabinet);
    refreshReport(cabinet, menu);
  } else if (signal.type === "exported") {
    const words = cabinet.phrases.service.books.exported;
    const text =
      "detail" in signal ? words[signal.outcome](inPlainWords(cabinet, signal.detail)) : words[signal.outcome];
    showMessage(cabinet, menu, text, signal.outcome === "saved");
  } else if (signal.type === "typed") takeTypedKey(cabinet, menu, signal.key);
  else if (signal.type === "machine" && signal.outcome) takeOutcome(cabinet, menu, signal.outcome);
  else if (signal.type === "history") menu.history = signal.history;
  else if (signal.type === "raw-devices") menu.devices = signal.devices;
  else if (signal.type === "coin" || signal.type === "coin-noise") {
    notePulse(menu, signal);
    refreshReport(cabinet, menu);
  } else if (signal.type === "service-credit") refreshReport(cabinet, menu);
  else if (signal.type === "config") {
    // The host's answer knows nothing of changes made since.
    const later = menu.unsaved.splice(0);
    if (later.length > 0) changeSettings(cabinet, menu, ...later);
    if (signal.refused)
      showMessage(cabinet, menu, cabinet.phrases.service.host.notSaved(inPlainWords(cabinet, signal.refused)), false);
  }
}
