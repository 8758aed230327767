import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LAMPS, MAME_METER, OUTPUTS, type Output } from "../../src/config/output-names.ts";
import type { OutputsStatus, OutputTrouble } from "../../src/protocol/outputs.ts";
import { thisBoot } from "../machine/this-boot.ts";
import { LedOutput } from "./led-output.ts";
import { findLeds, LEDS_FOLDER, type Led } from "./leds.ts";
import { MameServer } from "./mame-server.ts";
import { type Coil, Meter, type MeterOptions } from "./meter.ts";
import { forgetMeterState } from "./meter-record.ts";
import { noteWiring, type Wiring } from "./wiring-note.ts";

/** Long enough to be seen, and short enough for any coil. The LED then rests as long. */
const FLASH_MS = 500;

export interface Levels {
  /** A bit for each lamp that is lit. */
  readonly lamps: number;
  readonly acceptsCoins: boolean;
}

export const AT_REST: Levels = { lamps: 0, acceptsCoins: false };

export type DriverStatus = Omit<OutputsStatus, "refusal">;

/** Works the outputs, on LED files and on MAME's network output. Let `configure` end before calling it again. */
export class Driver {
  readonly #data: string;
  readonly #root: string;
  readonly #fault: MeterOptions["fault"];
  readonly #outputs = new Map<Output, LedOutput>();
  #leds: readonly Led[] = [];
  #wiring: Wiring | null = null;
  #levels = AT_REST;
  #mame: MameServer | null = null;
  #meter: Meter | null = null;
  #flashing: Promise<void> | null = null;

  constructor(data: string, fault: MeterOptions["fault"], root = LEDS_FOLDER) {
    this.#data = data;
    this.#root = root;
    this.#fault = fault;
  }

  get meter(): Meter | null {
    return this.#meter;
  }

