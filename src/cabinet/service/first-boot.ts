import { MOST_STATIONS } from "../../controls/panel.ts";
import { createPressDetector, detectPresses, STUCK_TICKS } from "../../controls/press-detector.ts";
import { hasEnded } from "../../controls/wizard.ts";
import { FIRST_BOOT_STEPS, type FirstBoot } from "../../protocol/machine.ts";
import { LANGUAGES } from "../../ui/phrases/languages.ts";
import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import type { Signal } from "../signals.ts";
import { clockPage, zonePage } from "./clock-pages.ts";
import { wizardPage } from "./controls-pages.ts";
import { ask, changeSettings, listPage, sendUnsaved, showMessage } from "./items.ts";
import { setLanguage } from "./language-pages.ts";
import { copyFromStickItem, soundPage } from "./machine-pages.ts";
import type { Item, ListPage, Page, ServiceMenu, WelcomePage } from "./menu.ts";
import { askForNewPin } from "./pin-pages.ts";
import { askForPrices } from "./price-setup.ts";

// A new cabinet asks its questions a step at a time, and opens for play only after the last. The host keeps the step, and
// whatever closes the menu meanwhile only brings that step's page back.

type Step = FirstBoot["step"];

/** Long enough for whatever was pressed to stop bouncing, or for a coin's train of pulses to end. */
const QUIET_TICKS = 20;
/** From one language to the next, while a button is held. */
const LANGUAGE_TICKS = 45;
/** Tied and untied, an encoder numbers its switches differently. */
const BINDINGS = ["pads", "stations", "coinSlots", "serviceCredit", "testSwitch"];

/** The steps that mean something on this machine. */
function stepsOf({ health, config }: Machine): Step[] {
  const ownsSystem = Boolean(health.machine?.system);
  // An encoder that is a keyboard has no socket to be tied to.
  const canTie = ownsSystem && (!health.firstBoot?.tieEncoders || config.controls.pads.length > 0);
  const skipped: Step[] = [
    ...(ownsSystem ? [] : (["zone", "clock", "sound"] as const)),
    ...(canTie ? [] : (["sockets"] as const)),
  ];
  return FIRST_BOOT_STEPS.filter((step) => !skipped.includes(step));
}

function reach(cabinet: Machine, menu: ServiceMenu, reached: FirstBoot | null): void {
  // The settings go first, so that no power cut leaves a step marked as done with its answer unsaved.
  sendUnsaved(cabinet, menu);
  cabinet.health.firstBoot = reached;
  cabinet.requests.push({ type: "machine", action: { name: "first-boot", reached } });
  menu.pages.length = 0;
  if (reached !== null) menu.pages.push(pageFor(cabinet, menu, reached));
}

function goTo(cabinet: Machine, menu: ServiceMenu, step: Step): void {
  reach(cabinet, menu, { ...cabinet.health.firstBoot!, step });
}

/** To the next step, or with -1 to the one before. Going back to the controls is asked about, since all must then be bound. */
function move(cabinet: Machine, menu: ServiceMenu, from: Step, by: 1 | -1): void {
  const steps = stepsOf(cabinet).filter((step) => step !== "controls");
  const place = FIRST_BOOT_STEPS.indexOf(from);
  const later = steps.find((step) => FIRST_BOOT_STEPS.indexOf(step) > place);
  const earlier = steps.findLast((step) => FIRST_BOOT_STEPS.indexOf(step) < place);
  goTo(cabinet, menu, (by > 0 ? later : earlier) ?? from);
  if (by < 0 && earlier === undefined)
    ask(cabinet, menu, cabinet.phrases.service.firstBoot.controlsAgain, () => goTo(cabinet, menu, "controls"));
}

function titleOf(cabinet: Machine, step: Step, name: string): string {
  const steps = stepsOf(cabinet);
  return cabinet.phrases.service.firstBoot.title(steps.indexOf(step) + 1, steps.length, name);
}

function question(title: string, intro: string, items: Item[], row = 0): ListPage {
  return { ...listPage(title, () => items), intro, row };
}

function welcomePage(title: string): WelcomePage {
  return {
    kind: "welcome",
    title,
    detector: createPressDetector(),
    quietTicks: null,
    heldTicks: 0,
    heldFrom: "en",
    bound: 0,
    wizard: null,
  };
}

