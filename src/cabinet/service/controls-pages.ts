import { stationSettings } from "../../controls/bindings.ts";
import { countHeldButtons } from "../../controls/in-force.ts";
import { Panel } from "../../controls/panel.ts";
import { createWizard, hasEnded, isTestCoin, stepWizard } from "../../controls/wizard.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, toast } from "../context.ts";
import type { Machine } from "../machine.ts";
import { across, downward } from "../panel-state.ts";
import type { Signal } from "../signals.ts";
import { changeSettings, confirmed, showMessage } from "./items.ts";
import type { InputTestPage, Items, ServiceMenu, WizardPage } from "./menu.ts";
import { askForNewPin } from "./pin-pages.ts";
import { setting } from "./setting-items.ts";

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
  if (page.kind === "input-test")
    page.pulses = [{ slot, widthMs, paid: type === "coin" }, ...page.pulses].slice(0, PULSES_SHOWN);
}

export function wizardPage(cabinet: Machine, station: number, chained: boolean, asksForDoor?: boolean): WizardPage {
  return {
    kind: "wizard",
    title: cabinet.phrases.service.controls.bind(station + 1).label,
    wizard: createWizard(cabinet.config, station, asksForDoor),
    chained,
    coins: [],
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
  const down = countHeldButtons(cabinet.config, menu.devices);
  const steering = across(held) !== 0 || downward(held) !== 0;
  menu.restingButtons = Math.min(menu.restingButtons, down);
  menu.rescueTicks = down > menu.restingButtons && !steering ? menu.rescueTicks + 1 : 0;
  if (menu.rescueTicks !== RESCUE_TICKS) return;
  menu.message = null;
  menu.pages.push(wizardPage(cabinet, 0, true));
}

/** Takes a coin or a service credit that may be only the operator answering the wizard. Returns whether it did. */
export function takeWizardSignal(menu: ServiceMenu | null, signal: Signal): boolean {
  const page = menu?.pages.at(-1);
  if (page?.kind !== "wizard") return false;
  if (signal.type !== "coin") return signal.type === "service-credit";
  page.coins.push({ slot: signal.slot, id: signal.id, at: page.wizard.at });
  return true;
}

function bookCoins({ till }: Machine, menu: ServiceMenu, page: WizardPage): void {
  page.coins = page.coins.filter(({ slot, id, at }) => {
    const isTest = isTestCoin(page.wizard, menu.devices, slot, at);
    if (isTest) till.takeTestCoin(slot, id);
    else if (isTest === false) till.takeCoin(slot, id);
    return isTest === null;
  });
}

export function stepWizardPage(cabinet: Machine, menu: ServiceMenu, page: WizardPage): void {
  const { wizard } = page;
  const { phase, station } = wizard;
  // It has a timer of its own, and hears switches that the stations do not.
  menu.idleTicks = 0;
  stepWizard(wizard, menu.devices);
  bookCoins(cabinet, menu, page);
  if (phase === "asking" && wizard.phase === "letting-go") chime(cabinet, wizard.refused ? "refuse" : "confirm");
  if (!hasEnded(wizard)) return;
  menu.pages.pop();
  const words = cabinet.phrases.service.controls;
  if (wizard.phase === "timed-out") showMessage(cabinet, menu, words.timedOut(station + 1), false);
  else if (wizard.phase === "cancelled") showMessage(cabinet, menu, words.cancelled(station + 1));
  else if (wizard.phase === "no-way-in") showMessage(cabinet, menu, words.noWayIn, false);
  else if (changeSettings(cabinet, menu, ...wizard.changes)) showMessage(cabinet, menu, words.bound(station + 1));
  if (page.chained) openNextStep(cabinet, menu, page);
  if (menu.pages.length === 0 && wizard.phase !== "timed-out" && menu.message) toast(cabinet, menu.message.text);
}

/** Whether attract mode offers the wizard to a station: on a desktop that nobody has set up, for a pad that we do not know. */
export function offersWizard({ host, config, attract, health }: Machine, station: number): boolean {
  if (host === "kiosk" || attract.showing === null || !health.guessedPads.has(station)) return false;
  return config.service.pin === "" && stationSettings(config.controls, station).start === "auto";
}

export const controlItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.controls;
  // The test switch stays, since it may be the only way back into the menu.
  const bindings = ["stations", "coinSlots", "serviceCredit"].map((key) => ({ path: ["controls", key] }));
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
