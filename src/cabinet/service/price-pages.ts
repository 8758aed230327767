import type { Path } from "../../config/json-schema.ts";
import { MOST_VALUE } from "../../config/sections/coins.ts";
import { MODE_IDS } from "../../games/index.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { Machine } from "../machine.ts";
import { specialPriceItems } from "./hours-pages.ts";
import { changeSettings, confirmed, modeName, showMessage, submenu, wordsForSetting } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { askForPrices } from "./price-setup.ts";
import { rangeOf, setting } from "./setting-items.ts";
import { bonusAtPrice, everySlot, inOrder, nextSum, pricesFor, ROUND_SUMS, slotCount, smallestCoin } from "./tariff.ts";
import { askForNumber } from "./text-entry.ts";

/** The line for a sum of money. A push goes to the next of `stops`, and Select opens a keypad. */
function sumItem(
  cabinet: Machine,
  menu: ServiceMenu,
  row: RowWords,
  now: number,
  stops: readonly number[],
  set: (sum: number) => void,
): Item {
  const format = (sum: number): string => cabinet.phrases.format.money(sum, cabinet.config.coins);
  return {
    label: row.label,
    hint: row.hint,
    value: { money: now },
    repeats: true,
    adjust: (step) => set(nextSum(stops, now, step)),
    choose: () => askForNumber(cabinet, menu, { title: row.label, least: 1, most: MOST_VALUE, format }, set),
  };
}

function creditPriceItem(cabinet: Machine, menu: ServiceMenu): Item {
  const { coins } = cabinet.config;
  const path = ["coins", "perCredit"];
  const set = (value: number): void => {
    const bonus = coins.bonus.length === 0 ? [] : [{ path: ["coins", "bonus"], value: bonusAtPrice(coins, value) }];
    changeSettings(cabinet, menu, { path, value }, ...bonus);
  };
  const stops = pricesFor(smallestCoin(everySlot(cabinet.config)), ROUND_SUMS);
  return sumItem(cabinet, menu, wordsForSetting(cabinet, path), coins.perCredit, stops, set);
}

function slotItems(cabinet: Machine, menu: ServiceMenu, slot: number): Item[] {
  const { minPulseMs, minGapMs, slots, currency } = cabinet.config.coins;
  const at = (key: string, index = slot): Path => ["coins", "slots", index, key];
  const setValue = (value: number): void => {
    // A slot that the config leaves out is worth 1, which is right for tokens and never meant for cents.
    const first = slot === 0 ? value : (slots[0]?.value ?? value);
    const unlisted =
      currency === ""
        ? []
        : everySlot(cabinet.config)
            .map((_, index) => index)
            .slice(slots.length)
            .filter((index) => index !== slot);
    const filled = unlisted.map((index) => ({ path: at("value", index), value: first }));
    if (changeSettings(cabinet, menu, ...filled, { path: at("value"), value }) && filled.length > 0)
      showMessage(
        cabinet,
        menu,
        cabinet.phrases.service.prices.slotsFilled(cabinet.phrases.format.money(first, cabinet.config.coins)),
      );
  };
  return [
    sumItem(cabinet, menu, wordsForSetting(cabinet, at("value")), slots[slot]?.value ?? 1, ROUND_SUMS, setValue),
    setting(cabinet, menu, at("station"), { absent: (slot % cabinet.party.stations.length) + 1 }),
    setting(cabinet, menu, at("minPulseMs"), { absent: minPulseMs }),
    setting(cabinet, menu, at("minGapMs"), { absent: minGapMs }),
  ];
}

const bonusItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.prices;
  const { coins } = cabinet.config;
  const { bonus, perCredit } = coins;
  const path = ["coins", "bonus"];
  const last = bonus.at(-1);
  const next = { value: (last?.value ?? 2 * perCredit) + 2 * perCredit, credits: (last?.credits ?? 0) + 1 };
  const add = (): boolean => changeSettings(cabinet, menu, { path: [...path, bonus.length], value: next });
  const remove = (): boolean => changeSettings(cabinet, menu, { path: [...path, bonus.length - 1] });
  const items = [
    ...bonus.flatMap(({ value }, tier) => {
      const sumPath = [...path, tier, "value"];
      const row = { ...wordsForSetting(cabinet, sumPath), label: words.tierSum(tier + 1) };
      const credits = Math.floor(value / perCredit);
      const stops = inOrder(
        [credits - 1, credits, credits + 1].filter((count) => count > 0).map((count) => count * perCredit),
      );
      return [
        sumItem(cabinet, menu, row, value, stops, (sum) =>
          changeSettings(cabinet, menu, { path: sumPath, value: sum }),
        ),
        setting(cabinet, menu, [...path, tier, "credits"], { label: words.tierBonus(tier + 1) }),
      ];
    }),
    ...(bonus.length < rangeOf(path).most
      ? [confirmed(cabinet, menu, words.addTier(cabinet.phrases.format.money(next.value, coins), next.credits), add)]
      : []),
    ...(last
      ? [
          confirmed(
            cabinet,
            menu,
            words.removeTier(bonus.length, cabinet.phrases.format.money(last.value, coins)),
            remove,
          ),
        ]
      : []),
  ];
  return items.map((item) => ({ ...item, preview: { coins } }));
};

export const priceItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.prices;
  const { slots } = cabinet.config.coins;
  const coins = (key: string): Item => setting(cabinet, menu, ["coins", key]);
  return [
    { ...words.setUp, choose: () => askForPrices(cabinet, menu) },
    // Not first, or pressing A once too often would give games away.
    coins("freePlay"),
    creditPriceItem(cabinet, menu),
    ...specialPriceItems(cabinet, menu),
    submenu(menu, words.bonus, bonusItems),
    submenu(menu, words.modes, () =>
      MODE_IDS.map((mode) => setting(cabinet, menu, ["coins", "prices", mode], { label: modeName(cabinet, mode) })),
    ),
    coins("playTime"),
    coins("twoPlayersOneCredit"),
    coins("credits"),
    ...Array.from({ length: slotCount(cabinet.config) }, (_, slot) => ({
      ...submenu(menu, words.slot(slot + 1), () => slotItems(cabinet, menu, slot)),
      value: { money: slots[slot]?.value ?? 1 },
    })),
    coins("minPulseMs"),
    coins("minGapMs"),
  ];
};
