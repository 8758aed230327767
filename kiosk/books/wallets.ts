import type { Wallet } from "../../src/protocol/books.ts";
import type { Charge, Entry } from "../../src/protocol/entries.ts";
import { applyToWallets, creditChanges, refundsAfter, sumOf } from "../../src/protocol/wallets.ts";
import { getMetadata, setMetadata } from "./metadata.ts";
import type { Store } from "./store.ts";

export function walletsOf(store: Store): Wallet[] {
  return store.all("SELECT credits, change, towards_bonus AS towardsBonus FROM wallets ORDER BY wallet");
}

/** The credits that each wallet lacks for these changes. */
export function shortfalls(store: Store, changes: readonly Charge[]): Charge[] {
  if (changes.every(({ credits }) => credits >= 0)) return [];
  return walletsOf(store)
    .map(({ credits }, wallet) => ({ wallet, credits: -credits - sumOf(changes.filter((to) => to.wallet === wallet)) }))
    .filter(({ credits }) => credits > 0);
}

export function changeWallets(store: Store, entry: Entry): void {
  const changes = creditChanges(entry);
  if (changes.length === 0) return;
  const refunds = getMetadata(store, "refunds") ?? 0;
  if (refundsAfter(refunds, entry) !== refunds) setMetadata(store, "refunds", refundsAfter(refunds, entry));
  const wallets = walletsOf(store);
  applyToWallets(wallets, entry);
  for (const { wallet } of changes) {
    const { credits, change, towardsBonus } = wallets[wallet]!;
    const update = "UPDATE wallets SET credits = ?, change = ?, towards_bonus = ? WHERE wallet = ?";
    store.run(update, credits, change, towardsBonus, wallet);
  }
}
