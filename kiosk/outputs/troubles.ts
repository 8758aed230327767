import type { Output } from "../../src/config/output-names.ts";
import type { OutputSettings } from "../../src/config/sections/outputs.ts";
import type { OutputTrouble } from "../../src/protocol/outputs.ts";

const CAUSES: Record<OutputTrouble, string> = {
  missing: "is not there",
  twins: "is the name of more than one LED",
  denied: "may not be used by the cabinet's user",
  failing: "does not answer",
  "port-taken": "is in use by another program",
  "no-listener": "has no program listening, so its pulses wait",
  "no-record": "cannot keep its count on the disk, so its pulses wait",
};

export function nameOfOutput(output: Output | "mame"): string {
  const names: Partial<Record<typeof output, string>> = {
    meter: "The coin meter",
    lockOut: "The lock-out",
    mame: "MAME's network output",
  };
  return names[output] ?? `Start lamp ${output.at(-1)}`;
}

/** For the fault log and the doctor. */
export function describeTrouble(settings: OutputSettings, output: Output | "mame", trouble: OutputTrouble): string {
  const where = output === "mame" ? `port ${settings.mamePort}` : settings[output];
  return `${nameOfOutput(output)}: ${where} ${CAUSES[trouble]}.`;
}
