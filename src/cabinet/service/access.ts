import { isAnythingBound } from "../../controls/bindings.ts";
import { SERVICE_COMBINATION } from "../../controls/in-force.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Snapshot } from "../../protocol/books.ts";
import { chime, fault, toast } from "../context.ts";
import { dismissChoosers } from "../party/party.ts";
import type { Station } from "../party/station.ts";
import { pause } from "../session/pause.ts";
import type { Cabinet } from "../state.ts";
import { isStandingStill } from "../tournament/state.ts";
import { wizardPage } from "./controls-pages.ts";
import { resumeFirstBoot } from "./first-boot.ts";
import { listPage, showMessage } from "./items.ts";
import { mainItems } from "./main-page.ts";
import type { Page, ServiceAccess, ServiceMenu, TextPage } from "./menu.ts";
import { outputWarnings } from "./output-pages.ts";
import { pinPage, refuseShortPin } from "./pin-pages.ts";
import { clearText } from "./text-entry.ts";

// The three ways into the service menu: the test switch, the panel with a PIN, and a new cabinet's first boot.

export const COMBINATION_TICKS = 3 * TICKS_PER_SECOND;
const WRONG_PINS_ALLOWED = 3;
const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
/** It is counted while the cabinet runs, and begins again at each start, so no clock or power cut can shorten it. */
const BARRED_TICKS = 5 * MINUTE_TICKS;
/** Anyone can bring up the keypad, so it must not keep players waiting. */
const PIN_IDLE_TICKS = 15 * TICKS_PER_SECOND;

export function createAccess({ wrongPins = { count: 0, barred: false } }: Snapshot): ServiceAccess {
  return { comboTicks: 0, wrongPins: wrongPins.count, barredUntil: wrongPins.barred ? BARRED_TICKS : null };
}

function recordWrongPins(cabinet: Cabinet, count: number, barred: boolean): void {
  const access = cabinet.serviceAccess;
  if (count === 0 && access.wrongPins === 0) return;
  access.wrongPins = count;
  access.barredUntil = barred ? cabinet.tick + BARRED_TICKS : null;
  cabinet.entries.push({ type: "wrong-pins", count, barred });
}

function showMainPage(cabinet: Cabinet, menu: ServiceMenu): void {
  const words = cabinet.phrases.service.main;
  menu.pages.push(listPage(words.title, mainItems));
  // The message would cover the words of a problem, on which the cursor starts.
  if (cabinet.health.alerts.length > 0 || outputWarnings(cabinet, menu).length > 0) return;
  menu.message = { text: words.rescue, ok: true };
}

/** Opens at the main page, or at another with nothing beneath it. */
export function openService(cabinet: Cabinet, page?: Page): void {
  dismissChoosers(cabinet.party);
  for (const session of cabinet.sessions.running) pause(cabinet.sessions, session, "service");
  cabinet.attract.showing = null;
  cabinet.service = {
    pages: [],
    openedBySwitch: false,
    held: [],
    idleTicks: 0,
    unsaved: [],
    report: null,
    isReportOld: false,
    reportDue: 0,
    devices: [],
    restingButtons: Infinity,
    rescueTicks: 0,
    message: null,
  };
  if (page) cabinet.service.pages.push(page);
  else showMainPage(cabinet, cabinet.service);
}

/** Whoever can reach the test switch has the key, so any bar on the PIN is lifted. */
export function openByTestSwitch(cabinet: Cabinet): void {
  openService(cabinet);
  cabinet.service!.openedBySwitch = true;
  recordWrongPins(cabinet, 0, false);
}

function announceBar(cabinet: Cabinet): void {
  const minutes = Math.ceil((cabinet.serviceAccess.barredUntil! - cabinet.tick) / MINUTE_TICKS);
  toast(cabinet, cabinet.phrases.service.pin.barred(minutes));
  chime(cabinet, "refuse");
}

function checkPin(cabinet: Cabinet, menu: ServiceMenu, page: TextPage, pin: string): void {
  if (refuseShortPin(cabinet, menu, pin)) return;
  const count = pin === cabinet.config.service.pin ? 0 : cabinet.serviceAccess.wrongPins + 1;
  recordWrongPins(cabinet, count, count >= WRONG_PINS_ALLOWED);
  if (count === 0) {
    menu.pages.pop();
    showMainPage(cabinet, menu);
  } else if (count < WRONG_PINS_ALLOWED) {
    clearText(page);
    showMessage(cabinet, menu, cabinet.phrases.service.pin.wrong(WRONG_PINS_ALLOWED - count), false);
  } else {
    menu.pages.pop();
    announceBar(cabinet);
    fault(cabinet, "wrong-pin", `The service PIN was given wrongly ${count} times in a row.`);
  }
}

function askForPin(cabinet: Cabinet): void {
  const limits = { idleLimit: PIN_IDLE_TICKS, expiresAt: cabinet.tick + 1.5 * MINUTE_TICKS };
  const page = pinPage(
    cabinet.phrases.service.pin.ask,
    (pin) => checkPin(cabinet, cabinet.service!, page, pin),
    limits,
  );
  openService(cabinet, page);
}

const holdsCombination = ({ held }: Station): boolean => (held & SERVICE_COMBINATION) === SERVICE_COMBINATION;

/** Asks for the PIN once the combination has been held. It never interrupts a player. */
export function watchForCombination(cabinet: Cabinet): void {
  const access = cabinet.serviceAccess;
  if (access.barredUntil !== null && cabinet.tick >= access.barredUntil)
    recordWrongPins(cabinet, access.wrongPins, false);
  const isIdle = cabinet.attract.showing !== null || cabinet.hours.isAsleep || isStandingStill(cabinet.tournaments);
  const mayAsk = isIdle && cabinet.config.service.pin !== "";
  access.comboTicks = mayAsk && cabinet.party.stations.some(holdsCombination) ? access.comboTicks + 1 : 0;
  if (access.comboTicks === COMBINATION_TICKS) {
    access.comboTicks = 0;
    if (access.barredUntil === null) askForPin(cabinet);
    else announceBar(cabinet);
  }
}

/** Keeps the menu open, at the step that has been reached, for as long as first boot lasts. */
export function holdFirstBoot(cabinet: Cabinet): void {
  const { firstBoot } = cabinet.health;
  if (firstBoot === null || cabinet.service !== null) return;
  openService(
    cabinet,
    listPage("", () => []),
  );
  resumeFirstBoot(cabinet, cabinet.service!, firstBoot);
}

/** A kiosk that was not installed with a first boot, and has never been set up, still asks for its controls and a PIN. */
export function offerWizardAtStart(cabinet: Cabinet): void {
  if (cabinet.health.firstBoot !== null) return;
  const { config, host, service, sessions } = cabinet;
  const isNew = host === "kiosk" && config.service.pin === "" && !isAnythingBound(config);
  if (isNew && service === null && sessions.running.length === 0) openService(cabinet, wizardPage(cabinet, 0, true));
}
