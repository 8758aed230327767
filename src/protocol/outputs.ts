import * as z from "zod";
import type { Output } from "../config/output-names.ts";
import { ledName } from "../config/sections/outputs.ts";

// What the page and the host say to each other about the lamps, the coin meter and the lock-out.

const PAGE_REFUSALS = ["first-boot", "jam", "unplugged", "free-play", "shut", "test"] as const;

/** Why the lock-out refuses coins. `no-page` includes a host that has yet to hear from its first. */
export type Refusal = (typeof PAGE_REFUSALS)[number] | "no-books" | "no-page";

/** Sent at each change, and once a second. The host goes by it only for as long as it keeps coming. */
export const outputsWantedSchema = z.strictObject({
  type: z.literal("outputs-wanted"),
  /** A bit for each station whose Start lamp is to blink. */
  lamps: z.int().min(0).max(0b1111),
  refusal: z.literal(PAGE_REFUSALS).nullable(),
});

export type OutputsWanted = z.output<typeof outputsWantedSchema>;

export const outputRequestSchemas = [
  outputsWantedSchema,
  z.strictObject({ type: z.literal("find-leds") }),
  z.strictObject({ type: z.literal("flash-led"), led: ledName }),
  z.strictObject({ type: z.literal("test-meter") }),
] as const;

/** An LED that the operator may choose. */
export interface FoundLed {
  /** What to put in the config. It lasts through a reboot, as Linux's own name may not. */
  readonly name: string;
  /** Its part of a device, such as "capslock", or else its whole name. */
  readonly label: string;
  /** As the device names itself, or empty. */
  readonly device: string;
  /** The output that has it now. */
  readonly output: Output | null;
}

export type OutputTrouble = "missing" | "twins" | "denied" | "failing" | "port-taken" | "no-listener" | "no-record";

/** Pulses since the meter was set. */
export interface MeterCounts {
  readonly coins: number;
  readonly tests: number;
  readonly owed: number;
}

export interface OutputsStatus {
  readonly troubles: Readonly<Partial<Record<Output | "mame", OutputTrouble>>>;
  readonly meter: MeterCounts | null;
  /** How many programs are connected to MAME's network output. */
  readonly listeners: number;
  readonly refusal: Refusal | null;
}

export type OutputsNews = { type: "outputs"; status: OutputsStatus } | { type: "leds"; leds: readonly FoundLed[] };
