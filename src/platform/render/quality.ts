/** From the best to the cheapest. */
export const QUALITIES = ["high", "medium", "low", "lowest"] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Effects {
  readonly bloom: boolean;
  /** Off, the world is painted once and stands still. */
  readonly livingBackdrop: boolean;
  /** The world is painted at this share of the picture's size, and at no more than so many lines. */
  readonly worldShare: number;
  readonly worldLines: number;
  /** The share of each burst that is thrown. */
  readonly particles: number;
  /** The share of the screen's pixels that is drawn, along each side. */
  readonly resolution: number;
}

/** Effects go first, and resolution next. */
export const EFFECTS: Record<Quality, Effects> = {
  high: { bloom: true, livingBackdrop: true, worldShare: 0.7, worldLines: 760, particles: 1, resolution: 1 },
  medium: { bloom: false, livingBackdrop: true, worldShare: 0.5, worldLines: 400, particles: 0.6, resolution: 1 },
  low: { bloom: false, livingBackdrop: false, worldShare: 0.7, worldLines: 760, particles: 0.3, resolution: 1 },
  lowest: { bloom: false, livingBackdrop: false, worldShare: 0.7, worldLines: 400, particles: 0.3, resolution: 0.5 },
};
