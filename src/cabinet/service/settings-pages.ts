import { ATTRACT_PAGES } from "../../config/sections/attract.ts";
import { MODE_IDS, type ModeId } from "../../config/sections/modes.ts";
import { listingOf } from "../../games/catalogue.ts";
import { SOUNDS } from "../sounds.ts";
import type { Cabinet } from "../state.ts";
import { change, confirmed, labelFor, members, setting, settingsIn, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { DIGITS, textPage, WRITING } from "./text-entry.ts";

const LEAST_SLOTS_SHOWN = 4;
const LONGEST_PIN = 8;
const LONGEST_MESSAGE = 500;
const VOLUME_STEP = 5;

const modeName = (mode: string): string => listingOf(mode as ModeId).name.toUpperCase();

function slotItems(cabinet: Cabinet, menu: ServiceMenu, slot: number): Item[] {
  const { minPulseMs, minGapMs } = cabinet.config.coins;
  const at = (key: string): (string | number)[] => ["coins", "slots", slot, key];
  return [
    setting(cabinet, menu, at("value"), { absent: 1, money: true }),
    setting(cabinet, menu, at("station"), { absent: (slot % cabinet.stations.length) + 1 }),
    setting(cabinet, menu, at("minPulseMs"), { absent: minPulseMs }),
    setting(cabinet, menu, at("minGapMs"), { absent: minGapMs }),
  ];
}

const bonusItems: Items = (cabinet, menu) => {
  const { bonus, perCredit } = cabinet.config.coins;
  const last = bonus.at(-1);
  const next = { value: (last?.value ?? 2 * perCredit) + 2 * perCredit, credits: (last?.credits ?? 0) + 1 };
  const add = (): boolean => change(cabinet, menu, { path: ["coins", "bonus", bonus.length], value: next });
  const remove = (): boolean => change(cabinet, menu, { path: ["coins", "bonus", bonus.length - 1] });
  return [
    ...bonus.flatMap((_, tier) => [
      setting(cabinet, menu, ["coins", "bonus", tier, "value"], { label: `TIER ${tier + 1} SUM`, money: true }),
      setting(cabinet, menu, ["coins", "bonus", tier, "credits"], { label: `TIER ${tier + 1} BONUS` }),
    ]),
    { label: "ADD A TIER", hint: "Extra credits for a larger sum put in before a game.", choose: add },
    ...(last ? [{ label: "REMOVE THE LAST TIER", choose: remove }] : []),
  ];
};

export const priceItems: Items = (cabinet, menu) => {
  const { slots } = cabinet.config.coins;
  const coins = (key: string, label?: string): Item => setting(cabinet, menu, ["coins", key], { label });
  return [
    coins("freePlay"),
    setting(cabinet, menu, ["coins", "perCredit"], { label: "ONE CREDIT COSTS", money: true }),
    ...Array.from({ length: Math.max(LEAST_SLOTS_SHOWN, slots.length) }, (_, slot) => ({
      ...submenu(menu, `COIN SLOT ${slot + 1}`, "What one pulse is worth, and how pulses are read.", () =>
        slotItems(cabinet, menu, slot),
      ),
      value: { money: slots[slot]?.value ?? 1 },
    })),
    submenu(menu, "BONUS CREDITS", "Extra credits for larger sums.", bonusItems),
    submenu(menu, "PRICE OF EACH MODE", "In credits, for each player.", () =>
      MODE_IDS.map((mode) => setting(cabinet, menu, ["coins", "prices", mode], { label: modeName(mode) })),
    ),
    coins("twoPlayersOneCredit", "2 PLAYERS, 1 CREDIT"),
    coins("credits"),
    coins("currency"),
    coins("decimals"),
    coins("minPulseMs"),
    coins("minGapMs"),
  ];
};

export const gameItems: Items = (cabinet, menu) => [
  submenu(menu, "MODES OFFERED", "What players can choose.", () =>
    members(cabinet, menu, ["modes", "offered"], MODE_IDS, modeName),
  ),
  submenu(menu, "RULES", "Scores under changed rules go in tables of their own.", () =>
    settingsIn(cabinet, menu, ["rules"]),
  ),
  submenu(menu, "VERSUS", "Match length, and whether the winner stays on.", () =>
    settingsIn(cabinet, menu, ["modes", "versus"]),
  ),
  submenu(menu, "TOWER", "Its timer and points.", () => settingsIn(cabinet, menu, ["modes", "tower"])),
  submenu(menu, "EVENT NIGHT", "How long it lasts, its match length and its seed.", () =>
    settingsIn(cabinet, menu, ["eventNight"]),
  ),
];

const messageItems: Items = (cabinet, menu) => {
  const { messages } = cabinet.config.attract;
  return [...messages, ""].map((message, index) => {
    const path = ["attract", "messages", index];
    const submit = (text: string): unknown =>
      change(cabinet, menu, { path, value: text || undefined }) && menu.pages.pop();
    const page = {
      title: "MESSAGE",
      hint: "A slide in attract mode.",
      alphabet: WRITING,
      longest: LONGEST_MESSAGE,
      submit,
    };
    const write: Item = { label: "WRITE", hint: message, choose: () => menu.pages.push(textPage(page, message)) };
    if (index === messages.length) return { ...write, label: "ADD A MESSAGE" };
    const remove = confirmed(menu, "DELETE", message, () => submit(""));
    return submenu(menu, `MESSAGE ${index + 1}`, message, () => [{ ...write, label: "EDIT" }, remove]);
  });
};

export const attractItems: Items = (cabinet, menu) => [
  ...settingsIn(cabinet, menu, ["attract"]),
  submenu(menu, "MESSAGES", "The venue's own words, a slide each.", messageItems),
  submenu(menu, "PAGES", "What the loop shows. One turned on goes to its end.", () =>
    members(cabinet, menu, ["attract", "order"], ATTRACT_PAGES, labelFor),
  ),
  submenu(menu, "SECONDS", "How long each page shows.", () => settingsIn(cabinet, menu, ["attract", "seconds"])),
];

const soundTestItems: Items = (cabinet) => {
  const play = (sound: number, station: number | null): number =>
    cabinet.events.push({ type: "sound-test", sound, station });
  const hint = "Plays in the middle. Push left or right to hear one side.";
  return SOUNDS.map((name, sound) => ({
    label: name.replaceAll("-", " ").toUpperCase(),
    hint,
    choose: () => play(sound, null),
    adjust: (step) => play(sound, step < 0 ? 0 : cabinet.stations.length - 1),
  }));
};

export const soundItems: Items = (cabinet, menu) => [
  ...settingsIn(cabinet, menu, ["sound"], { by: VOLUME_STEP }),
  submenu(menu, "SOUND TEST", "Every effect and tune.", soundTestItems),
];

export const screenItems: Items = (cabinet, menu) => [
  {
    label: "SCREEN TEST",
    hint: "A grid with the margins, colour bars and plain fields.",
    choose: () => menu.pages.push({ kind: "screen-test", title: "SCREEN TEST", pattern: 0 }),
  },
  ...settingsIn(cabinet, menu, ["display"]),
];

export function askForNewPin(cabinet: Cabinet, menu: ServiceMenu): void {
  const hint = "4 to 8 digits, or blank for none. To be asked for it, hold A, B and X for three seconds.";
  const submit = (value: string): unknown =>
    change(cabinet, menu, { path: ["service", "pin"], value }) && menu.pages.pop();
  menu.pages.push(textPage({ title: "NEW PIN", hint, alphabet: DIGITS, longest: LONGEST_PIN, submit }, ""));
}

export function pinPage(submit: (pin: string) => void): ReturnType<typeof textPage> {
  return textPage(
    {
      title: "PIN",
      hint: "For the operator. The stick or X turns a digit. A goes on, and on a blank it finishes.",
      alphabet: DIGITS,
      longest: LONGEST_PIN,
      secret: true,
      submit,
    },
    "",
  );
}

export const cabinetItems: Items = (cabinet, menu) => [
  {
    label: "PIN",
    value: cabinet.config.service.pin === "" ? "NONE" : "SET",
    hint: "Lets the panel open this menu, on a cabinet with no test switch.",
    choose: () => askForNewPin(cabinet, menu),
  },
  ...settingsIn(cabinet, menu, ["cabinet"]),
  ...settingsIn(cabinet, menu, ["books"]),
  setting(cabinet, menu, ["service", "deadSwitchGames"]),
];