  get status(): DriverStatus {
    const listeners = this.#mame?.listeners ?? 0;
    const troubles: Partial<Record<Output | "mame", OutputTrouble>> = {};
    if (this.#wiring?.meter === MAME_METER && listeners === 0) troubles.meter = "no-listener";
    if (this.#meter?.canRecord === false) troubles.meter = "no-record";
    for (const [output, { trouble }] of this.#outputs) if (trouble) troubles[output] = trouble;
    if (this.#mame?.trouble) troubles.mame = this.#mame.trouble;
    return { troubles, listeners, meter: this.#meter?.counts ?? null };
  }

  /** What has not changed goes on undisturbed. An LED that has lost its job is left off. */
  async configure(wiring: Wiring): Promise<void> {
    const before = this.#wiring;
    const isSame = (key: keyof Wiring): boolean => wiring[key] === before?.[key];
    await this.#flashing;
    if (!(isSame("meter") && isSame("meterPulseMs") && isSame("meterGapMs"))) await this.#stopMeter();
    this.#leds = await findLeds(this.#leds, this.#root);
    const dropped = [...this.#outputs].filter(([output]) => !isSame(output));
    for (const [output] of dropped) this.#outputs.delete(output);
    const trial = wiring.trial === undefined ? [] : [new LedOutput(wiring.trial, this.#leds)];
    const offs = [...dropped.map(([, led]) => led), ...trial].map((led) => led.set(false));
    await Promise.race([Promise.all(offs), sleep(FLASH_MS, null, { ref: false })]);

    this.#wiring = { ...wiring, trial: undefined };
    noteWiring(this.#data, this.#wiring);
    for (const output of OUTPUTS) {
      const isLed = wiring[output] !== "" && wiring[output] !== MAME_METER;
      if (isLed && !this.#outputs.has(output)) this.#outputs.set(output, new LedOutput(wiring[output], []));
    }
    this.#follow();
    if (this.#mame?.port !== (wiring.mame ? wiring.mamePort : undefined)) {
      this.#closeMame();
      if (wiring.mame) this.#mame = new MameServer(wiring.mamePort);
    }
    this.#useMeter(wiring);
    void this.set(this.#levels);
  }

  set(levels: Levels): Promise<unknown> {
    this.#levels = levels;
    this.#tellMame(levels);
    const lamps = LAMPS.map((lamp, station) => this.#outputs.get(lamp)?.set((levels.lamps & (1 << station)) !== 0));
    const lockOut = this.#outputs.get("lockOut")?.set(levels.acceptsCoins === (this.#wiring?.lockOutLit === "accepts"));
    return Promise.all([lockOut, ...lamps]);
  }

  /** Finds what has been plugged in or pulled out, and tries again whatever failed. */
  async look(): Promise<void> {
    if (this.#outputs.size > 0) this.#leds = await findLeds(this.#leds, this.#root);
    this.#follow();
    this.#mame?.retry();
    this.#meter?.wake();
    void this.set(this.#levels);
  }

  /** Lights an LED for a moment, unless it has a job: it might be the meter's. */
  flash(name: string): void {
    this.#flashing ??= this.#flash(name).finally(() => (this.#flashing = null));
  }

  /** Leaves the lamps and the meter off, and the lock-out refusing. */
  async stop(): Promise<void> {
    const resting = this.set(AT_REST);
    await Promise.all([this.#stopMeter(), this.#flashing]);
    this.#closeMame();
    await resting;
  }

  /** Two names in the config can mean one LED. It gets one job, or a lamp's blinking could run the meter up. */
  #follow(): void {
    let free = this.#leds;
    for (const name of ["meter", "lockOut", ...LAMPS] as const) {
      const output = this.#outputs.get(name);
      output?.follow(free);
      free = free.filter((led) => led !== output?.led);
    }
  }

  async #flash(name: string): Promise<void> {
    this.#leds = await findLeds(this.#leds, this.#root);
    const trial = new LedOutput(name, this.#leds);
    this.#follow();
    const hasJob = [...this.#outputs.values()].some(({ led }) => led === trial.led);
    if (hasJob || this.#wiring === null) return;
    noteWiring(this.#data, { ...this.#wiring, trial: name });
    for (const lit of [true, false]) {
      void trial.set(lit);
      await sleep(FLASH_MS);
    }
    noteWiring(this.#data, this.#wiring);
  }

  #tellMame({ lamps, acceptsCoins }: Levels): void {
    for (const station of LAMPS.keys()) this.#mame?.set(`led${station}`, (lamps & (1 << station)) !== 0);
    this.#mame?.set("coin_accept", acceptsCoins);
  }

  #closeMame(): void {
    this.#tellMame(AT_REST);
    this.#mame?.set("coin_meter", false);
    this.#mame?.close();
    this.#mame = null;
  }

  #useMeter({ meter, meterPulseMs: pulseMs, meterGapMs: gapMs }: Wiring): void {
    if (meter !== "") {
      this.#meter ??= new Meter({ data: this.#data, coil: this.#coil(), pulseMs, gapMs, fault: this.#fault });
      this.#meter.wake();
      return;
    }
    try {
      // So that a meter which is set later has no backlog.
      forgetMeterState(this.#data);
    } catch {
      // The disk is read-only. It is tried again at the next start.
    }
  }

  async #stopMeter(): Promise<void> {
    const meter = this.#meter;
    this.#meter = null;
    await meter?.stop();
  }

  #coil(): Coil {
    const output = this.#outputs.get("meter");
    // Nothing can be read back from a program on the network, so no other run may trust what this one began.
    const [boot, run] = [thisBoot(), randomUUID()];
    const identity = (): string | null =>
      output ? output.led && `${boot} ${output.led.systemName}` : this.#mame?.listeners ? run : null;
    return {
      identity,
      isSettled: () => performance.now() >= (output?.led?.settledAt ?? 0),
      read: async () => output?.read() ?? null,
      set: async (on) => {
        const isSet = output ? await output.set(on) : identity() !== null;
        this.#mame?.set("coin_meter", on && isSet);
        return isSet;
      },
    };
  }
}
