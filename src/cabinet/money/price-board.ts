import { isSameValue } from "../../config/same-value.ts";
import { MOST_STATIONS } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Context } from "../context.ts";
import type { Timetable } from "../hours/timetable.ts";
import type { EventNights } from "./event-night.ts";
import type { Prices } from "./prices.ts";
import { bestOf, pricesUnder } from "./prices.ts";

/** A rise waits this long after each coin. */
export const HOLD_TICKS = 30 * TICKS_PER_SECOND;
/** After this it waits only for the credit that has been begun. */
export const MOST_HOLD_TICKS = 120 * TICKS_PER_SECOND;
/** A coin or a Start this soon after a rise was already on its way. */
export const REACTION_TICKS = 2 * TICKS_PER_SECOND;

/**
 * The prices in force, which the screen and the till both go by. A fall reaches everybody at once. A rise waits while
 * coins are going in, and does not reach a player who is choosing a game or is at a result.
 */
export class PriceBoard {
  readonly #context: Context;
  readonly #eventNight: EventNights;
  /** What the config and the clock say, and what that was worked out from. */
  #listed: Prices;
  #listedFor: Timetable | null = null;
  #wasAllFree = false;
  /** `#listed` as `follow` last saw it. */
  #followed: Prices;
  /** What has been promised to whoever is putting coins in, with any fall since. */
  #held: Prices | null = null;
  #holdFrom = -Infinity;
  #coinAt = -Infinity;
  /** What the screen shows, what it showed before, and since when. */
  #shown: Prices;
  #shownBefore: Prices;
  #shownAt = -Infinity;
  /** By station: the lowest prices since its player came, where those are no longer the cabinet's. */
  readonly #quotes = new Array<Prices | null>(MOST_STATIONS).fill(null);

  constructor(context: Context, eventNight: EventNights) {
    this.#context = context;
    this.#eventNight = eventNight;
    this.#listed = pricesUnder(context.config, []);
    this.#followed = this.#shown = this.#shownBefore = this.listed;
  }

  /** What the config and the clock say, with nothing held. */
  get listed(): Prices {
    const { takesMoney, hours } = this.#context;
    const { timetable } = hours;
    const isAllFree = !takesMoney || this.#eventNight.current !== null;
    if (timetable !== this.#listedFor || isAllFree !== this.#wasAllFree) {
      const prices = { ...pricesUnder(timetable.config, timetable.specials), ...(isAllFree && { isFree: true }) };
      if (!isSameValue(prices, this.#listed)) this.#listed = prices;
      this.#listedFor = timetable;
      this.#wasAllFree = isAllFree;
    }
    return this.#listed;
  }

  /** For a coin, and for anyone who comes now. */
  get now(): Prices {
    return this.#held ?? this.listed;
  }

  at(station: number): Prices {
    return this.#quotes[station] ?? this.now;
  }

  get isTakingCoins(): boolean {
    return this.#context.tick - this.#coinAt < HOLD_TICKS;
  }

  /** Takes up a change in the config or the clock. Call it before anything is sold on a tick. */
  follow(): void {
    const { listed } = this;
    if (listed !== this.#followed) {
      this.#followed = listed;
      if (this.#held === null) this.#holdFrom = this.#context.tick;
      this.#hold(this.#shown, listed);
    }
    if (!this.isTakingCoins) this.#held = null;
    this.#show();
  }

  /** Gives the prices for a coin that has just dropped. */
  takeCoin(): Prices {
    this.follow();
    if (this.#isJustChanged && !this.#isOverdue) this.#hold(this.#shownBefore, this.now);
    this.#coinAt = this.#context.tick;
    this.#show();
    return this.now;
  }

  /** A coin has completed a credit. Were the hold never to end here, a coin every half minute would keep it all night. */
  noteCreditBought(): void {
    if (!this.#isOverdue) return;
    this.#held = null;
    this.#show();
  }

  /** Start has been pressed at an idle station. */
  quote(station: number): void {
    if (this.#isJustChanged) this.#quotes[station] = bestOf(this.#shownBefore, this.now);
  }

  /** The station's player has started their game, or has gone. */
  dropQuote(station: number): void {
    this.#quotes[station] = null;
  }

  /** In place of `follow` while the operator is at the panel, whose prices are meant at once. */
  followAtOnce(): void {
    this.#followed = this.listed;
    this.#held = null;
    this.#show();
    this.#coinAt = -Infinity;
    this.#shownAt = -Infinity;
  }

  get #isJustChanged(): boolean {
    return this.#context.tick - this.#shownAt < REACTION_TICKS;
  }

  get #isOverdue(): boolean {
    return this.#context.tick - this.#holdFrom >= MOST_HOLD_TICKS;
  }

  /** A coin buys no free play. */
  #hold(promised: Prices, now: Prices): void {
    const best = bestOf({ ...promised, isFree: false }, now);
    this.#held = best === this.listed ? null : best;
  }

  #show(): void {
    const { now } = this;
    const before = this.#shown;
    if (now === before) return;
    this.#shown = now;
    if (isSameValue(now, before)) return;
    for (let station = 0; station < MOST_STATIONS; station++)
      this.#quotes[station] = bestOf(this.#quotes[station] ?? before, now);
    this.#shownBefore = before;
    this.#shownAt = this.#context.tick;
  }
}
