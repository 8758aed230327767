import { isSameValue } from "../../config/same-value.ts";
import type { Config } from "../../config/schema.ts";
import type { Special } from "../../config/sections/hours.ts";
import { MODE_IDS } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";

/** What coins buy and what games cost, at one time. */
export interface Prices {
  readonly isFree: boolean;
  readonly perCredit: number;
  /** Each credit that is bought comes with another. */
  readonly twoForOne: boolean;
  /** Credits a player, when play is not free. */
  readonly games: Readonly<Record<ModeId, number>>;
}

function byMode(priceOf: (mode: ModeId) => number): Prices["games"] {
  return Object.fromEntries(MODE_IDS.map((mode) => [mode, priceOf(mode)]));
}

/** The config's prices while these specials are on. */
export function pricesUnder({ coins }: Pick<Config, "coins">, specials: readonly Special[]): Prices {
  const lowest = (usual: number, own: (special: Special) => number | undefined): number => {
    const given = specials.flatMap((special) => own(special) ?? []);
    return given.length === 0 ? usual : Math.min(...given);
  };
  return {
    isFree: coins.freePlay || specials.some(({ freePlay }) => freePlay),
    perCredit: lowest(coins.perCredit, ({ perCredit }) => perCredit),
    twoForOne: specials.some(({ twoForOne }) => twoForOne),
    games: byMode((mode) => lowest(coins.prices[mode]!, ({ prices }) => prices[mode])),
  };
}

/** The lower of each price. It is `now` itself if nothing in `promised` is lower. */
export function bestOf(promised: Prices, now: Prices): Prices {
  const best = {
    isFree: promised.isFree || now.isFree,
    perCredit: Math.min(promised.perCredit, now.perCredit),
    twoForOne: promised.twoForOne || now.twoForOne,
    games: byMode((mode) => Math.min(promised.games[mode]!, now.games[mode]!)),
  };
  return isSameValue(best, now) ? now : best;
}

export function gamePrice({ isFree, games }: Prices, mode: ModeId): number {
  return isFree ? 0 : games[mode]!;
}

/** The credits that the cheapest of these modes takes. */
export function cheapestGame(prices: Prices, modes: readonly ModeId[]): number {
  let cheapest = Infinity;
  for (let index = 0; index < modes.length; index++) cheapest = Math.min(cheapest, gamePrice(prices, modes[index]!));
  return cheapest;
}
