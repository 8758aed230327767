import type { Wallet } from "../../src/protocol/books.ts";
import type { Charge, Entry } from "../../src/protocol/entries.ts";
import type { Store } from "./store.ts";

export function walletsOf(store: Store): Wallet[] {
  return store.all("SELECT credits, change, towards_bonus AS towardsBonus FROM wallets ORDER BY wallet");
}

export function sumOf(holders: readonly { credits: number }[]): number {
  return holders.reduce((sum, { credits }) => sum + credits, 0);
}

/** What an entry adds to each wallet, or takes from it. */
export function creditChanges(entry: Entry): Charge[] {
  switch (entry.type) {
    case "coin":
      return [{ wallet: entry.wallet, credits: entry.bought + entry.bonus }];
    case "service-credit":
      return [{ wallet: entry.wallet, credits: entry.credits }];
    case "credits-cleared":
      return [{ wallet: entry.wallet, credits: -entry.credits }];
    case "credits-moved":
      return [
        { wallet: entry.from, credits: -entry.credits },
        { wallet: entry.to, credits: entry.credits },
      ];
    case "game-opened":
      return entry.charges.map(({ wallet, credits }) => ({ wallet, credits: -credits }));
    case "game-refunded":
      return entry.charges;
    default:
      return [];
  }
}

/** The credits that each wallet lacks for these changes. */
export function shortfalls(store: Store, changes: readonly Charge[]): Charge[] {
  if (changes.every(({ credits }) => credits >= 0)) return [];
  return walletsOf(store)
    .map(({ credits }, wallet) => ({ wallet, credits: -credits - sumOf(changes.filter((to) => to.wallet === wallet)) }))
    .filter(({ credits }) => credits > 0);
}

export function changeWallets(store: Store, entry: Entry): void {
  for (const { wallet, credits } of creditChanges(entry)) {
    store.run("UPDATE wallets SET credits = credits + ? WHERE wallet = ?", credits, wallet);
    if (entry.type === "game-opened" && credits < 0)
      store.run("UPDATE wallets SET towards_bonus = 0 WHERE wallet = ?", wallet);
  }
  if (entry.type !== "coin" && entry.type !== "credits-cleared") return;
  const { change, towardsBonus } = entry.type === "coin" ? entry : { change: 0, towardsBonus: 0 };
  store.run("UPDATE wallets SET change = ?, towards_bonus = ? WHERE wallet = ?", change, towardsBonus, entry.wallet);
}
