// Paints a stage's world into a small texture, with the answers to play that every stage shares.

// The most light that the world gives, as the luminance of its colour squared. Every block gives more.
const CEILING = 0.165;
// At rest it keeps this share of the ceiling, so that a clear has somewhere to go.
const RESTING = 0.8;

@fragment
fn paintWorld(screen: Screen) -> @location(0) vec4f {
  let toPoint = vec2f(frame.size.x / frame.size.y, -1);
  let point = (screen.uv - 0.5) * toPoint;

  // A clear sends a ring out from its well, which bends the world as it passes.
  let away = point - (frame.origin / frame.size - 0.5) * toPoint;
  let off = length(away) - 0.2 - 1.5 * frame.ripple;
  let near = gleam(off, 0.04 + 0.05 * frame.swell);
  let ring = frame.swell * near * near;
  var colour = max(world(point - normalize(away + 1e-5) * off * ring * 1.3), vec3f(0));
  colour = colour * (1.12 + 0.07 * frame.beat + 0.15 * frame.heat + 0.22 * frame.swell + ring) + 0.35 * frame.lightColour * frame.lightColour * frame.lightColour * ring * near;

  // Danger drains it to red from the edges in.
  let corner = screen.uv - 0.5;
  let edge = dot(corner, corner);
  let alarm = vec3f(1.25, 0.1, 0.16) * (0.5 * luminance(colour) + 0.35 * brightest(colour) + (0.5 + 0.15 * frame.beat) * edge);
  colour = mix(colour * (1 - 0.5 * edge), alarm, frame.danger * saturate(0.62 + 1.4 * edge));

  // Eased under the ceiling without changing its hue.
  var light = colour * colour;
  light = mix(vec3f(luminance(light)), light, frame.saturation);
  let excess = max(luminance(light) / (CEILING * mix(RESTING, 1, frame.swell)), brightest(light) / 0.62);
  return vec4f(sqrt(light * inverseSqrt(1 + excess * excess)) + dither(screen.position.xy), 1);
}
