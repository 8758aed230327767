import type { Config } from "../../config/schema.ts";
import { MOST_STATIONS } from "../../controls/panel.ts";
import type { ModeId } from "../../games/kind.ts";
import type { Snapshot, Wallet } from "../../protocol/books.ts";
import type { Charge, Entry, EntryOf } from "../../protocol/entries.ts";
import { applyToWallets, emptyWallet, refundsAfter, sumOf } from "../../protocol/wallets.ts";
import type { Context } from "../context.ts";
import { chime, toast } from "../context.ts";
import { EventNights } from "./event-night.ts";
import { PriceBoard } from "./price-board.ts";
import { cheapestGame, gamePrice } from "./prices.ts";

type Purchase = NonNullable<EntryOf<"credits-moved">["pooled"]>;
export type Opening = Omit<EntryOf<"game-opened">, "type" | "charges" | "stake">;

/** From one coin to the next. With no limit, pulling a plug would buy the start of a game for ever. */
const REFUNDS_A_STATION = 3;

/** The cabinet's money. Nothing else can change a credit, and each change is an entry in the books. */
export class Till {
  readonly eventNight: EventNights;
  readonly prices: PriceBoard;
  readonly #context: Context;
  readonly #wallets: readonly Wallet[];
  /** By station: credits set aside for the game being chosen, which no other station can take. */
  readonly #reserved = new Array<number>(MOST_STATIONS).fill(0);
  /** By wallet: credits that an earlier page spent, which this one had spent too. */
  readonly #lateDebts = new Array<number>(MOST_STATIONS).fill(0);
  /** Ids of money from outside that has been counted. */
  readonly #counted = new Set<string>();
  /** Paid games refunded since the last coin. */
  #refunds: number;

  constructor(context: Context, { wallets, refunds = 0, eventNight }: Snapshot) {
    this.#refunds = refunds;
    this.#context = context;
    this.#wallets = Array.from({ length: MOST_STATIONS }, (_, index) => ({ ...emptyWallet(), ...wallets[index] }));
    this.eventNight = new EventNights(context, eventNight);
    this.prices = new PriceBoard(context, this.eventNight);
  }

  /** For anyone who comes now: by the config, the hour or an event night. */
  get isFreePlay(): boolean {
    return this.prices.now.isFree;
  }

  /** A station's player may have come while it was. */
  isFreeAt(station: number): boolean {
    return this.prices.at(station).isFree;
  }

  /** What a station's player pays for a mode, in credits. */
  priceAt(station: number, mode: ModeId): number {
    return gamePrice(this.prices.at(station), mode);
  }

