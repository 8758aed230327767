import type { Control } from "../config/sections/controls.ts";

/** What a switch or a key is for. Stations and slots count from 0. */
export type Role =
  /** Part of a station's panel, and so subject to the diagonal rule. */
  | { readonly kind: "control"; readonly station: number; readonly control: Control }
  /** A key of a real keyboard, which sets these bits of `Panel` whatever else is held. */
  | { readonly kind: "panel"; readonly station: number; readonly bits: number }
  | { readonly kind: "coin"; readonly slot: number }
  | { readonly kind: "service-credit" | "test-switch" };
