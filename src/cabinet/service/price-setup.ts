import { MOST_VALUE } from "../../config/sections/coins.ts";
import type { ServicePhrases } from "../../ui/phrases/index.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { Machine } from "../machine.ts";
import { ask, changeSettings, listPage, showMessage } from "./items.ts";
import type { Item, PageOptions, ServiceMenu } from "./menu.ts";
import { rangeOf } from "./setting-items.ts";
import type { Bonus, Coins } from "./tariff.ts";
import { bonusAtPrice, CURRENCIES, currencyOf, everySlot, inOrder, pricesFor, smallestCoin } from "./tariff.ts";
import { askForNumber, textPage } from "./text-entry.ts";

// Asks for the currency, the coins, the price and a bonus, a page each. Nothing changes until the Yes at the end.

/** Credits paid for, and credits added. */
const USUAL_BONUSES = [
  [2, 1],
  [4, 1],
  [5, 2],
  [10, 3],
] as const;
const SET_HERE = ["currency", "decimals", "slots", "perCredit", "bonus", "freePlay"] as const;

interface SetUp {
  readonly cabinet: Machine;
  readonly menu: ServiceMenu;
  readonly words: ServicePhrases["priceSetUp"];
  finish(saved: boolean): void;
}

/** Whether the draft counts in the money that the cabinet does now, so that the sums in force still mean something. */
function keepsCurrency({ cabinet }: SetUp, draft: Coins): boolean {
  const { currency, decimals } = cabinet.config.coins;
  return draft.currency === currency && draft.decimals === decimals;
}

function openStep(
  { menu }: SetUp,
  { label, hint }: RowWords,
  items: Item[],
  row: number,
  more: PageOptions = {},
): void {
  menu.pages.push({ ...listPage(label, () => items), intro: hint, row: Math.max(0, row), ...more });
}

/** A line for each sum, and one that opens a keypad. */
function sumItems(
  { cabinet, menu, words }: SetUp,
  draft: Coins,
  sums: readonly number[],
  take: (sum: number) => void,
): Item[] {
  const format = (sum: number): string => cabinet.phrases.format.money(sum, draft);
  const keypad = { title: words.otherSum.label, least: 1, most: MOST_VALUE, format };
  return [
    ...sums.map((sum) => ({ label: format(sum), choose: () => take(sum) })),
    { ...words.otherSum, choose: () => askForNumber(cabinet, menu, keypad, take) },
  ];
}

function askToSave(setUp: SetUp, draft: Coins): void {
  const { cabinet, menu, words } = setUp;
  const { coins } = cabinet.config;
  const inForce = { ...coins, slots: everySlot(cabinet.config).map((_, slot) => coins.slots[slot] ?? { value: 1 }) };
  const changed = SET_HERE.filter((key) => JSON.stringify(draft[key]) !== JSON.stringify(inForce[key]));
  const preview = { coins: draft };
  if (changed.length === 0) {
    openStep(setUp, words.unchanged, [{ ...words.keep, preview, choose: () => setUp.finish(true) }], 0);
    return;
  }
  const save = (): void => {
    const changes = changed.map((key) => ({ path: ["coins", key], value: draft[key] }));
    // A happy hour's price in the old money would mean nothing in the new.
    const dropped = cabinet.config.hours.specials.flatMap(({ perCredit }, index) =>
      perCredit === undefined || keepsCurrency(setUp, draft) ? [] : { path: ["hours", "specials", index, "perCredit"] },
    );
    if (!changeSettings(cabinet, menu, ...changes, ...dropped)) return;
    showMessage(cabinet, menu, words.saved);
    setUp.finish(true);
  };
  const sums = [...new Set(draft.slots.map(({ value }) => cabinet.phrases.format.money(value, draft)))];
  const sentences = [
    words.slotsWorth(
      sums.length,
      sums.reduce((one, other) => words.either(one, other)),
    ),
    ...(coins.freePlay ? [words.endsFreePlay] : []),
    ...(!keepsCurrency(setUp, draft) && (menu.report?.lifetime.cash ?? 0) > 0 ? [words.notConverted] : []),
  ];
  ask(cabinet, menu, { label: words.use, hint: sentences.join(" ") }, save, { preview });
}

function askForBonus(setUp: SetUp, draft: Coins): void {
  const { words } = setUp;
  const usual = USUAL_BONUSES.map(([paid, credits]) => [{ value: paid * draft.perCredit, credits }]);
  const offers = [[], ...usual.filter(([tier]) => tier!.value <= MOST_VALUE)];
  const kept = offers.findIndex((bonus) => JSON.stringify(bonus) === JSON.stringify(draft.bonus));
  const item = (label: string, bonus: Bonus): Item => ({
    label,
    preview: { coins: { ...draft, bonus } },
    choose: () => askToSave(setUp, { ...draft, bonus }),
  });
  const nameOf = ([tier]: Bonus): string =>
    tier
      ? words.bonusOffer(
          tier.value / draft.perCredit + tier.credits,
          setUp.cabinet.phrases.format.money(tier.value, draft),
        )
      : words.noBonus;
  const items = offers.map((bonus) => item(nameOf(bonus), bonus));
  openStep(setUp, words.bonus, kept < 0 ? [item(words.keepBonus, draft.bonus), ...items] : items, kept);
}

