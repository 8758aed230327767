import type { Path } from "../../config/json-schema.ts";
import type { Special } from "../../config/sections/hours.ts";
import { MODE_IDS } from "../../games/index.ts";
import { hoursPhrases } from "../../ui/phrases/hours/index.ts";
import type { Machine } from "../machine.ts";
import { isOffer, nameOf } from "../money/happy-hour.ts";
import { changeSettings, modeName, submenu, toggle } from "./items.ts";
import { charactersFor } from "./key-grid.ts";
import type { Item, ServiceMenu } from "./menu.ts";
import { rangeOf } from "./setting-items.ts";
import { setInSpan } from "./span-items.ts";
import { everySlot, inOrder, nextSum, pricesFor, ROUND_SUMS, smallestCoin } from "./tariff.ts";
import { textPage } from "./text-entry.ts";

// The lines for what a happy or quiet hour does.

const USUAL_VOLUME = 100;
const VOLUME_STEP = 10;

export function specialName({ config, phrases }: Machine, special: Special): string {
  const words = hoursPhrases(phrases);
  const isQuiet = (special.volume ?? USUAL_VOLUME) < USUAL_VOLUME;
  if (nameOf(special) !== "") return nameOf(special);
  return isOffer(config, special) ? words.happyHour : isQuiet ? words.service.quietHours : words.service.otherHours;
}

export function specialItems(cabinet: Machine, menu: ServiceMenu, path: Path, find: () => Special | undefined): Item[] {
  const words = hoursPhrases(cabinet.phrases).service;
  const { coins } = cabinet.config;
  const special = find()!;

  /** A number that leaves the config when it is pushed back to the usual one, and so follows that. */
  const inPlace = (key: Path, own: number | undefined, usual: number, next: (now: number, step: number) => number) => ({
    repeats: true,
    adjust(step: number): void {
      const value = next(own ?? usual, Math.sign(step));
      if (value !== (own ?? usual)) setInSpan(cabinet, menu, [...path, ...key], value === usual ? undefined : value);
    },
  });
  const within = (key: Path, value: number): number => {
    const { least, most } = rangeOf([...path, ...key]);
    return Math.min(most, Math.max(least, value));
  };
  const flag = (key: "freePlay" | "twoForOne"): Item =>
    toggle(cabinet, words[key], special[key], (on) => setInSpan(cabinet, menu, [...path, key], on));
  const priceItems = (): Item[] =>
    MODE_IDS.flatMap((mode) => {
      const prices = find()?.prices;
      if (prices === undefined) return [];
      const [key, own] = [["prices", mode], prices[mode]];
      return {
        label: modeName(cabinet, mode),
        hint: words.prices.hint,
        value: own === undefined ? words.usual : cabinet.phrases.money.credits(own),
        ...inPlace(key, own, cabinet.config.coins.prices[mode]!, (now, step) => within(key, now + step)),
      };
    });
  const rename = (value: string): void => {
    if (find() === undefined || changeSettings(cabinet, menu, { path: [...path, "name"], value })) menu.pages.pop();
  };
  const naming = { title: words.name.label, hint: words.name.hint, longest: rangeOf([...path, "name"]).most };
  const sums = inOrder([...pricesFor(smallestCoin(everySlot(cabinet.config)), ROUND_SUMS), coins.perCredit]);
  const { perCredit, volume } = special;
  return [
    flag("twoForOne"),
    {
      ...words.perCredit,
      value: perCredit === undefined ? words.usual : { money: perCredit },
      ...inPlace(["perCredit"], perCredit, coins.perCredit, (now, step) => nextSum(sums, now, step)),
    },
    submenu(menu, words.prices, priceItems),
    flag("freePlay"),
    {
      ...words.volume,
      value: volume === undefined ? words.usual : words.percent(volume),
      ...inPlace(["volume"], volume, USUAL_VOLUME, (now, step) => within(["volume"], now + step * VOLUME_STEP)),
    },
    {
      ...words.name,
      value: specialName(cabinet, special),
      choose: () =>
        menu.pages.push(
          textPage(
            { ...naming, characters: charactersFor(cabinet.config.cabinet.language), submit: rename },
            special.name,
          ),
        ),
    },
  ];
}
