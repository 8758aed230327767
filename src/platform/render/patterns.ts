/** A line with round ends, in a block that runs from -1 to 1 with y downward. With no length it is a dot. */
export type Stroke = readonly [x1: number, y1: number, x2: number, y2: number];

export interface Pattern {
  readonly name: string;
  /** Half the width of each stroke. */
  readonly radius: number;
  readonly strokes: readonly Stroke[];
}

export const MOST_STROKES = 4;

/** The marks that tell blocks apart without colour, for both back ends. Pattern 1 is the first. None mirrors another. */
// biome-ignore format: one pattern a row
export const PATTERNS: readonly Pattern[] = [
  { name: "bars", radius: 0.11, strokes: [[-0.42, -0.24, 0.42, -0.24], [-0.42, 0.24, 0.42, 0.24]] },
  { name: "square", radius: 0.1, strokes: [[-0.38, -0.38, 0.38, -0.38], [0.38, -0.38, 0.38, 0.38], [0.38, 0.38, -0.38, 0.38], [-0.38, 0.38, -0.38, -0.38]] },
  { name: "triangle", radius: 0.1, strokes: [[0, -0.4, 0.42, 0.34], [0.42, 0.34, -0.42, 0.34], [-0.42, 0.34, 0, -0.4]] },
  { name: "slash", radius: 0.15, strokes: [[-0.36, 0.36, 0.36, -0.36]] },
  { name: "plus", radius: 0.12, strokes: [[-0.42, 0, 0.42, 0], [0, -0.42, 0, 0.42]] },
  { name: "disc", radius: 0.36, strokes: [[0, 0, 0, 0]] },
  { name: "dots", radius: 0.17, strokes: [[-0.3, -0.3, -0.3, -0.3], [0.3, -0.3, 0.3, -0.3], [-0.3, 0.3, -0.3, 0.3], [0.3, 0.3, 0.3, 0.3]] },
  { name: "cross", radius: 0.07, strokes: [[-0.46, -0.46, 0.46, 0.46], [-0.46, 0.46, 0.46, -0.46]] },
];
