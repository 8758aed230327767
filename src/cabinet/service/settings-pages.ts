import { ATTRACT_PAGES } from "../../config/sections/attract.ts";
import { describeSetting } from "../../config/settings.ts";
import { listingOf, MODE_IDS } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import type { Machine } from "../machine.ts";
import { SOUNDS } from "../sounds.ts";
import { changeSettings, confirmed, keysIn, memberToggles, setting, settingsIn, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu, TextPage } from "./menu.ts";
import { DIGITS, textPage, WRITING } from "./text-entry.ts";

const LEAST_SLOTS_SHOWN = 4;
const LONGEST_PIN = 8;
const LONGEST_MESSAGE = 500;
const VOLUME_STEP = 5;

const modeName = ({ phrases }: Machine, mode: ModeId): string => listingOf(mode, phrases).name.toUpperCase();

function slotItems(cabinet: Machine, menu: ServiceMenu, slot: number): Item[] {
  const { minPulseMs, minGapMs } = cabinet.config.coins;
  const at = (key: string): (string | number)[] => ["coins", "slots", slot, key];
  return [
    setting(cabinet, menu, at("value"), { absent: 1, money: true }),
    setting(cabinet, menu, at("station"), { absent: (slot % cabinet.party.stations.length) + 1 }),
    setting(cabinet, menu, at("minPulseMs"), { absent: minPulseMs }),
    setting(cabinet, menu, at("minGapMs"), { absent: minGapMs }),
  ];
}

const bonusItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.prices;
  const { bonus, perCredit } = cabinet.config.coins;
  const last = bonus.at(-1);
  const next = { value: (last?.value ?? 2 * perCredit) + 2 * perCredit, credits: (last?.credits ?? 0) + 1 };
  const add = (): boolean => changeSettings(cabinet, menu, { path: ["coins", "bonus", bonus.length], value: next });
  const remove = (): boolean => changeSettings(cabinet, menu, { path: ["coins", "bonus", bonus.length - 1] });
  return [
    ...bonus.flatMap((_, tier) => [
      setting(cabinet, menu, ["coins", "bonus", tier, "value"], { label: words.tierSum(tier + 1), money: true }),
      setting(cabinet, menu, ["coins", "bonus", tier, "credits"], { label: words.tierBonus(tier + 1) }),
    ]),
    { ...words.addTier, choose: add },
    ...(last ? [{ ...words.removeTier, choose: remove }] : []),
  ];
};

export const priceItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.prices;
  const { slots } = cabinet.config.coins;
  const coins = (key: string, label?: string): Item => setting(cabinet, menu, ["coins", key], { label });
  return [
    coins("freePlay"),
    setting(cabinet, menu, ["coins", "perCredit"], { label: words.perCredit, money: true }),
    ...Array.from({ length: Math.max(LEAST_SLOTS_SHOWN, slots.length) }, (_, slot) => ({
      ...submenu(menu, words.slot(slot + 1), () => slotItems(cabinet, menu, slot)),
      value: { money: slots[slot]?.value ?? 1 },
    })),
    submenu(menu, words.bonus, bonusItems),
    submenu(menu, words.modes, () =>
      MODE_IDS.map((mode) => setting(cabinet, menu, ["coins", "prices", mode], { label: modeName(cabinet, mode) })),
    ),
    coins("twoPlayersOneCredit", words.twoPlayersOneCredit),
    coins("credits"),
    coins("currency"),
    coins("decimals"),
    coins("minPulseMs"),
    coins("minGapMs"),
  ];
};

/** A line for each kind of game that has a section of its own under `modes`. */
function gameSectionItems(cabinet: Machine, menu: ServiceMenu): Item[] {
  const { games, spellOut } = cabinet.phrases.service;
  return keysIn(["modes"]).flatMap((key) => {
    const { kind, description } = describeSetting(["modes", key]);
    const row = games.sections[key] ?? { label: spellOut(key), hint: description };
    return kind === "group" ? [submenu(menu, row, () => settingsIn(cabinet, menu, ["modes", key]))] : [];
  });
}

