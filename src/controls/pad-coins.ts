import type { Config } from "../config/schema.ts";
import { type CoinSwitch, createCoinSwitch, dropCoin, limitsOf, sampleCoin } from "./coin-switch.ts";
import type { DeviceSignal } from "./panel.ts";
import { isClosed, type Levels, type PadSwitch } from "./switches.ts";
import { switchKey, type Wire } from "./wiring.ts";

/** The coin switches of one pad, for the page and the host alike. */
export type PadCoins = readonly { readonly switch: PadSwitch; readonly coin: CoinSwitch }[];

/** The coin switches among `wires`. One that was there `before` keeps the pulse that it is timing. */
export function rewireCoins(
  before: PadCoins,
  wires: readonly Wire[],
  config: Config,
  signals: DeviceSignal[],
): PadCoins {
  const after = wires.flatMap(({ switch: it, role }) => {
    if (role.kind !== "coin") return [];
    const limits = limitsOf(config, role.slot);
    const kept = before.find((old) => old.coin.slot === role.slot && switchKey(old.switch) === switchKey(it));
    if (kept) kept.coin.limits = limits;
    return [kept ?? { switch: it, coin: createCoinSwitch(role.slot, limits) }];
  });
  for (const old of before) if (!after.includes(old)) dropCoin(old.coin, signals);
  return after;
}

export function readCoins(coins: PadCoins, levels: Levels, now: number, signals: DeviceSignal[]): void {
  for (let at = 0; at < coins.length; at++) {
    const { switch: it, coin } = coins[at]!;
    sampleCoin(coin, isClosed(it, levels, coin.closed), now, signals);
  }
}
