// Inside a star: a fall down a shaft of boiling plasma, through rings of its field. Blocks are metal with a molten core.

// From black through red to gold.
fn fire(heat: f32) -> vec3f {
  return vec3f(1.15 * heat, 0.26 * heat * heat + 0.17 * heat, 0.03 * heat * heat + 0.02);
}

fn world(point: vec2f) -> vec3f {
  let at = layer(point, 0.6) + 0.03 * vec2f(sin(0.21 * frame.time), cos(0.17 * frame.time));
  let radius = length(at) + 1e-3;
  // Round the shaft from -0.5 to 0.5, and down it.
  let round = atan2(at.y, at.x) / TAU;
  let down = -log(radius);
  let twist = round + 0.07 * down;

  // Noise repeats only after NOISE_SIZE, so it is wrapped round the shaft by way of a circle.
  let circle = vec2f(cos(TAU * twist), sin(TAU * twist));
  let boil = noise(circle * (3.2 + 0.9 * down) + vec2f(drift(0.2), 2.2 * down + drift(0.3)));
  let warped = at / sqrt(radius) * 9 + 1.6 * boil.xy;
  let cells = noise(warped + vec2f(drift(0.12), -drift(0.2)));
  let fine = noise(2.7 * warped + vec2f(-drift(0.4), drift(0.3)) + cells.zw);
  let veins = gleam(cells.x - cells.y + 0.25 * (fine.x - 0.5), 0.06) + 0.4 * gleam(fine.y - fine.z, 0.07);
  var heat = 0.04 + 0.22 * boil.z * boil.z + veins * (0.08 + 0.5 * boil.w * boil.w) * (1 + 0.6 * frame.heat);

  let streams = noise(circle * 11 + drift(0.5)).x;
  heat += (0.5 + 0.5 * streams + 0.12 * frame.beat) * gleam(radius, 0.2);
  heat += streams * streams * streams * (0.15 + 1.1 * eventSize());

  // Broken rings that rush past.
  let rings = 2.2 * down + drift(0.32);
  let luck = luckOf(vec2f(rings, 5));
  let arc = smoothstep(0.25, 0.5, zigzag(3 * round + luck.x + (2 * step(0.5, luck.y) - 1) * drift(0.12)));
  let off = fract(rings) - 0.5 + 0.06 * (cells.z - 0.5);
  heat += arc * (0.8 * gleam(off, 0.012) + 0.2 * gleam(off, 0.07)) * (0.8 + 0.3 * frame.beat);

  let embers = specks(vec2f(round * 64, 7 * down + drift(3)), 0.15 + 0.6 * frame.swell, 0.1);
  return fire(min(1.25, heat * (1 - 0.3 * radius) + embers));
}

fn material(surface: Surface) -> vec3f {
  let bevel = withinEdge(surface, 0.24);
  let metal = litSlope(surface.colour, towardsEdge(surface) * 0.9);
  let core = gleam(length(surface.point), 0.36 + 0.06 * frame.beat);
  let molten = mix(surface.colour * (0.8 + 0.7 * core), vec3f(1), 0.45 * core * core);
  return mix(molten, metal, bevel);
}