export const gameItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.games;
  return [
    submenu(menu, words.offered, () =>
      memberToggles(cabinet, menu, ["modes", "offered"], MODE_IDS, (mode) => modeName(cabinet, mode)),
    ),
    submenu(menu, words.rules, () => settingsIn(cabinet, menu, ["rules"])),
    ...gameSectionItems(cabinet, menu),
    submenu(menu, words.eventNight, () => settingsIn(cabinet, menu, ["eventNight"])),
  ];
};

const messageItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.attract;
  const { messages } = cabinet.config.attract;
  return [...messages, ""].map((message, index) => {
    const path = ["attract", "messages", index];
    const submit = (text: string): unknown =>
      changeSettings(cabinet, menu, { path, value: text || undefined }) && menu.pages.pop();
    const page = {
      title: words.messagePage.label,
      hint: words.messagePage.hint,
      alphabet: WRITING,
      longest: LONGEST_MESSAGE,
      submit,
    };
    const write: Item = { label: words.edit, hint: message, choose: () => menu.pages.push(textPage(page, message)) };
    if (index === messages.length) return { ...write, label: words.add };
    const remove = confirmed(cabinet, menu, { label: words.delete, hint: message }, () => submit(""));
    return submenu(menu, { label: words.message(index + 1), hint: message }, () => [write, remove]);
  });
};

export const attractItems: Items = (cabinet, menu) => {
  const { attract: words, spellOut } = cabinet.phrases.service;
  return [
    ...settingsIn(cabinet, menu, ["attract"]),
    submenu(menu, words.messages, messageItems),
    submenu(menu, words.pages, () => memberToggles(cabinet, menu, ["attract", "order"], ATTRACT_PAGES, spellOut)),
    submenu(menu, words.seconds, () => settingsIn(cabinet, menu, ["attract", "seconds"])),
  ];
};

const soundTestItems: Items = (cabinet) => {
  const play = (sound: number, station: number | null): number =>
    cabinet.events.push({ type: "sound-test", sound, station });
  return SOUNDS.map((name, sound) => ({
    ...cabinet.phrases.service.sound.sound(name),
    choose: () => play(sound, null),
    adjust: (step) => play(sound, step < 0 ? 0 : cabinet.party.stations.length - 1),
  }));
};

export const soundItems: Items = (cabinet, menu) => [
  ...settingsIn(cabinet, menu, ["sound"], { by: VOLUME_STEP }),
  submenu(menu, cabinet.phrases.service.sound.test, soundTestItems),
];

export const screenItems: Items = (cabinet, menu) => {
  const { open } = cabinet.phrases.service.screenTest;
  return [
    { ...open, choose: () => menu.pages.push({ kind: "screen-test", title: open.label, pattern: 0 }) },
    ...settingsIn(cabinet, menu, ["display"]),
  ];
};

export function askForNewPin(cabinet: Machine, menu: ServiceMenu): void {
  const { label: title, hint } = cabinet.phrases.service.pin.choose;
  const submit = (value: string): unknown =>
    changeSettings(cabinet, menu, { path: ["service", "pin"], value }) && menu.pages.pop();
  menu.pages.push(textPage({ title, hint, alphabet: DIGITS, longest: LONGEST_PIN, submit }, ""));
}

export function pinPage(cabinet: Machine, submit: (pin: string) => void): TextPage {
  const { label: title, hint } = cabinet.phrases.service.pin.ask;
  return textPage({ title, hint, alphabet: DIGITS, longest: LONGEST_PIN, secret: true, submit }, "");
}

export const cabinetItems: Items = (cabinet, menu) => [
  {
    ...cabinet.phrases.service.pin.open,
    value: cabinet.config.service.pin === "" ? cabinet.phrases.service.none : cabinet.phrases.service.pin.isSet,
    choose: () => askForNewPin(cabinet, menu),
  },
  ...settingsIn(cabinet, menu, ["cabinet"]),
  ...settingsIn(cabinet, menu, ["books"]),
  setting(cabinet, menu, ["service", "deadSwitchGames"]),
];
