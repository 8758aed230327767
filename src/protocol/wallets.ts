import type { Wallet } from "./books.ts";
import type { Charge, Entry } from "./entries.ts";

// What each entry does to the wallets. The page's till and the host's books both go by this, so they cannot differ.

export function emptyWallet(): Wallet {
  return { credits: 0, change: 0, towardsBonus: 0 };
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
        { wallet: entry.to, credits: entry.credits + (entry.pooled?.bought ?? 0) + (entry.pooled?.bonus ?? 0) },
      ];
    case "game-opened":
      return entry.charges.map(({ wallet, credits }) => ({ wallet, credits: -credits }));
    case "game-refunded":
      return entry.charges;
    case "tournament-entered":
      return [{ wallet: entry.player.wallet, credits: -entry.player.credits }];
    case "tournament-withdrawn":
      return [{ wallet: entry.player.wallet, credits: entry.player.credits }];
    case "tournament-abandoned":
      return entry.refunds;
    default:
      return [];
  }
}

function setParts(wallet: Wallet, { change, towardsBonus }: Omit<Wallet, "credits">): void {
  Object.assign(wallet, { change, towardsBonus });
}

export function applyToWallets(wallets: readonly Wallet[], entry: Entry): void {
  for (const { wallet, credits } of creditChanges(entry)) {
    wallets[wallet]!.credits += credits;
    const isPurchase = entry.type === "game-opened" || entry.type === "tournament-entered";
    if (isPurchase && credits < 0) wallets[wallet]!.towardsBonus = 0;
  }
  if (entry.type === "coin") setParts(wallets[entry.wallet]!, entry);
  else if (entry.type === "credits-cleared") setParts(wallets[entry.wallet]!, entry.left ?? emptyWallet());
  else if (entry.type === "credits-moved" && entry.pooled !== undefined) {
    setParts(wallets[entry.from]!, emptyWallet());
    setParts(wallets[entry.to]!, entry.pooled);
  }
}

/** The count of paid games refunded since the last coin, after an entry. */
export function refundsAfter(refunds: number, entry: Entry): number {
  if (entry.type === "coin" || entry.type === "service-credit") return 0;
  return entry.type === "game-refunded" && entry.charges.length > 0 ? refunds + 1 : refunds;
}
