import type { Config } from "../../src/config/schema.ts";
import type { Encoder } from "../../src/controls/layouts.ts";
import { wiresOf } from "../../src/controls/wiring.ts";
import type { HostNews } from "../../src/protocol/messages.ts";
import type { OutputsWanted, Refusal } from "../../src/protocol/outputs.ts";
import type { WiredEvent } from "../../src/protocol/wired.ts";
import { PATIENCE } from "../options.ts";

/** A page speaks once a second. One that has been silent for this long has hung. */
const PAGE_SILENCE_MS = 2500 * PATIENCE;
/** Where the host reads the coins, it takes them through a restart of the picture, but not for a screen that stays dark. */
const WITHOUT_PAGE_MS = 60_000 * PATIENCE;
/** Coins are refused at once, and accepted again only when all has been well for this long, so the coil cannot chatter. */
const SETTLE_MS = 1500;

/** What an encoder is taken for until it has been seen. */
const PLAIN_ENCODER: Encoder = { id: "", buttons: Array(12).fill(false), axes: [0, 0] };

/** Decides whether coins could be counted, from the page's last word and from what the host knows itself. */
export class LockOut {
  #wanted: OutputsWanted | null = null;
  #heardAt = -Infinity;
  #isPageGone = false;
  #refusedAt = -Infinity;
  /** The wired pads that are plugged in, and the slots that the host has seen jam. */
  readonly #pads = new Map<number, Encoder>();
  readonly #jams = new Set<number>();

  hearPage(wanted: OutputsWanted, now: number): void {
    [this.#wanted, this.#heardAt, this.#isPageGone] = [wanted, now, false];
  }

  losePage(): void {
    this.#isPageGone = true;
  }

  /** Overhears what the host tells the page. Returns whether that may change the answer. */
  hearNews(news: HostNews | WiredEvent): boolean {
    if (news.type === "wired-levels") this.#pads.set(news.pad, news);
    else if (news.type === "wired-unplugged") this.#pads.delete(news.pad);
    else if (news.type === "coin-jam" && news.jammed) this.#jams.add(news.slot);
    else if (news.type === "coin-jam") this.#jams.delete(news.slot);
    return news.type === "wired-unplugged" || news.type === "coin-jam" || news.type === "alerts";
  }

  /** What a page that is alive wants. */
  wanted(now: number): OutputsWanted | null {
    return this.#isPageGone || now - this.#heardAt > PAGE_SILENCE_MS ? null : this.#wanted;
  }

  /** `refusal` is null from the moment that nothing is wrong, and `accepts` follows it. Ask at least once a second. */
  decide(config: Config, canBook: boolean, now: number): { refusal: Refusal | null; accepts: boolean } {
    const refusal = canBook ? this.#refusal(config, now) : "no-books";
    if (refusal !== null) this.#refusedAt = now;
    return { refusal, accepts: now - this.#refusedAt >= SETTLE_MS };
  }

  #refusal(config: Config, now: number): Refusal | null {
    const wired = config.controls.pads.flatMap(({ wired }, pad) => (wired === undefined ? [] : [pad]));
    const slotsOf = (pad: number): number[] =>
      wiresOf(config, pad, this.#pads.get(pad) ?? PLAIN_ENCODER).flatMap(({ role }) =>
        role.kind === "coin" ? [role.slot] : [],
      );
    if (this.#wanted === null) return "no-page";
    if (this.#jams.size > 0) return "jam";
    if (wired.some((pad) => !this.#pads.has(pad) && slotsOf(pad).length > 0)) return "unplugged";
    if (this.wanted(now) !== null) return this.#wanted.refusal;
    const isBridged = now - this.#heardAt < WITHOUT_PAGE_MS && isEverySlot(config, wired.flatMap(slotsOf));
    return isBridged ? this.#wanted.refusal : "no-page";
  }
}

function isEverySlot({ coins, controls }: Config, slots: readonly number[]): boolean {
  const length = Math.max(1, coins.slots.length, controls.coinSlots.length);
  const inUse = [...Array(length).keys()].filter((slot) => controls.coinSlots[slot] !== "none");
  return slots.length > 0 && inUse.every((slot) => slots.includes(slot));
}
