import type { Config } from "../../config/schema.ts";
import type { ModeId } from "../../config/sections/modes.ts";
import type { Charge } from "../../protocol/entries.ts";
import { eventNightNow } from "../event-night.ts";
import { chime, toast } from "../outputs.ts";
import type { Cabinet, Station } from "../state.ts";

// Every change to a wallet is made here, and each goes with an entry in the books.

export function isFreePlay(cabinet: Cabinet): boolean {
  return !cabinet.takesMoney || cabinet.config.coins.freePlay || eventNightNow(cabinet) !== null;
}

/** What one player pays for a mode, in credits. */
export function priceOf(cabinet: Cabinet, mode: ModeId): number {
  return isFreePlay(cabinet) ? 0 : cabinet.config.coins.prices[mode];
}

export function cheapestPrice(cabinet: Cabinet): number {
  let cheapest = Infinity;
  for (const mode of cabinet.config.modes.offered) cheapest = Math.min(cheapest, priceOf(cabinet, mode));
  return cheapest;
}

function walletsInUse({ coins, cabinet }: Config): number {
  return coins.credits === "shared" ? 1 : cabinet.stations;
}

export function walletOf(cabinet: Cabinet, station: Station): number {
  return station.index % walletsInUse(cabinet.config);
}

/** The credits in all the wallets, with any that are set aside. */
export function balanceOf({ wallets }: Cabinet): number {
  return wallets.reduce((sum, { credits }) => sum + credits, 0);
}

/** The credits that a station is shown: its wallet's, less those set aside for games being chosen. */
export function availableCredits(cabinet: Cabinet, station: Station): number {
  const wallet = walletOf(cabinet, station);
  let credits = cabinet.wallets[wallet]!.credits;
  for (const other of cabinet.stations) if (walletOf(cabinet, other) === wallet) credits -= other.reserved;
  return credits;
}

export function canAfford(cabinet: Cabinet, station: Station, price: number): boolean {
  return price <= availableCredits(cabinet, station) + station.reserved;
}

/** Sets a price aside, in place of what the station had set aside, or refuses it for want of credits. */
export function reserve(cabinet: Cabinet, station: Station, price: number): boolean {
  if (canAfford(cabinet, station, price)) {
    station.reserved = price;
    return true;
  }
  station.refusedAt = cabinet.tick;
  chime(cabinet, "refuse", station.index);
  return false;
}

/** Spends what the stations have set aside. The caller writes the charges down, in the entry that opens the game. */
export function spendReserved(cabinet: Cabinet, stations: readonly Station[]): Charge[] {
  return stations
    .filter(({ reserved }) => reserved > 0)
    .map((station) => {
      const charge = { wallet: walletOf(cabinet, station), credits: station.reserved };
      station.reserved = 0;
      cabinet.wallets[charge.wallet]!.credits -= charge.credits;
      cabinet.wallets[charge.wallet]!.towardsBonus = 0;
      return charge;
    });
}

export function refund(cabinet: Cabinet, game: string, stake: readonly Charge[]): void {
  for (const { wallet, credits } of stake) cabinet.wallets[wallet]!.credits += credits;
  cabinet.entries.push({ type: "game-refunded", game, charges: [...stake] });
  gatherStrayCredits(cabinet);
  if (stake.length === 0) return;
  chime(cabinet, "credit");
  toast(cabinet, "CREDIT RETURNED");
}

/** The bonus for a sum, and what of it counts on: past the top tier, the tiers begin again. */
function bonusFor(tiers: Config["coins"]["bonus"], sum: number): { credits: number; rest: number } {
  if (tiers.length === 0) return { credits: 0, rest: 0 };
  const best = (value: number): number => Math.max(0, ...tiers.map((tier) => (tier.value <= value ? tier.credits : 0)));
  const top = Math.max(...tiers.map(({ value }) => value));
  return { credits: Math.floor(sum / top) * best(top) + best(sum % top), rest: sum % top };
}

/** True the first time that an id from outside is seen. */
function isNew(cabinet: Cabinet, id: string): boolean {
  return !cabinet.counted.has(id) && cabinet.counted.add(id).has(id);
}

export function takeCoin(cabinet: Cabinet, slot: number, id: string | undefined): void {
  if (!cabinet.takesMoney) {
    toast(cabinet, "FREE PLAY: NO COINS NEEDED");
    return;
  }
  if (id !== undefined && !isNew(cabinet, id)) return;
  const { slots, perCredit, bonus: tiers, credits: sharing } = cabinet.config.coins;
  const value = slots[slot]?.value ?? 1;
  const wallet = ((slots[slot]?.station ?? slot + 1) - 1) % walletsInUse(cabinet.config);
  const purse = cabinet.wallets[wallet]!;
  const bought = Math.floor((purse.change + value) / perCredit);
  const earned = bonusFor(tiers, purse.towardsBonus + value);
  const bonus = earned.credits - bonusFor(tiers, purse.towardsBonus).credits;
  purse.credits += bought + bonus;
  purse.change = (purse.change + value) % perCredit;
  purse.towardsBonus = earned.rest;
  const { change, towardsBonus } = purse;
  cabinet.entries.push({ type: "coin", slot, value, wallet, bought, bonus, change, towardsBonus, ...(id && { id }) });
  chime(cabinet, bought + bonus > 0 ? "credit" : "coin", sharing === "shared" ? null : wallet);
  if (bonus > 0) toast(cabinet, bonus === 1 ? "BONUS CREDIT" : `${bonus} BONUS CREDITS`);
}

/** One credit to each wallet in use, since the switch belongs to no station. */
export function giveServiceCredit(cabinet: Cabinet): void {
  if (!cabinet.takesMoney) return;
  for (let wallet = 0; wallet < walletsInUse(cabinet.config); wallet++) {
    cabinet.wallets[wallet]!.credits++;
    cabinet.entries.push({ type: "service-credit", wallet, credits: 1 });
  }
  chime(cabinet, "credit");
}

/** Credits that an earlier page has already written down. */
export function addLateCredits(cabinet: Cabinet, id: string, wallet: number, credits: number): void {
  if (!isNew(cabinet, id)) return;
  // Negative if that page spent them. Where both pages spent the same credit, the books have made it up.
  cabinet.wallets[wallet]!.credits = Math.max(0, cabinet.wallets[wallet]!.credits + credits);
  gatherStrayCredits(cabinet);
}

export function clearCredits(cabinet: Cabinet): void {
  cabinet.wallets.forEach((purse, wallet) => {
    if (purse.credits + purse.change + purse.towardsBonus === 0) return;
    cabinet.entries.push({ type: "credits-cleared", wallet, credits: purse.credits });
    cabinet.wallets[wallet] = { credits: 0, change: 0, towardsBonus: 0 };
  });
}

/** Moves credits out of wallets that the settings no longer use, so that none is stranded. */
export function gatherStrayCredits(cabinet: Cabinet): void {
  cabinet.wallets.forEach((purse, from) => {
    if (from < walletsInUse(cabinet.config) || purse.credits <= 0) return;
    cabinet.entries.push({ type: "credits-moved", from, to: 0, credits: purse.credits });
    cabinet.wallets[0]!.credits += purse.credits;
    purse.credits = 0;
  });
}