  cheapestAt(station: number): number {
    return cheapestGame(this.prices.at(station), this.#context.config.modes.offered);
  }

  /** Takes up any change of price. Part of a credit may be a whole one at a lower price, and is then made one. */
  followPrices(): void {
    this.prices.follow();
    for (let wallet = 0; wallet < this.#walletsInUse; wallet++) {
      if (this.#wallets[wallet]!.change < this.prices.now.perCredit) continue;
      this.#book({ type: "credits-moved", from: wallet, to: wallet, credits: 0, pooled: this.#addValue(wallet, 0, 0) });
    }
  }

  /** The credits in all the wallets, with any that are set aside. */
  get balance(): number {
    return sumOf(this.#wallets);
  }

  /** A copy of the wallets, by number. */
  get wallets(): Wallet[] {
    return this.#wallets.map((wallet) => ({ ...wallet }));
  }

  /** The credits that a station is shown: its wallet's, less those set aside for games being chosen. */
  creditsAt(station: number): number {
    const wallet = this.walletOf(station);
    let { credits } = this.#wallets[wallet]!;
    for (let other = 0; other < MOST_STATIONS; other++) {
      if (this.walletOf(other) === wallet) credits -= this.#reserved[other]!;
    }
    return credits;
  }

  /** The value that a station's wallet holds towards its next credit. */
  changeAt(station: number): number {
    return this.#wallets[this.walletOf(station)]!.change;
  }

  /** The number of the wallet that a station pays from. */
  walletOf(station: number): number {
    return station % this.#walletsInUse;
  }

  reservedAt(station: number): number {
    return this.#reserved[station]!;
  }

  canAfford(station: number, price: number): boolean {
    return price <= this.creditsAt(station) + this.#reserved[station]!;
  }

  /** Sets a price aside, in place of what the station had set aside. False for want of credits. */
  reserve(station: number, price: number): boolean {
    if (!this.canAfford(station, price)) return false;
    this.#reserved[station] = price;
    return true;
  }

  release(station: number): void {
    this.#reserved[station] = 0;
  }

  /** Spends what the seated stations have set aside and opens their game, in one entry. `stake` carries one over. */
  openGame(opening: Opening, stake?: readonly Charge[]): EntryOf<"game-opened"> {
    const payers = opening.stations.filter((station) => station !== null).filter((at) => this.#reserved[at]! > 0);
    const charges = payers.map((station) => ({ wallet: this.walletOf(station), credits: this.#reserved[station]! }));
    for (const station of payers) this.release(station);
    const noRefund = charges.length > 0 && this.#refunds >= REFUNDS_A_STATION * this.#context.config.cabinet.stations;
    return this.#book({
      type: "game-opened",
      ...opening,
      charges,
      stake: [...(stake ?? charges)],
      ...(noRefund && { noRefund }),
    });
  }

  refund(game: string, stake: readonly Charge[]): void {
    this.#book({ type: "game-refunded", game, charges: [...stake] });
    this.gatherStrayCredits();
    if (stake.length === 0) return;
    chime(this.#context, "credit");
    toast(this.#context, this.#context.phrases.toasts.creditReturned);
  }

  /** Spends what a station has set aside and enters its player in a tournament, in one entry. */
  payEntry(id: string, initials: string, station: number): EntryOf<"tournament-entered"> {
    const player = { initials, wallet: this.walletOf(station), credits: this.#reserved[station]! };
    this.release(station);
    return this.#book({ type: "tournament-entered", id, player });
  }

  refundEntries(entry: EntryOf<"tournament-withdrawn" | "tournament-abandoned">): Entry {
    this.#book(entry);
    this.gatherStrayCredits();
    return entry;
  }

  takeCoin(slot: number, id: string | undefined): void {
    const context = this.#context;
    if (!context.takesMoney) {
      toast(context, context.phrases.toasts.noCoinsNeeded);
      return;
    }
    if (id !== undefined && !this.#isNew(id)) return;
    const { slots, credits: sharing } = context.config.coins;
    const value = slots[slot]?.value ?? 1;
    const wallet = this.walletOf((slots[slot]?.station ?? slot + 1) - 1);
    const { twoForOne } = this.prices.takeCoin();
    const { bought, bonus, change, towardsBonus } = this.#addValue(wallet, value, value, true);
    if (bought > 0) this.prices.noteCreditBought();
    this.#book({ type: "coin", slot, value, wallet, bought, bonus, change, towardsBonus, ...(id && { id }) });
    chime(context, bought + bonus > 0 ? "credit" : "coin", sharing === "shared" ? null : wallet);
    if (bonus > (twoForOne ? bought : 0)) toast(context, context.phrases.toasts.bonus(bonus));
  }

  /** A coin that the wizard asked for. It is written down, so that the host stops repeating it, but it is worth nothing. */
  takeTestCoin(slot: number, id: string | undefined): void {
    if (this.#context.takesMoney && (id === undefined || this.#isNew(id)))
      this.#book({ type: "test-coin", slot, ...(id && { id }) });
  }

  /** One credit to each wallet in use, since the switch belongs to no station. */
  giveServiceCredit(): void {
    if (!this.#context.takesMoney) return;
    for (let wallet = 0; wallet < this.#walletsInUse; wallet++)
      this.#book({ type: "service-credit", wallet, credits: 1 });
    chime(this.#context, "credit");
  }

  /** Credits that an earlier page has already written down. Negative if it spent them. */
  addLateCredits(id: string, wallet: number, credits: number): void {
    if (!this.#isNew(id)) return;
    // Where both pages spent the same credit, the books make it up and send it as more late credits. Until then it is
    // a debt that only they can settle, and never a coin.
    const held = this.#wallets[wallet]!.credits + credits - this.#lateDebts[wallet]!;
    this.#wallets[wallet]!.credits = Math.max(0, held);
    this.#lateDebts[wallet] = Math.max(0, -held);
    this.#releaseUncovered();
    this.gatherStrayCredits();
  }

  /** Takes the books' word for the wallets and the event night. They must hold every entry that this till has made. */
  adoptBooks({ wallets, refunds = 0, eventNight }: Snapshot): void {
    this.#refunds = refunds;
    const before = this.balance;
    this.#wallets.forEach((wallet, index) => void Object.assign(wallet, emptyWallet(), wallets[index]));
    this.#lateDebts.fill(0);
    this.eventNight.adopt(eventNight);
    this.#releaseUncovered();
    this.gatherStrayCredits();
    if (this.balance > before) chime(this.#context, "credit");
  }

  /** Brings books that have lost entries to the credits that are on the screen, which outlived the loss. */
  correctBooks({ wallets }: Snapshot): void {
    this.#lateDebts.fill(0);
    this.#wallets.forEach(({ credits, ...left }, wallet) => {
      const lacking = credits - (wallets[wallet]?.credits ?? 0);
      if (lacking > 0) this.#context.entries.push({ type: "service-credit", wallet, credits: lacking });
      if (lacking < 0) this.#context.entries.push({ type: "credits-cleared", wallet, credits: -lacking, left });
    });
  }

  clearCredits(): void {
    this.#wallets.forEach(({ credits, change, towardsBonus }, wallet) => {
      if (credits + change + towardsBonus > 0) this.#book({ type: "credits-cleared", wallet, credits });
    });
  }

  /** Empties the wallets that the settings no longer use into the first, so that nothing is stranded. */
  gatherStrayCredits(): void {
    this.#wallets.forEach(({ credits, change, towardsBonus }, from) => {
      if (from < this.#walletsInUse || credits + change + towardsBonus === 0) return;
      const parts = change + towardsBonus > 0 && { pooled: this.#addValue(0, change, towardsBonus) };
      this.#book({ type: "credits-moved", from, to: 0, credits, ...parts });
    });
  }

  /** What more value would buy in a wallet, and what the wallet would then hold besides credits. */
  #addValue(wallet: number, value: number, towardsBonus: number, isNewMoney = false): Purchase {
    const { perCredit, twoForOne } = this.prices.now;
    const tiers = this.#context.config.coins.bonus;
    const before = this.#wallets[wallet]!;
    const earned = bonusFor(tiers, before.towardsBonus + towardsBonus);
    const paid =
      bonusFor(tiers, before.towardsBonus).credits + (isNewMoney ? 0 : bonusFor(tiers, towardsBonus).credits);
    const bought = Math.floor((before.change + value) / perCredit);
    return {
      bought,
      bonus: Math.max(0, earned.credits - paid) + (twoForOne ? bought : 0),
      change: (before.change + value) % perCredit,
      towardsBonus: earned.rest,
    };
  }

  /** Takes back what is set aside where the wallet no longer holds it. The seat is priced again as its game starts. */
  #releaseUncovered(): void {
    for (let station = MOST_STATIONS - 1; station >= 0; station--)
      if (this.creditsAt(station) < 0) this.release(station);
  }

  get #walletsInUse(): number {
    const { coins, cabinet } = this.#context.config;
    return coins.credits === "shared" ? 1 : cabinet.stations;
  }

  /** True the first time that an id from outside is seen. */
  #isNew(id: string): boolean {
    return !this.#counted.has(id) && this.#counted.add(id).has(id);
  }

  #book<Booked extends Entry>(entry: Booked): Booked {
    applyToWallets(this.#wallets, entry);
    this.#refunds = refundsAfter(this.#refunds, entry);
    this.#context.entries.push(entry);
    return entry;
  }
}

/** The bonus for a sum, and what of it counts on: past the top tier, the tiers begin again. */
function bonusFor(tiers: Config["coins"]["bonus"], sum: number): { credits: number; rest: number } {
  if (tiers.length === 0) return { credits: 0, rest: 0 };
  const best = (value: number): number => Math.max(0, ...tiers.map((tier) => (tier.value <= value ? tier.credits : 0)));
  const top = Math.max(...tiers.map(({ value }) => value));
  return { credits: Math.floor(sum / top) * best(top) + best(sum % top), rest: sum % top };
}
