import { setTimeout as sleep } from "node:timers/promises";
import type { MeterCounts } from "../../src/protocol/outputs.ts";
import { MeterRecord, type MeterState, readMeterState } from "./meter-record.ts";

// Gives one pulse for each coin in the books. The record and the edge cannot change at one instant, so a pulse goes:
//   1. the record says "begun", and is flushed;   2. the coil goes on;
//   3. half-way, the record says "counted";       4. the coil goes off;      5. the record says that none is under way.
// A kill leaves the LED as it was, so "begun" with the coil off is step 1, and with it on is step 2. A power cut wipes
// that witness, and then the record is believed.

/** Books that have gained more than this since the last run are other books, or have run without the meter. */
const MOST_MISSED = 1000;
/** A stalled disk may keep the coil on for this much longer. */
const LONGEST_WAIT_MS = 500;

export interface Coil {
  /** Differs after anything that may have changed the coil's level, such as a reboot. Null while it is not there. */
  identity(): string | null;
  /** False while something else may yet switch it. */
  isSettled(): boolean;
  /** Resolves with whether it could. */
  set(on: boolean): Promise<boolean>;
  /** Null if that cannot be told. */
  read(): Promise<boolean | null>;
}

export interface MeterOptions {
  readonly data: string;
  readonly coil: Coil;
  readonly pulseMs: number;
  readonly gapMs: number;
  /** Told of whatever puts the meter out of step with the books, or may have. */
  fault(code: "meter-test" | "meter-doubt" | "meter-behind" | "meter-ahead", detail: string): void;
}

export class Meter {
  readonly #options: MeterOptions;
  readonly #record: MeterRecord;
  /** Null until a new meter has heard how the books stand. */
  #state: MeterState | null;
  #wasDamaged: boolean;
  #hasHeard = false;
  #wantsTest = false;
  #canRecord = true;
  #isStopping = false;
  #isWoken = false;
  #working: Promise<void> | null = null;

  constructor(options: MeterOptions) {
    const state = readMeterState(options.data);
    this.#options = options;
    this.#record = new MeterRecord(options.data);
    this.#wasDamaged = state === "damaged";
    this.#state = state === "damaged" ? null : state;
  }

  get counts(): MeterCounts | null {
    const state = this.#state;
    return state && { coins: state.coins, tests: state.tests, owed: state.owed };
  }

  /** While this is false, pulses wait. */
  get canRecord(): boolean {
    return this.#canRecord;
  }

  /** Takes the books' lifetime coins. A new meter starts from them, and owes nothing. */
  hear(booked: number): void {
    const { fault } = this.#options;
    const gained = booked - (this.#state?.booked ?? booked);
    const isChanged = this.#state === null || gained !== 0;
    this.#state ??= { booked, owed: 0, coins: 0, tests: 0, pulse: null };
    this.#state.booked = booked;
    if (this.#wasDamaged) fault("meter-behind", "The meter's record was damaged. Any pulses that it owed are lost.");
    else if (gained < 0) fault("meter-ahead", `The books have lost coins that the meter counts: ${-gained}.`);
    else if (gained > MOST_MISSED && !this.#hasHeard)
      fault("meter-behind", `The books gained coins while the meter was not driven, and it skips them: ${gained}.`);
    else this.#state.owed += gained;
    [this.#hasHeard, this.#wasDamaged] = [true, false];
    if (isChanged) void this.#save();
    this.wake();
  }

  /** One pulse for no coin, now or never. */
  test(): void {
    this.#wantsTest = this.#state !== null && this.#options.coil.identity() !== null;
    this.wake();
  }

  /** Gives what pulses it can. Call it now and then, since a coil or a disk may have come back. */
  wake(): void {
    this.#isWoken = true;
    this.#working ??= this.#workWhileWoken();
  }

  /** Ends a pulse that is under way, even an earlier run's, and begins no other. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    this.wake();
    await this.#working;
    await this.#record.close();
  }

  async #save(): Promise<boolean> {
    void this.#record.write(this.#state!);
    this.#canRecord = await this.#record.flush();
    return this.#canRecord;
  }

  async #workWhileWoken(): Promise<void> {
    while (this.#isWoken) {
      this.#isWoken = false;
      await this.#work();
    }
    this.#working = null;
  }

  async #work(): Promise<void> {
    if (this.#state?.pulse) await this.#recover(this.#state);
    if (!this.#canRecord) await this.#save();
    // Off first, which also shows that the coil can be worked.
    while ((await this.#options.coil.set(false)) && this.#hasHeard && !this.#isStopping) {
      const state = this.#state!;
      const isDue = this.#wantsTest || (state.owed > 0 && this.#options.coil.isSettled());
      if (!isDue || !(await this.#begin(state))) break;
      await this.#finish(state);
    }
    this.#wantsTest = false;
  }

  async #begin(state: MeterState): Promise<boolean> {
    const { coil } = this.#options;
    state.pulse = { isTest: this.#wantsTest, coil: coil.identity() ?? "", isCounted: false };
    this.#wantsTest = false;
    if ((await this.#save()) && (await coil.set(true))) return true;
    await this.#dropPulse(state);
    return false;
  }

  /** The coil is on. */
  async #finish(state: MeterState): Promise<void> {
    const { coil, pulseMs, gapMs, fault } = this.#options;
    const pulse = state.pulse!;
    const end = sleep(pulseMs);
    await sleep(pulseMs / 2);
    if (!pulse.isCounted) {
      pulse.isCounted = true;
      if (pulse.isTest) state.tests++;
      else [state.owed, state.coins] = [state.owed - 1, state.coins + 1];
    }
    const written = this.#record.write(state);
    void this.#record.flush();
    const wasOn = coil.read();
    await Promise.race([Promise.all([written, wasOn, end]), sleep(pulseMs + LONGEST_WAIT_MS, null, { ref: false })]);
    const isWhole = (await coil.set(false)) && (await wasOn) !== false;
    if (!isWhole) fault("meter-doubt", "The meter was unplugged or switched off in a pulse, and may be one short.");
    if (pulse.isTest) fault("meter-test", `The meter was tested. Pulses that were not for a coin: ${state.tests}.`);
    await Promise.all([this.#dropPulse(state), sleep(gapMs)]);
  }

  #dropPulse(state: MeterState): Promise<boolean> {
    state.pulse = null;
    return this.#save();
  }

  /** An earlier run ended in a pulse. */
  async #recover(state: MeterState): Promise<void> {
    const { coil, gapMs, fault } = this.#options;
    const isOn = state.pulse!.coil === coil.identity() ? await coil.read() : null;
    if (isOn) return this.#finish(state);
    if (isOn === null) {
      const way = state.pulse!.isCounted ? "short" : "over";
      fault("meter-doubt", `The power failed or the program ended in a pulse, so the meter may be one ${way}.`);
    }
    await coil.set(false);
    await Promise.all([this.#dropPulse(state), sleep(gapMs)]);
  }
}
