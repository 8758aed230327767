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

/** What the host tells the input layer of the joystick devices that it reads. Their coins go straight to the cabinet. */
export type WiredEvent = WiredLevels | { readonly type: "wired-unplugged"; readonly pad: number };

/** What a coin switch did, whether the host read it or the page. Slots count from 0. */
export type CoinSignal =
  /** `id` is set on a coin that the host read, which it repeats until the books have it. */
  | { type: "coin"; slot: number; widthMs: number; id?: string }
  | { type: "coin-noise"; slot: number; widthMs: number }
  | { type: "coin-jam"; slot: number; jammed: boolean };
