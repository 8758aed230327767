/** tiny-sdf raises a pixel's coverage to one over this power. */
const GAMMA = 2.2;
/** How steeply blurred coverage rises across an edge, as a logistic curve over texels. */
const STEEPNESS = 2.2;

/**
 * Evens out the steps in the outline of a field from tiny-sdf, which show when a glyph is drawn large. It measures
 * from whole pixels, so next to the outline a distance is up to half a texel out; the coverage there is exact, and
 * once blurred it gives a better one. The field reaches `outside` texels out of the glyph and `inside` into it.
 */
export function trueOutline(field: Uint8ClampedArray, width: number, outside: number, inside: number): void {
  const perTexel = 255 / (outside + inside);
  const edge = outside * perTexel;
  const coverage = new Float32Array(field.length);
  for (let at = 0; at < field.length; at++) {
    const depth = 0.5 + (field[at]! - edge) / perTexel;
    if (depth > 0) coverage[at] = depth >= 1 ? 1 : depth ** GAMMA;
  }
  const blurred = blur(blur(coverage, 1), width);
  for (let at = 0; at < field.length; at++) {
    const covered = blurred[at]!;
    const nearness = Math.min(1, 12 * covered * (1 - covered));
    if (nearness <= 0) continue;
    const exact = edge + (perTexel * Math.log(covered / (1 - covered))) / STEEPNESS;
    field[at] = field[at]! + nearness * (exact - field[at]!);
  }
}

/** Along one axis. The border is empty, so rows may run into each other. */
function blur(values: Float32Array, step: number): Float32Array {
  const blurred = new Float32Array(values.length);
  for (let at = step; at < values.length - step; at++) {
    blurred[at] = (values[at - step]! + 2 * values[at]! + values[at + step]!) / 4;
  }
  return blurred;
}
