import type { DeviceSignal } from "../controls/panel.ts";

/** A wired pad's levels just after an edge. `pad` is its place in `controls.pads`. */
export interface WiredLevels {
  readonly type: "wired-levels";
  readonly pad: number;
  /** As Chromium would write it, with the vendor and product where the host can tell them. */
  readonly id: string;
  /** Milliseconds on the device's own clock. */
  readonly at: number;
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
}

export type CoinSignal = Extract<DeviceSignal, { slot: number }>;

/** What the host tells the page of the joystick devices that it reads. */
export type WiredNews =
  | WiredLevels
  | { readonly type: "wired-unplugged"; readonly pad: number }
  /** Debounced by the host. A coin has an `id`, and is sent again to each page until the books have it. */
  | { readonly type: "wired-coin"; readonly signal: CoinSignal };
