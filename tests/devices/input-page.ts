import { makeConfig } from "../../src/config/schema.ts";
import type { DeviceSignal } from "../../src/controls/panel.ts";
import { createInputs, type Inputs } from "../../src/platform/devices/inputs.ts";
import { startLoop } from "../../src/platform/loop/loop.ts";
import { namesOf, type Settings } from "../controls/test-panel.ts";

// The real devices and loop, with a notebook in place of the cabinet.

export interface Notes {
  ticks: number;
  stalls: number;
  /** What station 1 held, each time that it changed. */
  held: string[];
  signals: DeviceSignal[];
  keysHeard: string[];
}

const blank = (): Notes => ({ ticks: 0, stalls: 0, held: [], signals: [], keysHeard: [] });
let notes = blank();
let inputs: Inputs;

export function start(settings: Settings = {}): void {
  let last = 0;
  inputs = createInputs(makeConfig(settings));
  startLoop({
    sample: inputs.sample,
    tick(): void {
      const { stations, signals } = inputs.take();
      if (stations[0] !== last) notes.held.push(namesOf(stations[0]!));
      last = stations[0]!;
      notes.signals.push(...signals);
      notes.ticks++;
    },
    stall: () => notes.stalls++,
    draw: () => {},
  });
  window.addEventListener("keyup", ({ code }) => notes.keysHeard.push(code));
}

/** What has happened since the last call. */
export function takeNotes(): Notes {
  const taken = notes;
  notes = blank();
  return taken;
}

export function hasHeard(code: string): boolean {
  return notes.keysHeard.includes(code);
}

export function rumble(station: number): void {
  inputs.rumble(station, 0.5, 80);
}
