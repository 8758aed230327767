import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { Machine } from "../machine.ts";
import { ask, changeSettings, confirmed, showMessage, submenu } from "./items.ts";
import type { Item, Items, PageOptions, ServiceMenu, TextPage } from "./menu.ts";
import { clearText, textPage } from "./text-entry.ts";

const SHORTEST_PIN = 4;
const LONGEST_PIN = 8;

/** The one keypad on which a PIN is both chosen and given. */
export function pinPage({ label, hint }: RowWords, submit: (pin: string) => void, more: PageOptions = {}): TextPage {
  return textPage({ title: label, hint, characters: "digits", secret: true, longest: LONGEST_PIN, submit, ...more });
}

/** Says so, and gives true, if these digits are too few for a PIN. */
export function refuseShortPin(cabinet: Machine, menu: ServiceMenu, pin: string): boolean {
  if (pin.length < SHORTEST_PIN)
    showMessage(cabinet, menu, cabinet.phrases.service.pin.length(SHORTEST_PIN, LONGEST_PIN), false);
  return pin.length < SHORTEST_PIN;
}

/** Asks for a new PIN, twice. `onDone` is called once its pages have gone, whether it was saved or backed out of. */
export function askForNewPin(cabinet: Machine, menu: ServiceMenu, onDone?: (saved: boolean) => void): void {
  const words = cabinet.phrases.service.pin;
  const depth = menu.pages.length;
  const save = (pin: string): void => {
    if (!changeSettings(cabinet, menu, { path: ["service", "pin"], value: pin })) return;
    menu.pages.length = depth;
    showMessage(cabinet, menu, words.saved);
    onDone?.(true);
  };
  const compare = (pin: string, again: string): void => {
    menu.pages.pop();
    if (again !== pin) showMessage(cabinet, menu, words.differ, false);
    else if (cabinet.config.service.pin === "") save(pin);
    else ask(cabinet, menu, words.confirmChange, () => save(pin));
  };
  const askAgain = (pin: string): void => {
    if (refuseShortPin(cabinet, menu, pin)) return;
    clearText(first);
    menu.pages.push(pinPage(words.repeat, (again) => compare(pin, again)));
  };
  const first = pinPage(words.choose, askAgain, { onCancel: () => onDone?.(false) });
  menu.pages.push(first);
}

const pinItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.pin;
  const remove = (): void => {
    if (!changeSettings(cabinet, menu, { path: ["service", "pin"], value: "" })) return;
    menu.pages.pop();
    showMessage(cabinet, menu, words.removed);
  };
  // Only a test switch that has just worked is sure to open the menu once the PIN has gone.
  const hasOtherWayIn = menu.openedBySwitch && cabinet.config.controls.testSwitch !== "none";
  return [
    { ...words.change, choose: () => askForNewPin(cabinet, menu) },
    hasOtherWayIn
      ? confirmed(cabinet, menu, words.remove, remove)
      : { ...words.remove, choose: () => showMessage(cabinet, menu, words.onlyWayIn, false) },
  ];
};

export function pinItem(cabinet: Machine, menu: ServiceMenu): Item {
  const { pin: words, none } = cabinet.phrases.service;
  return cabinet.config.service.pin === ""
    ? { ...words.open, value: none, choose: () => askForNewPin(cabinet, menu) }
    : { ...submenu(menu, words.open, pinItems), value: words.isSet };
}
