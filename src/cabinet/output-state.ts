import type { FoundLed, OutputsStatus, OutputsWanted } from "../protocol/outputs.ts";

/** What the page knows of the Start lamps, the coin meter and the lock-out, which the host works. */
export interface OutputState {
  /** As last sent. */
  wanted: OutputsWanted;
  hasHadStick: boolean;
  /** Each is null until the host has sent it. */
  status: OutputsStatus | null;
  leds: readonly FoundLed[] | null;
  /** The service menu's test page, which has its way only while it is showing. Its first rows are the lamps. */
  test: { readonly page: { readonly row: number }; refuses: boolean } | null;
}

export function createOutputState(): OutputState {
  const wanted = { type: "outputs-wanted", lamps: 0, refusal: null } as const;
  return { wanted, hasHadStick: false, status: null, leds: null, test: null };
}
