import type { Config } from "../../src/config/schema.ts";
import { MOST_AXES, MOST_BUTTONS } from "../../src/config/sections/controls.ts";
import { type PadCoins, readCoins, rewireCoins } from "../../src/controls/pad-coins.ts";
import { wiresOf } from "../../src/controls/wiring.ts";
import type { CoinSignal, WiredLevels } from "../../src/protocol/wired.ts";
import type { JoystickRecord } from "./device.ts";

const FULL_SCALE = 32767;
/** Axes are rounded to this many steps each way, so that a spare one's jitter is not all sent to the page. */
const AXIS_STEPS = 20;

/** A joystick device from its first record until it is unplugged: its levels, and its coins by its own clock. */
export class WiredPad {
  readonly #place: number;
  readonly #id: string;
  readonly #signals: CoinSignal[];
  readonly #buttons: boolean[] = [];
  readonly #axes: number[] = [];
  #config: Config;
  #coins: PadCoins = [];
  /** The last record's time as it came, the same on a clock that does not wrap, and the host's when it came. */
  #stamp: number | null = null;
  #at = 0;
  #heardAt = 0;

  /** Coins, noise and jams are added to `signals`. */
  constructor(place: number, id: string, config: Config, signals: CoinSignal[]) {
    this.#place = place;
    this.#id = id;
    this.#signals = signals;
    this.#config = config;
    this.configure(config);
  }

  get levels(): WiredLevels {
    const [buttons, axes] = [[...this.#buttons], [...this.#axes]];
    return { type: "wired-levels", pad: this.#place, id: this.#id, at: this.#at, buttons, axes };
  }

  /** How each of its coin switches stands, for a page that has just come. */
  get jams(): CoinSignal[] {
    return this.#coins.map(({ coin }) => ({ type: "coin-jam", slot: coin.slot, jammed: coin.pulse === "jammed" }));
  }

  configure(config: Config): void {
    this.#config = config;
    const wires = wiresOf(config, this.#place, { id: this.#id, buttons: this.#buttons, axes: this.#axes });
    this.#coins = rewireCoins(this.#coins, wires, config, this.#signals);
  }

  /** Takes one read, and returns the levels after each moment in it at which something moved. */
  hear(records: readonly JoystickRecord[], now: number): WiredLevels[] {
    const news: WiredLevels[] = [];
    let moved = false;
    for (const [index, record] of records.entries()) {
      this.#at += Math.max(0, (record.time - (this.#stamp ?? record.time)) | 0);
      this.#stamp = record.time;
      this.#heardAt = now;
      // A change is one from how things stood, even if the device never said how that was.
      if (!record.initial) this.#readCoins(this.#at);
      moved = this.#set(record) || moved;
      const next = records[index + 1];
      if (record.initial && next?.initial) continue;
      // Its layout goes by how many buttons and axes it has, which is only now known.
      if (record.initial) this.configure(this.#config);
      this.#readCoins(this.#at);
      const isLastOfMoment = record.initial || next?.time !== record.time || next.number === record.number;
      if (moved && isLastOfMoment) news.push(this.levels);
      if (isLastOfMoment) moved = false;
    }
    return news;
  }

  /** Lets time pass with nothing to read, which is what ends a pulse and shows a jam. */
  wait(now: number): void {
    this.#readCoins(this.#at + now - this.#heardAt);
  }

  unplug(config: Config): void {
    this.#coins = rewireCoins(this.#coins, [], config, this.#signals);
  }

  #readCoins(at: number): void {
    readCoins(this.#coins, { buttons: this.#buttons, axes: this.#axes }, at, this.#signals);
  }

  #set({ kind, number, value }: JoystickRecord): boolean {
    if (kind === "button") return number < MOST_BUTTONS && setLevel(this.#buttons, number, value === 1, false);
    // Adding 0 turns -0 into 0.
    const level = Math.round((value / FULL_SCALE) * AXIS_STEPS) / AXIS_STEPS + 0;
    return number < MOST_AXES && setLevel(this.#axes, number, level, 0);
  }
}

/** Returns whether anything changed. */
function setLevel<Level>(levels: Level[], index: number, level: Level, atRest: Level): boolean {
  const before = levels[index];
  while (levels.length < index) levels.push(atRest);
  levels[index] = level;
  return before !== level;
}
