import type { Colour } from "./draw-list.ts";
import { fade, mix, rgb, type Theme } from "./theme.ts";

/** A world that play is set in. */
export interface Stage {
  /** Names its file in `shaders/stages`, which has its world and the material of its blocks. */
  readonly id: string;
  readonly arrangement: "sea" | "desert" | "city" | "aurora" | "star";
  /** The way to its light: right, down and into the screen. */
  readonly lightFrom: readonly [x: number, y: number, z: number];
  readonly light: Colour;
  /** What cards, rules and labels are tinted with. */
  readonly tint: Colour;
  /** Its top, middle and bottom, which Canvas 2D shows where it has no still of the world. */
  readonly sky: readonly [Colour, Colour, Colour];
}

// biome-ignore format: one stage a row
export const STAGES: readonly Stage[] = [
  { id: "sea", arrangement: "sea", lightFrom: [-0.3, -0.8, -0.52], light: rgb(0x8cf0ff), tint: rgb(0x14a8d8), sky: [rgb(0x00506e), rgb(0x00244a), rgb(0x000a20)] },
  { id: "desert", arrangement: "desert", lightFrom: [0.72, -0.46, -0.52], light: rgb(0xffc070), tint: rgb(0xe8706c), sky: [rgb(0x140828), rgb(0x7a2a14), rgb(0x1c0812)] },
  { id: "city", arrangement: "city", lightFrom: [-0.66, -0.54, -0.52], light: rgb(0xff8ce0), tint: rgb(0xa04cf0), sky: [rgb(0x0a0828), rgb(0x4a1058), rgb(0x0c0620)] },
  { id: "aurora", arrangement: "aurora", lightFrom: [0.36, -0.77, -0.52], light: rgb(0x9cffc8), tint: rgb(0x2cc08c), sky: [rgb(0x020616), rgb(0x064c34), rgb(0x03121c)] },
  { id: "star", arrangement: "star", lightFrom: [-0.5, -0.69, -0.52], light: rgb(0xffd890), tint: rgb(0xff6410), sky: [rgb(0x280404), rgb(0x841a06), rgb(0x280404)] },
];

/** A theme whose glass, rules and labels have taken a tint. What has a meaning, such as danger, keeps its colour. */
export function tintedTheme(theme: Theme, tint: Colour): Theme {
  if (!theme.followsStage) return theme;
  const like = (ink: Colour, colour: Colour): Colour => fade(colour, (ink >>> 24) / 255);
  const dark = (ink: Colour, share: number): Colour => like(ink, mix(rgb(0x020206), tint, share));
  return {
    ...theme,
    dim: mix(tint, rgb(0xd8dce8), 0.62),
    line: mix(rgb(0x1c1c28), tint, 0.36),
    wellTop: dark(theme.wellTop, 0.02),
    wellBottom: dark(theme.wellBottom, 0.045),
    cardTop: dark(theme.cardTop, 0.2),
    cardBottom: dark(theme.cardBottom, 0.06),
    wellGrid: like(theme.wellGrid, mix(tint, theme.white, 0.35)),
    shaftGrid: like(theme.shaftGrid, mix(tint, theme.white, 0.35)),
    panelTop: dark(theme.panelTop, 0.3),
    panelBottom: dark(theme.panelBottom, 0.12),
    panelTrim: mix(rgb(0x30303c), tint, 0.3),
  };
}
