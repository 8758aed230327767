import { cheapestGame, type Prices, pricesUnder } from "../../cabinet/money/prices.ts";
import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { byNumber, byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";

// Prices and credits, in words.

const PRICE_TICKS = 4 * TICKS_PER_SECOND;

interface Tariff {
  /** Shown in turn. */
  readonly prices: readonly string[];
  offerFor(credits: number): string;
  balance(credits: number, change: number): string;
}

const tariffs = byObject((phrases: Phrases) =>
  byObject((config: Config) => byObject((prices: Prices) => makeTariff(phrases, config, prices))),
);

function makeTariff({ money, format }: Phrases, { coins, modes }: Config, inForce: Prices): Tariff {
  const { perCredit, twoForOne } = inForce;
  const each = twoForOne ? 2 : 1;
  const offer = (value: number, bonus: number): string =>
    money.offer(format.money(value, coins), each * Math.floor(value / perCredit) + bonus);
  const cheapest = cheapestGame({ ...inForce, isFree: false }, modes.offered);
  const offerFor = byNumber((credits) => offer(Math.ceil(credits / each) * perCredit, 0));
  const prices = [offerFor(cheapest), ...coins.bonus.map(({ value, credits }) => offer(value, credits))];
  const balances = byNumber((change) =>
    byNumber((credits) => {
      if (change === 0) return money.balance(credits);
      if (coins.currency === "") return money.balanceAndCoins(credits, change, perCredit);
      return money.balanceAndChange(credits, format.money(change, coins));
    }),
  );
  return { prices, offerFor, balance: (credits, change) => balances(change)(credits) };
}

/** The lines that players would read in turn under a config. */
export function priceLines(p: Painter, config: Config, prices = pricesUnder(config, [])): readonly string[] {
  return tariffs(p.phrases)(config)(prices).prices;
}

/** What a game costs, and then each bonus offer. Empty on plain free play, and after closing time. */
export function priceWords(p: Painter, cabinet: Cabinet): string {
  if (cabinet.hours.isShut) return "";
  if (cabinet.till.isFreePlay) return cabinet.till.eventNight.current === null ? "" : p.phrases.money.eventNight;
  const prices = priceLines(p, cabinet.config, cabinet.till.prices.now);
  return prices[Math.floor(cabinet.tick / PRICE_TICKS) % prices.length]!;
}

/** What a station has to spend: CREDIT 2, with any part of the next, or FREE PLAY. */
export function balanceWords(p: Painter, cabinet: Cabinet, station: Station): string {
  return cabinet.till.isFreeAt(station.index) ? p.phrases.money.freePlay : creditWords(p, cabinet, station);
}

/** What it takes to buy so many credits. */
export function offerWords(p: Painter, { till, config }: Cabinet, credits: number): string {
  return tariffs(p.phrases)(config)(till.prices.now).offerFor(credits);
}

/** A station's credits, even on free play. */
export function creditWords(p: Painter, { till, config }: Cabinet, station: Station): string {
  return tariffs(p.phrases)(config)(till.prices.now).balance(
    till.creditsAt(station.index),
    till.changeAt(station.index),
  );
}

/** Whether Start would be taken at an idle station. */
export function canStart(cabinet: Cabinet, station: Station): boolean {
  return cabinet.till.creditsAt(station.index) >= cabinet.till.cheapestAt(station.index);
}
