// The faces of blocks, and ghosts. A face runs from -1 to 1, and `pixels` is how many there are to 1.
// The stage's own file, which is joined to this one, has the `material`.

const CORNER = 0.14;

struct Pattern {
  strokes: array<vec4f, MOST_STROKES>,
  radius: f32,
}

// From src/platform/render/patterns.ts.
@group(0) @binding(4) var<uniform> patterns: array<Pattern, PATTERN_COUNT>;

struct Face {
  @builtin(position) position: vec4f,
  // On the face; then on the screen, in widths of this block.
  @location(0) point: vec4f,
  @location(1) @interpolate(flat, either) colour: vec4f,
  // Pixels, light, pattern, and 1 for a ghost.
  @location(2) @interpolate(flat, either) values: vec4f,
}

@vertex
fn placeFace(@builtin(vertex_index) vertex: u32) -> Face {
  let instance = instances[quads[vertex / 4] / PARTS];
  let point = 2 * cornerOf(vertex) - 1;
  let reach = instance.box.zw / 2;
  let middle = instance.box.xy + reach;
  let pixel = middle + turn(point * reach, instance.angle);
  // A band of light climbs the blocks as they take a new stage's material.
  let band = 4 * (middle.y / frame.size.y + 3 * frame.change - 1.25);
  let light = clamp(instance.values.x, -1, 1) + 0.5 * saturate(1 - band * band) * (1 - frame.still);
  let pattern = select(instance.values.y, 0, instance.values.y > PATTERN_COUNT);
  return Face(
    project(vec3f(pixel, 0), FACE_DEPTH),
    vec4f(point, pixel / instance.box.z),
    unpack4x8unorm(instance.colour),
    vec4f(min(reach.x, reach.y), min(light, 1), pattern, f32(instance.kind == KIND_GHOST)),
  );
}

// How much of a pixel is under the pattern.
fn patternCoverage(point: vec2f, pixels: f32, pattern: u32) -> f32 {
  var distance = 2.0;
  for (var index = 0u; index < min(pattern, 1) * MOST_STROKES; index++) {
    let stroke = patterns[pattern - 1].strokes[index];
    let along = stroke.zw - stroke.xy;
    let fromStart = point - stroke.xy;
    let toStroke = length(fromStart - along * saturate(dot(fromStart, along) / (dot(along, along) + 1e-6)));
    distance = min(distance, toStroke - patterns[pattern - 1].radius);
  }
  return coverage(distance * pixels);
}

@fragment
fn paintFace(face: Face) -> @location(0) vec4f {
  let point = face.point.xy;
  let pixels = face.values.x;
  let light = face.values.y;
  let colour = face.colour.rgb;
  // Short of 1 by the seam between neighbours.
  let edge = boxDistance(point, vec2f(1 - max(0.03, 0.4 / pixels)), CORNER);
  let marked = patternCoverage(point, pixels, u32(face.values.z));

  let ink = shade(colour, select(0.85, -0.8, dot(colour, vec3f(0.3, 0.59, 0.11)) > 0.47));
  let lit = mix(saturate(material(Surface(point, face.point.zw, pixels, -edge, colour))), ink, marked);
  let block = vec4f(shade(lit, light * select(0.5 + 0.5 * light, 0.85, light < 0)), 1);

  // A lit outline with a faint glow inside it.
  let hollow = edge + max(0.15, 1.5 / pixels);
  let inside = max(0.05, 0.24 + 0.7 * hollow);
  let ghost = vec4f(shade(colour, 0.2), 1) * mix(1, inside, coverage(hollow * pixels));
  return select(block, ghost, face.values.w > 0) * coverage(edge * pixels) * face.colour.a;
}
