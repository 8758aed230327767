import { type Config, makeConfig } from "../../src/config/schema.ts";
import { type Controls, createControls, moveKey, sampleControls, takeTick } from "../../src/controls/controls.ts";
import { type DeviceSignal, Panel } from "../../src/controls/panel.ts";
import { ENCODERS, type PadModel } from "../support/pads.ts";

export type Settings = Parameters<typeof makeConfig>[0];

export interface TestPad {
  readonly id: string;
  readonly index: number;
  readonly connected: true;
  readonly mapping: string;
  readonly buttons: { pressed: boolean }[];
  readonly axes: number[];
}

/** The names of a mask's bits, such as "hard+up". */
export function namesOf(mask: number): string {
  return Object.entries(Panel)
    .flatMap(([name, bit]) => (mask & bit ? [name] : []))
    .join("+");
}

/** The input layer with pads and a keyboard to work, sampled every 4 ms. */
export class TestPanel {
  readonly config: Config;
  readonly controls: Controls;
  readonly pads: (TestPad | null)[] = [];
  /** Every signal that a tick has taken. */
  readonly signals: DeviceSignal[] = [];
  now = 1000;

  constructor(settings: Settings = {}, models: readonly PadModel[] = [ENCODERS.zeroDelay]) {
    this.config = makeConfig(settings);
    this.controls = createControls(this.config);
    for (const [index, model] of models.entries()) this.plug(index, model);
    if (models.length > 0) this.wait(4);
  }

  plug(index: number, { id, mapping, buttons, axes }: PadModel = ENCODERS.zeroDelay): void {
    const released = Array.from({ length: buttons }, () => ({ pressed: false }));
    this.pads[index] = { id, index, connected: true, mapping, buttons: released, axes: [...axes] };
  }

  button(button: number, pressed: boolean, pad = 0): void {
    this.pads[pad]!.buttons[button]!.pressed = pressed;
  }

  axis(axis: number, value: number, pad = 0): void {
    this.pads[pad]!.axes[axis] = value;
  }

  key(code: string, isDown: boolean, key = code): void {
    moveKey(this.controls, { code, key }, isDown, this.now);
  }

  /** Down and up with no time between. */
  type(code: string, key = code): void {
    this.key(code, true, key);
    this.key(code, false, key);
  }

  sampleAfter(ms: number): void {
    this.now += ms;
    sampleControls(this.controls, this.pads, this.now);
  }

  wait(ms: number): void {
    for (let waited = 0; waited < ms; waited += 4) this.sampleAfter(4);
  }

  /** Closes and opens a button by turns, for these times. */
  pulses(button: number, times: readonly number[], pad = 0): void {
    for (const [at, ms] of times.entries()) {
      this.button(button, at % 2 === 0, pad);
      this.wait(ms);
    }
    this.button(button, false, pad);
  }

  /** What each station holds on the next tick. */
  tick(): string[] {
    const { stations, signals } = takeTick(this.controls);
    this.signals.push(...signals);
    return stations.map(namesOf);
  }

  /** What one station holds on each of the next ticks. */
  ticks(count: number, station = 0): string[] {
    return Array.from({ length: count }, () => this.tick()[station]!);
  }

  /** What each station holds once everything has come through. */
  settled(): string[] {
    this.wait(40);
    this.ticks(8);
    return this.tick();
  }

  held(station = 0): string {
    return this.settled()[station]!;
  }

  /** The signals of one type so far, once everything has come through. */
  seen<Type extends DeviceSignal["type"]>(type: Type): Extract<DeviceSignal, { type: Type }>[] {
    this.settled();
    return this.signals.filter((signal): signal is Extract<DeviceSignal, { type: Type }> => signal.type === type);
  }

  coinSlots(): number[] {
    return this.seen("coin").map(({ slot }) => slot);
  }
}