function askForPrice(setUp: SetUp, draft: Coins): void {
  const currency = currencyOf(draft);
  const coin = smallestCoin(draft.slots);
  const current = keepsCurrency(setUp, draft) ? [draft.perCredit] : [];
  const prices = inOrder([...pricesFor(coin, currency.prices), ...current]);
  const priced = (perCredit: number): Coins => ({ ...draft, perCredit, bonus: bonusAtPrice(draft, perCredit) });
  const start = [...current, currency.price, coin].find((price) => prices.includes(price))!;
  const items = sumItems(setUp, draft, prices, (price) => askForBonus(setUp, priced(price))).map((item, row) => ({
    ...item,
    preview: { coins: priced(prices[row] ?? start) },
  }));
  openStep(setUp, setUp.words.price, items, prices.indexOf(start));
}

function askForEachSlot(setUp: SetUp, draft: Coins): void {
  const { menu, words } = setUp;
  const slots = [...draft.slots];
  const askForSlot = (slot: number): void => {
    const sums = inOrder([...currencyOf(draft).coins, slots[slot]!.value]);
    const take = (value: number): void => {
      slots[slot] = { ...slots[slot], value };
      menu.pages.pop();
    };
    openStep(setUp, words.slot(slot + 1), sumItems(setUp, draft, sums, take), sums.indexOf(slots[slot]!.value));
  };
  const items = (): Item[] => [
    { ...words.next, choose: () => askForPrice(setUp, { ...draft, slots: [...slots] }) },
    ...slots.map(({ value }, slot) => ({
      label: words.slot(slot + 1).label,
      value: setUp.cabinet.phrases.format.money(value, draft),
      choose: () => askForSlot(slot),
    })),
  ];
  menu.pages.push({ ...listPage(words.slots.label, items), intro: words.slots.hint });
}

function askForCoins(setUp: SetUp, chosen: Coins): void {
  const { words } = setUp;
  const currency = currencyOf(chosen);
  const allWorth = (value: number): Coins => ({ ...chosen, slots: chosen.slots.map((slot) => ({ ...slot, value })) });
  const draft = keepsCurrency(setUp, chosen) ? chosen : allWorth(currency.coin);
  const { value: first } = draft.slots[0]!;
  const sums = inOrder([...currency.coins, first]);
  const items = [
    ...sumItems(setUp, draft, sums, (value) => askForPrice(setUp, allWorth(value))),
    { ...words.slotsDiffer, choose: () => askForEachSlot(setUp, draft) },
  ];
  const differ = draft.slots.some(({ value }) => value !== first);
  openStep(setUp, words.coins, items, differ ? items.length - 1 : sums.indexOf(first));
}

function askForOtherCurrency(setUp: SetUp, draft: Coins): void {
  const { cabinet, menu, words } = setUp;
  const askForDecimals = (currency: string): void => {
    if (currency === "") {
      showMessage(cabinet, menu, words.sign.hint, false);
      return;
    }
    menu.pages.pop();
    const items = Array.from({ length: rangeOf(["coins", "decimals"]).most + 1 }, (_, decimals) => ({
      label: cabinet.phrases.format.money(10 ** decimals, { ...draft, currency, decimals }),
      choose: () => askForCoins(setUp, { ...draft, currency, decimals }),
    }));
    openStep(setUp, words.decimals, items, 2);
  };
  const { label: title, hint } = words.sign;
  menu.pages.push(textPage({ title, hint, longest: rangeOf(["coins", "currency"]).most, submit: askForDecimals }));
}

/** Opens the price set-up. `onDone` is called once its pages have gone, whether it was finished or backed out of. */
export function askForPrices(cabinet: Machine, menu: ServiceMenu, onDone?: (saved: boolean) => void): void {
  const words = cabinet.phrases.service.priceSetUp;
  const depth = menu.pages.length;
  const finish = (saved: boolean): void => {
    menu.pages.length = depth;
    onDone?.(saved);
  };
  const setUp = { cabinet, menu, words, finish };
  const draft = { ...cabinet.config.coins, slots: everySlot(cabinet.config), freePlay: false };
  const current = currencyOf(draft);
  const named = (Object.keys(CURRENCIES) as (keyof typeof CURRENCIES)[]).map(
    (name) => [words.currencies[name], CURRENCIES[name]] as const,
  );
  const offered = named.some(([, currency]) => currency === current)
    ? named
    : [...named, [current.sign, current] as const];
  const items = offered.map(([label, currency]): Item => {
    const chosen = currency === current ? draft : { ...draft, currency: currency.sign, decimals: currency.decimals };
    return { label, value: currency.sign, choose: () => askForCoins(setUp, chosen) };
  });
  const other = { ...words.otherCurrency, choose: () => askForOtherCurrency(setUp, draft) };
  const row = offered.findIndex(([, currency]) => currency === current);
  openStep(setUp, words.currency, [...items, other], row, { onCancel: () => finish(false) });
}
