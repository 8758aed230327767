import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hasOutputs, OUTPUTS } from "../../src/config/output-names.ts";
import type { OutputSettings } from "../../src/config/sections/outputs.ts";
import { writeAtomically } from "../files.ts";
import { OUTPUTS_NAME } from "../install/places.ts";

// The outputs that are in use, noted in the data folder. Whoever comes after a kill puts these to rest, whatever the
// config says by then.

export interface Wiring extends Omit<OutputSettings, "refuseOnFreePlay"> {
  /** An LED that the operator is trying. */
  readonly trial?: string;
}

export function readWiring(data: string): Wiring | null {
  try {
    const wiring: Wiring = JSON.parse(readFileSync(join(data, OUTPUTS_NAME), "utf8"));
    const isSound = OUTPUTS.every((output) => typeof wiring[output] === "string");
    return isSound && wiring.meterPulseMs <= 500 && wiring.meterGapMs <= 500 ? wiring : null;
  } catch {
    return null;
  }
}

export function noteWiring(data: string, wiring: Wiring): void {
  const [file, text] = [join(data, OUTPUTS_NAME), JSON.stringify(wiring)];
  try {
    if (!hasOutputs(wiring) && wiring.trial === undefined) rmSync(file, { force: true });
    else if (text !== JSON.stringify(readWiring(data))) writeAtomically(file, Buffer.from(text), 0o644);
  } catch {
    // The lock-out is needed most when the disk cannot be written.
  }
}
