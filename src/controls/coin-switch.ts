import type { Config } from "../config/schema.ts";
import type { DeviceSignal } from "./panel.ts";

const JAM_MS = 1000;
/** A hole in the samples this many times `minGapMs`, with the switch seen open in it, is given to the player. */
const BLIND_GAPS = 3;

export interface PulseLimits {
  readonly minPulseMs: number;
  readonly minGapMs: number;
}

/** Turns the levels of one switch into coins, noise and jams. A pulse is its closures with the bounce between them. */
export interface CoinSwitch {
  readonly slot: number;
  limits: PulseLimits;
  /** `first-sight` was closed before we looked, and `paid` is the late bounce of a pulse that is already settled. */
  pulse: "none" | "timed" | "first-sight" | "jammed" | "paid";
  closed: boolean;
  /** NaN until it is first seen. */
  seenAt: number;
  /** The last sample before the pulse, and the first in it. */
  beforeAt: number;
  closedAt: number;
  /** The last closed sample, and the open one after it. */
  lastClosedAt: number;
  openedAt: number;
}

export function limitsOf({ coins }: Config, slot: number): PulseLimits {
  const own = coins.slots[slot];
  return { minPulseMs: own?.minPulseMs ?? coins.minPulseMs, minGapMs: own?.minGapMs ?? coins.minGapMs };
}

export function createCoinSwitch(slot: number, limits: PulseLimits): CoinSwitch {
  const never = -Infinity;
  return {
    slot,
    limits,
    pulse: "none",
    closed: false,
    seenAt: NaN,
    beforeAt: never,
    closedAt: never,
    lastClosedAt: never,
    openedAt: never,
  };
}

function settle(coin: CoinSwitch, signals: DeviceSignal[]): void {
  const { slot, pulse } = coin;
  const width = coin.openedAt - coin.beforeAt;
  const widthMs = Math.round(width);
  coin.pulse = "none";
  if (pulse === "jammed") signals.push({ type: "coin-jam", slot, jammed: false });
  if (pulse === "first-sight") signals.push({ type: "coin", slot, widthMs });
  if (pulse === "timed") signals.push({ type: width < coin.limits.minPulseMs ? "coin-noise" : "coin", slot, widthMs });
}

function close(coin: CoinSwitch, now: number, signals: DeviceSignal[]): void {
  const { minGapMs } = coin.limits;
  const isLateBounce = coin.pulse === "none" && now - coin.openedAt < minGapMs;
  if (now - coin.lastClosedAt >= BLIND_GAPS * minGapMs) settle(coin, signals);
  if (coin.pulse !== "none") return;
  const isFirstSight = Number.isNaN(coin.seenAt);
  coin.pulse = isFirstSight ? "first-sight" : isLateBounce ? "paid" : "timed";
  coin.beforeAt = isFirstSight ? now : coin.seenAt;
  coin.closedAt = now;
}

function jam(coin: CoinSwitch, now: number, signals: DeviceSignal[]): void {
  const { slot } = coin;
  // One that was closed before we looked would otherwise pay at each reload.
  if (coin.pulse === "timed") signals.push({ type: "coin", slot, widthMs: Math.round(now - coin.beforeAt) });
  signals.push({ type: "coin-jam", slot, jammed: true });
  coin.pulse = "jammed";
}

/** Takes a sample. The player has the doubt: a pulse is measured from the open sample before it to the one after. */
export function sampleCoin(coin: CoinSwitch, closed: boolean, now: number, signals: DeviceSignal[]): void {
  if (closed) {
    if (!coin.closed) close(coin, now, signals);
    if (coin.pulse !== "jammed" && now - coin.closedAt > JAM_MS) jam(coin, now, signals);
    coin.lastClosedAt = now;
  } else {
    if (coin.closed) coin.openedAt = now;
    if (coin.pulse !== "none" && now - coin.openedAt >= coin.limits.minGapMs) settle(coin, signals);
  }
  coin.closed = closed;
  coin.seenAt = now;
}

/** Takes an edge whose time is known exactly. */
export function edgeCoin(coin: CoinSwitch, closed: boolean, at: number, signals: DeviceSignal[]): void {
  sampleCoin(coin, coin.closed, at, signals);
  sampleCoin(coin, closed, at, signals);
}

/** The switch is gone. A pulse that we saw begin is paid, and a jam's notice comes down. */
export function dropCoin(coin: CoinSwitch, signals: DeviceSignal[]): void {
  if (coin.closed) coin.openedAt = coin.seenAt;
  if (coin.closed && coin.pulse === "first-sight") coin.pulse = "none";
  settle(coin, signals);
}
