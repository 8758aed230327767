import { Panel } from "../../controls/panel.ts";
import { createWizard, stepWizard } from "../../controls/wizard.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { across, downward } from "../panel-state.ts";
import type { Signal } from "../signals.ts";
import { changeSettings, confirmed, setting, showMessage } from "./items.ts";
import type { InputTestPage, Items, ServiceMenu, WizardPage } from "./menu.ts";
import { askForNewPin } from "./settings-pages.ts";

const LEAVE_TEST_TICKS = 2 * TICKS_PER_SECOND;
export const RESCUE_TICKS = 5 * TICKS_PER_SECOND;
const PULSES_SHOWN = 4;

export function openInputTest(cabinet: Machine, menu: ServiceMenu): void {
  const title = cabinet.phrases.service.controls.inputTest.label;
  menu.pages.push({ kind: "input-test", title, pulses: [], backHeld: 0 });
}

export function stepInputTest(menu: ServiceMenu, page: InputTestPage, held: number): void {
  page.backHeld = held & Panel.back ? page.backHeld + 1 : 0;
  if (page.backHeld === LEAVE_TEST_TICKS) menu.pages.pop();
}

export function notePulse(menu: ServiceMenu, { type, slot, widthMs }: Extract<Signal, { widthMs: number }>): void {
  const page = menu.pages.at(-1)!;
  if (page.kind === "wizard") page.coinHeard ||= page.wizard.steps[page.wizard.at]!.ask === "coin";
  else if (page.kind === "input-test")
    page.pulses = [{ slot, widthMs, paid: type === "coin" }, ...page.pulses].slice(0, PULSES_SHOWN);
}

export function wizardPage(cabinet: Machine, station: number, chained: boolean): WizardPage {
  return {
    kind: "wizard",
    title: cabinet.phrases.service.controls.bind(station + 1).label,
    wizard: createWizard(cabinet.config, station),
    chained,
    coinPulses: 0,
    coinHeard: false,
  };
}

/** On to the next station. On a first boot, with no menu beneath, the PIN comes last, unless nobody was there at all. */
function openNextStep(cabinet: Machine, menu: ServiceMenu, { wizard: { station, phase } }: WizardPage): void {
  if (phase === "done" && station + 1 < cabinet.party.stations.length)
    menu.pages.push(wizardPage(cabinet, station + 1, true));
  else if (menu.pages.length === 0 && (phase === "done" || station > 0)) askForNewPin(cabinet, menu);
}

/** Opens the wizard once any button has been held for long enough, for a panel too muddled to work the menu. */
export function watchForRescue(cabinet: Machine, menu: ServiceMenu, held: number): void {
  if (menu.devices.length === 0) return;
  const down = menu.devices.reduce(
    (sum, { buttons, keys = [] }) => sum + buttons.filter(Boolean).length + keys.length,
    0,
  );
  const steering = across(held) !== 0 || downward(held) !== 0;
  menu.restingButtons = Math.min(menu.restingButtons, down);
  menu.rescueTicks = down > menu.restingButtons && !steering ? menu.rescueTicks + 1 : 0;
  if (menu.rescueTicks !== RESCUE_TICKS) return;
  menu.message = null;
  menu.pages.push(wizardPage(cabinet, 0, true));
}

/** Steps the wizard. The coin that it asks for is in the box, so it goes in the books even if its switch was not bound. */
function readWizardInput(cabinet: Machine, menu: ServiceMenu, page: WizardPage): void {
  const { wizard } = page;
  const step = wizard.steps[wizard.at]!;
  const wasOpen = wizard.phase === "asking" || wizard.quietTicks > 0;
  stepWizard(wizard, menu.devices);
  if (step.ask !== "coin" || page.coinHeard) return;
  if (step.found === null) page.coinPulses = 0;
  else if (wizard.phase === "letting-go") page.coinPulses += Number(wasOpen && wizard.quietTicks === 0);
  else if (wizard.phase !== "timed-out")
    for (; page.coinPulses > 0; page.coinPulses--) cabinet.till.takeCoin(wizard.station, undefined);
}

export function stepWizardPage(cabinet: Machine, menu: ServiceMenu, page: WizardPage): void {
  const { wizard } = page;
  const { phase, station } = wizard;
  // It has a timer of its own, and hears switches that the stations do not.
  menu.idleTicks = 0;
  readWizardInput(cabinet, menu, page);
  if (phase === "asking" && wizard.phase === "letting-go") chime(cabinet, wizard.refused ? "refuse" : "confirm");
  if (wizard.phase !== "done" && wizard.phase !== "timed-out") return;
  menu.pages.pop();
  const words = cabinet.phrases.service.controls;
  if (wizard.phase === "timed-out") showMessage(cabinet, menu, words.timedOut(station + 1), false);
  else if (changeSettings(cabinet, menu, ...wizard.changes)) showMessage(cabinet, menu, words.bound(station + 1));
  if (page.chained) openNextStep(cabinet, menu, page);
}

export const controlItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.controls;
  const bindings = ["stations", "coinSlots", "serviceCredit", "testSwitch"].map((key) => ({ path: ["controls", key] }));
  const forget = (): unknown =>
    changeSettings(cabinet, menu, ...bindings) && showMessage(cabinet, menu, words.forgotten);
  return [
    { ...words.inputTest, choose: () => openInputTest(cabinet, menu) },
    ...cabinet.party.stations.map(({ index }) => ({
      ...words.bind(index + 1),
      choose: () => menu.pages.push(wizardPage(cabinet, index, false)),
    })),
    ...["swapSides", "diagonals", "rumble", "keyboard"].map((key) => setting(cabinet, menu, ["controls", key])),
    confirmed(cabinet, menu, words.forget, forget),
  ];
};
