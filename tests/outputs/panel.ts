import type { FoundLed, OutputsStatus } from "../../src/protocol/outputs.ts";

export const WIRED_UP = { lamp1: "d209-0420:capslock", lamp2: "d209-0420:numlock", meter: "gpio17", lockOut: "gpio27" };

export const LEDS: FoundLed[] = [
  { name: "gpio17", label: "gpio17", device: "", output: "meter" },
  { name: "gpio27", label: "gpio27", device: "", output: "lockOut" },
  { name: "d209-0420:capslock", label: "capslock", device: "Ultimarc I-PAC 2", output: "lamp1" },
  { name: "d209-0420:numlock", label: "numlock", device: "Ultimarc I-PAC 2", output: "lamp2" },
  { name: "d209-0420:scrolllock", label: "scrolllock", device: "Ultimarc I-PAC 2", output: null },
  { name: "enp3s0-0::lan", label: "enp3s0-0::lan", device: "", output: null },
];

/** Tells a cabinet of its outputs, as a host would. */
export function tellOutputs(rig, changes: Partial<OutputsStatus> = {}) {
  const status = { troubles: {}, meter: { coins: 12_408, tests: 2, owed: 0 }, listeners: 1, refusal: null, ...changes };
  return rig.signal({ type: "outputs", status }, { type: "leds", leds: LEDS });
}