function socketsPage(cabinet: Machine, menu: ServiceMenu, isTied: boolean): ListPage {
  const words = cabinet.phrases.service.firstBoot;
  const answer = (tieEncoders: boolean) => (): void => {
    if (tieEncoders === isTied) move(cabinet, menu, "sockets", 1);
    else if (changeSettings(cabinet, menu, ...BINDINGS.map((key) => ({ path: ["controls", key] })))) {
      reach(cabinet, menu, { step: "controls", tieEncoders });
    }
  };
  const items = [
    { ...words.tie(isTied), choose: answer(true) },
    { ...words.untie(!isTied), choose: answer(false) },
  ];
  return question(titleOf(cabinet, "sockets", words.sockets), words.socketsIntro, items, isTied ? 0 : 1);
}

function pricePage(cabinet: Machine, menu: ServiceMenu, next: () => void): ListPage {
  const words = cabinet.phrases.service.firstBoot;
  const preview = { coins: cabinet.config.coins };
  const items = [
    { ...words.setPrice, preview, choose: () => askForPrices(cabinet, menu, (saved) => saved && next()) },
    { ...words.keepPrice, preview, choose: next },
  ];
  // With a currency, the prices have been set already: by hand, or from a stick.
  return question(
    titleOf(cabinet, "price", words.price),
    words.priceIntro,
    items,
    preview.coins.currency === "" ? 0 : 1,
  );
}

function pinPage(cabinet: Machine, menu: ServiceMenu): ListPage {
  const words = cabinet.phrases.service.firstBoot;
  const finish = (): void => {
    const open = { ...words.open, choose: () => reach(cabinet, menu, null) };
    menu.pages[0] = { ...question(words.ready, words.readyIntro, [open]), onCancel: () => goTo(cabinet, menu, "pin") };
  };
  const items = [
    ...(cabinet.config.service.pin === "" ? [] : [{ ...words.keepPin, choose: finish }]),
    { ...words.choosePin, choose: () => askForNewPin(cabinet, menu, (saved) => saved && finish()) },
  ];
  return question(titleOf(cabinet, "pin", words.pin), words.pinIntro, items);
}

function questionFor(cabinet: Machine, menu: ServiceMenu, step: Exclude<Step, "controls">, isTied: boolean): ListPage {
  const { firstBoot: words, machine } = cabinet.phrases.service;
  const next = (): void => move(cabinet, menu, step, 1);
  switch (step) {
    case "sockets":
      return socketsPage(cabinet, menu, isTied);
    case "copy": {
      const items = [{ ...words.byHand, choose: next }, copyFromStickItem(cabinet, menu, next)];
      return question(titleOf(cabinet, step, words.copy), words.copyIntro, items);
    }
    case "zone":
      return zonePage(cabinet, menu, titleOf(cabinet, step, machine.zone.label), next);
    case "clock":
      return clockPage(cabinet, menu, titleOf(cabinet, step, machine.clock.label), next);
    case "sound":
      return soundPage(cabinet, menu, titleOf(cabinet, step, machine.sound.label), next);
    case "price":
      return pricePage(cabinet, menu, next);
    case "pin":
      return pinPage(cabinet, menu);
  }
}

function pageFor(cabinet: Machine, menu: ServiceMenu, { step, tieEncoders }: FirstBoot): Page {
  if (step === "controls") return welcomePage(cabinet.phrases.service.firstBoot.welcome);
  return { ...questionFor(cabinet, menu, step, tieEncoders), onCancel: () => move(cabinet, menu, step, -1) };
}

/** Opens the step that first boot has reached, in a menu that has no pages. */
export function resumeFirstBoot(cabinet: Machine, menu: ServiceMenu, reached: FirstBoot): void {
  if (stepsOf(cabinet).includes(reached.step)) reach(cabinet, menu, reached);
  else move(cabinet, menu, reached.step, 1);
}

function bindNext(cabinet: Machine, menu: ServiceMenu, page: WelcomePage): void {
  const wizard = wizardPage(cabinet, page.bound, false);
  page.wizard = wizard.wizard;
  menu.message = null;
  menu.pages.push(wizard);
}

