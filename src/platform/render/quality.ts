/** From the best to the cheapest. */
export const QUALITIES = ["high", "medium", "low", "lowest"] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Effects {
  readonly bloom: boolean;
  /** Off, the backdrop is a still gradient. */
  readonly livingBackdrop: boolean;
  /** The share of each burst that is thrown. */
  readonly particles: number;
  /** The share of the screen's pixels that is drawn, along each side. */
  readonly resolution: number;
}

/** Effects go first, and resolution next. */
export const EFFECTS: Record<Quality, Effects> = {
  high: { bloom: true, livingBackdrop: true, particles: 1, resolution: 1 },
  medium: { bloom: false, livingBackdrop: true, particles: 0.6, resolution: 1 },
  low: { bloom: false, livingBackdrop: false, particles: 0.3, resolution: 1 },
  lowest: { bloom: false, livingBackdrop: false, particles: 0.3, resolution: 0.5 },
};
