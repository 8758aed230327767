// Blocks and ghosts, for instances.wgsl. A block runs from -1 to 1, and `pixels` is how many there are to 1.
// src/platform/render/canvas/blocks.ts draws the same shapes.

const CORNER = 0.16;
// Where the bevel gives way to the face.
const FACE = 0.72;

// Where a block ends, short of 1 by the seam between neighbours.
fn blockEdge(pixels: f32) -> f32 {
  return 1 - max(0.03, 0.4 / pixels);
}

// Towards black at -1, and white at 1.
fn shade(colour: vec3f, light: f32) -> vec3f {
  return mix(colour, vec3f(step(0, light)), abs(light));
}

// How much of a pixel is under the pattern. The tables come from src/platform/render/patterns.ts.
fn patternCoverage(point: vec2f, pixels: f32, pattern: u32) -> f32 {
  if (pattern == 0 || pattern > PATTERN_COUNT) {
    return 0;
  }
  var distance = 2.0;
  for (var index = 0u; index < MOST_STROKES; index++) {
    let stroke = patterns[pattern - 1].strokes[index];
    let along = stroke.zw - stroke.xy;
    let fromStart = point - stroke.xy;
    distance = min(distance, length(fromStart - along * saturate(dot(fromStart, along) / (dot(along, along) + 1e-6))));
  }
  return coverage((distance - patterns[pattern - 1].radius) * pixels);
}

// A cut gem, lit from the upper left and from within. The result is not premultiplied.
fn paintBlock(point: vec2f, pixels: f32, colour: vec3f, light: f32, pattern: u32) -> vec4f {
  let outer = boxDistance(point, vec2f(blockEdge(pixels)), CORNER);
  let inner = boxDistance(point, vec2f(FACE), CORNER / 2);

  // Four facets that meet in mitres, each brighter towards the light.
  let upOrDown = coverage((abs(point.x) - abs(point.y)) * pixels * 0.7);
  let facet = mix(select(-0.36, 0.08, point.x < 0), select(-0.56, 0.44, point.y < 0), upOrDown);
  var bevel = shade(colour, facet - 0.06 * (point.x + point.y) + 0.25 * (0.1 - inner) * sign(facet));
  // Light from within spills out through the lower facets, in the block's own colour.
  bevel += colour * 0.22 * saturate(1 - inner * 5) * step(facet, 0);

  // The core is the block's colour made brighter, as far as it will go without changing its hue.
  let vivid = colour * min(1.1, 1 / max(brightest(colour), 0.01));
  let fromCore = length(point - vec2f(0, 0.18));
  var face = shade(vivid, 0.17 * exp(-5 * fromCore * fromCore)) * (1 - 0.5 * (1 - max(light, 0)) * fromCore * fromCore);
  // A curved reflection across the top, and a fine bright line where the face is cut.
  let reflection = coverage((length(point - vec2f(-0.7, -2.6)) - 2.56) * min(pixels, 14));
  face = mix(face, vec3f(1), reflection * (0.02 - 0.2 * min(point.y, 0)));
  face += (colour * 0.5 + 0.5) * 0.2 * saturate(1 + inner * min(pixels * 0.7, 22)) * saturate(0.6 - 0.5 * point.y);

  var lit = mix(bevel, face, coverage(inner * pixels));
  let glint = point + FACE;
  lit += 0.45 * exp(-70 * dot(glint, glint));
  let ink = shade(colour, select(0.85, -0.8, dot(colour, vec3f(0.3, 0.59, 0.11)) > 0.47));
  lit = mix(saturate(lit), ink, patternCoverage(point, pixels, pattern));
  return vec4f(shade(lit, light * select(0.5 + 0.5 * light, 0.85, light < 0)), coverage(outer * pixels));
}

// A lit outline with a faint glow inside it.
fn paintGhost(point: vec2f, pixels: f32, colour: vec3f, pattern: u32) -> vec4f {
  let outer = boxDistance(point, vec2f(blockEdge(pixels) - 0.03), CORNER);
  let inner = outer + max(0.14, 1.5 / pixels);
  let inside = max(0.1 + 0.26 * exp(7 * min(inner, 0)), 0.55 * patternCoverage(point, pixels, pattern));
  return vec4f(shade(colour, 0.2), coverage(outer * pixels) * mix(1, inside, coverage(inner * pixels)));
}