function askForAnotherPlayer(cabinet: Machine, menu: ServiceMenu, page: WelcomePage): void {
  const words = cabinet.phrases.service.firstBoot;
  const { bound } = page;
  const { stations } = cabinet.config.cabinet;
  const setStations = (value: number): boolean =>
    value === stations || changeSettings(cabinet, menu, { path: ["cabinet", "stations"], value });
  const finish = (): unknown => setStations(bound) && move(cabinet, menu, "controls", 1);
  const bind = (): void => {
    if (!setStations(Math.max(stations, bound + 1))) return;
    menu.pages.pop();
    bindNext(cabinet, menu, page);
  };
  const items = [
    { ...words.bindPlayer(bound + 1), choose: bind },
    { ...words.noPlayer(bound), choose: finish },
  ];
  const title = titleOf(cabinet, "controls", words.players);
  // Back leads to the welcome, and so to player 1 again.
  const onCancel = (): void => goTo(cabinet, menu, "controls");
  if (bound === MOST_STATIONS) finish();
  else menu.pages.push({ ...question(title, words.isThere(bound + 1), items, bound < stations ? 0 : 1), onCancel });
}

function warnOfNoCoin(cabinet: Machine, menu: ServiceMenu, page: WelcomePage): void {
  const words = cabinet.phrases.service.firstBoot;
  const again = (): void => {
    menu.pages.pop();
    page.bound = 0;
    bindNext(cabinet, menu, page);
  };
  const goOn = (): void => {
    menu.pages.pop();
    askForAnotherPlayer(cabinet, menu, page);
  };
  const items = [
    { ...words.bindAgain, choose: again },
    { ...words.withoutCoin, choose: goOn },
  ];
  const onCancel = (): void => goTo(cabinet, menu, "controls");
  menu.message = null;
  menu.pages.push({ ...question(titleOf(cabinet, "controls", words.noCoin), words.noCoinIntro, items), onCancel });
}

/** No stick is bound yet, so a held button goes through the languages, and any shorter press goes on. */
function listenAtWelcome(cabinet: Machine, menu: ServiceMenu, page: WelcomePage): void {
  const pressed = detectPresses(page.detector, menu.devices);
  const { language } = cabinet.config.cabinet;
  const isHeld = pressed.some(({ kind }) => kind === "button" || kind === "key");
  if (page.heldTicks === 0) page.heldFrom = language;
  // A switch that has stuck, or latched, chooses nothing.
  if (!isHeld && page.heldTicks >= STUCK_TICKS) setLanguage(cabinet, menu, page.heldFrom);
  page.heldTicks = isHeld ? page.heldTicks + 1 : 0;
  if (page.heldTicks >= LANGUAGE_TICKS) {
    page.quietTicks = null;
    if (page.heldTicks % LANGUAGE_TICKS === 0)
      setLanguage(cabinet, menu, LANGUAGES[cycle(LANGUAGES.indexOf(language), 1, LANGUAGES.length)]!);
  } else if (pressed.length > 0) page.quietTicks = 0;
  else if (page.quietTicks !== null && ++page.quietTicks >= QUIET_TICKS) {
    sendUnsaved(cabinet, menu);
    bindNext(cabinet, menu, page);
  }
}

/** Waits for any switch at all, since none is bound yet, and then takes each player through the wizard. */
export function stepWelcome(cabinet: Machine, menu: ServiceMenu, page: WelcomePage): void {
  menu.idleTicks = 0;
  if (page.wizard !== null && hasEnded(page.wizard)) {
    const { phase, station, steps } = page.wizard;
    const lacksCoin = phase === "done" && station === 0 && steps.some((step) => step.ask === "coin" && step.skipped);
    if (phase === "done") page.bound++;
    page.wizard = page.quietTicks = null;
    page.detector = createPressDetector();
    if (lacksCoin) warnOfNoCoin(cabinet, menu, page);
    else if (page.bound > 0) askForAnotherPlayer(cabinet, menu, page);
  } else listenAtWelcome(cabinet, menu, page);
}

/** Takes a coin or a service credit that comes before the cabinet is open. Returns whether it did. */
export function takeFirstBootSignal(cabinet: Machine, menu: ServiceMenu | null, signal: Signal): boolean {
  if (cabinet.health.firstBoot === null) return false;
  if (signal.type !== "coin") return signal.type === "service-credit" || signal.type === "test-switch";
  cabinet.till.takeTestCoin(signal.slot, signal.id);
  if (menu !== null && menu.pages.at(-1)?.kind === "list")
    showMessage(cabinet, menu, cabinet.phrases.service.firstBoot.testCoin);
  return true;
}
