import { ATTRACT_PAGES } from "../../config/sections/attract.ts";
import { STATION_KEYS } from "../../config/sections/cabinet.ts";
import { describeSetting } from "../../config/settings.ts";
import { MODE_IDS } from "../../games/index.ts";
import { spellOut } from "../../ui/format.ts";
import type { Machine } from "../machine.ts";
import { SOUNDS } from "../sounds.ts";
import { modeName, submenu } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { messageItems } from "./message-pages.ts";
import { pinItem } from "./pin-pages.ts";
import { keysIn, memberToggles, setting, settingsIn } from "./setting-items.ts";

const VOLUME_STEP = 5;

/** A line for each kind of game that has a section of its own under `modes`. */
function gameSectionItems(cabinet: Machine, menu: ServiceMenu): Item[] {
  const { games } = cabinet.phrases.service;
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

export const attractItems: Items = (cabinet, menu) => {
  const { attract: words } = cabinet.phrases.service;
  const pageName = (page: string): string => words.pageNames[page] ?? spellOut(page);
  return [
    submenu(menu, words.messages, messageItems),
    ...settingsIn(cabinet, menu, ["attract"]),
    submenu(menu, words.pages, () => memberToggles(cabinet, menu, ["attract", "order"], ATTRACT_PAGES, pageName)),
    submenu(menu, words.seconds, () =>
      ATTRACT_PAGES.map((page) => setting(cabinet, menu, ["attract", "seconds", page], { label: pageName(page) })),
    ),
  ];
};

const soundTestItems: Items = (cabinet) => {
  const { names, hint } = cabinet.phrases.service.sound;
  const play = (sound: number, station: number | null): number =>
    cabinet.events.push({ type: "sound-test", sound, station });
  return SOUNDS.map((name, sound) => ({
    label: names[name] ?? spellOut(name),
    hint,
    choose: () => play(sound, null),
    adjust: (step) => play(sound, step < 0 ? 0 : cabinet.party.stations.length - 1),
  }));
};

export const soundItems: Items = (cabinet, menu) => [
  ...settingsIn(cabinet, menu, ["sound"], { by: VOLUME_STEP, bar: true }),
  submenu(menu, cabinet.phrases.service.sound.test, soundTestItems),
];

export const screenItems: Items = (cabinet, menu) => {
  const { open } = cabinet.phrases.service.screenTest;
  return [
    { ...open, choose: () => menu.pages.push({ kind: "screen-test", title: open.label, pattern: 0 }) },
    ...settingsIn(cabinet, menu, ["display"]),
  ];
};

export const cabinetItems: Items = (cabinet, menu) => [
  pinItem(cabinet, menu),
  ...settingsIn(cabinet, menu, ["cabinet"], { except: ["language", "secondLanguage"] }),
  submenu(menu, cabinet.phrases.service.cocktail.open, () =>
    cabinet.party.stations.map(({ index }) =>
      setting(cabinet, menu, ["cabinet", "sides", STATION_KEYS[index]!], {
        label: cabinet.phrases.service.cocktail.station(index + 1),
      }),
    ),
  ),
  ...settingsIn(cabinet, menu, ["books"]),
  setting(cabinet, menu, ["service", "deadSwitchGames"]),
];
