import { isAnythingBound } from "../../controls/bindings.ts";
import { SERVICE_COMBINATION } from "../../controls/in-force.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime, fault } from "../context.ts";
import { dismissChoosers } from "../party/party.ts";
import type { Station } from "../party/station.ts";
import { pause } from "../session/pause.ts";
import type { Cabinet } from "../state.ts";
import { wizardPage } from "./controls-pages.ts";
import { listPage } from "./items.ts";
import { mainItems } from "./main-page.ts";
import type { Page, ServiceMenu } from "./menu.ts";
import { pinPage } from "./settings-pages.ts";

// The three ways into the service menu: the test switch, the panel with a PIN, and a new cabinet's first boot.

export const COMBINATION_TICKS = 3 * TICKS_PER_SECOND;
const WRONG_PINS_ALLOWED = 3;
const BARRED_TICKS = 5 * 60 * TICKS_PER_SECOND;

function showMainPage(cabinet: Cabinet, menu: ServiceMenu): void {
  const words = cabinet.phrases.service.main;
  menu.pages.push(listPage(words.title, mainItems));
  // The message would cover the words of a problem, on which the cursor starts.
  if (cabinet.health.alerts.length > 0) return;
  menu.message = { text: words.rescue, ok: true };
}

/** Opens at the main page, or at another with nothing beneath it. */
export function openService(cabinet: Cabinet, page?: Page): void {
  dismissChoosers(cabinet.party);
  for (const session of cabinet.sessions.running) pause(cabinet.sessions, session, "service");
  cabinet.attract.showing = null;
  cabinet.service = {
    pages: [],
    idleTicks: 0,
    unsaved: [],
    report: null,
    reportDue: 0,
    devices: [],
    restingButtons: Infinity,
    rescueTicks: 0,
    message: null,
  };
  if (page) cabinet.service.pages.push(page);
  else showMainPage(cabinet, cabinet.service);
}

function checkPin(cabinet: Cabinet, menu: ServiceMenu, pin: string): void {
  const access = cabinet.serviceAccess;
  menu.pages.pop();
  if (pin === cabinet.config.service.pin) {
    access.wrongPins = 0;
    showMainPage(cabinet, menu);
    return;
  }
  chime(cabinet, "refuse");
  if (++access.wrongPins < WRONG_PINS_ALLOWED) return;
  access.barredUntil = cabinet.tick + BARRED_TICKS;
  fault(cabinet, "wrong-pin", `The service PIN was given wrongly ${access.wrongPins} times in a row.`);
}

function askForPin(cabinet: Cabinet): void {
  openService(
    cabinet,
    pinPage(cabinet, (pin) => checkPin(cabinet, cabinet.service!, pin)),
  );
}

const holdsCombination = ({ held }: Station): boolean => (held & SERVICE_COMBINATION) === SERVICE_COMBINATION;

/** Asks for the PIN once the combination has been held. It never interrupts a player. */
export function watchForCombination(cabinet: Cabinet): void {
  const access = cabinet.serviceAccess;
  const mayAsk =
    cabinet.attract.showing !== null && cabinet.config.service.pin !== "" && cabinet.tick >= access.barredUntil;
  access.comboTicks = mayAsk && cabinet.party.stations.some(holdsCombination) ? access.comboTicks + 1 : 0;
  if (access.comboTicks === COMBINATION_TICKS) {
    access.comboTicks = 0;
    askForPin(cabinet);
  }
}

export function openOnFirstBoot(cabinet: Cabinet): void {
  const { config, host, service, sessions } = cabinet;
  const isNew = host === "kiosk" && config.service.pin === "" && !isAnythingBound(config);
  if (isNew && service === null && sessions.running.length === 0) openService(cabinet, wizardPage(cabinet, 0, true));
}
