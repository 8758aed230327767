// The desert at dusk: a low sun, stepped pyramids and long dunes. Blocks are carved and glazed tiles.

const SUN = vec2f(0.6, 0.06);

fn sky(point: vec2f) -> vec3f {
  let high = saturate((point.y + 0.1) / 0.6);
  var colour = mix(vec3f(0.7, 0.22, 0.06), vec3f(0.36, 0.07, 0.2), smoothstep(0, 0.5, high));
  colour = mix(colour, vec3f(0.07, 0.03, 0.17), smoothstep(0.3, 1, high));
  colour *= 0.5 + 0.25 * gleam(point.x - SUN.x, 0.7);
  colour += 0.7 * specks(point * 30, 0.3, 0.09) * high * high;

  let toSun = point - SUN;
  let rim = length(toSun) - 0.19 - 0.004 * frame.beat - 0.04 * frame.swell;
  let spokes = zigzag(atan2(toSun.y, toSun.x) * 14 / TAU + drift(0.12));
  colour += vec3f(0.5, 0.16, 0.02) * smoothstep(0.4, 0.6, spokes) * gleam(rim, 0.5) * (0.07 + 0.3 * frame.heat + 0.8 * eventSize());
  colour += vec3f(0.2, 0.04, 0) * gleam(rim, 0.09);
  colour = mix(colour, mix(vec3f(1.5, 0.3, 0.03), vec3f(1.5, 0.72, 0.06), saturate(0.5 + 2.6 * toSun.y)), inside(rim));

  let wisps = noise(vec2f(2.2 * point.x + drift(0.04), 30 * point.y + 2 * sin(2 * point.x))).x;
  let cloud = smoothstep(0.6, 0.85, wisps) * gleam(point.y - 0.16, 0.13);
  return mix(colour, vec3f(0.3, 0.06, 0.15), 0.85 * cloud);
}

fn pyramid(under: vec3f, point: vec2f, haze: f32) -> vec3f {
  const COURSE = 0.019;
  let down = -point.y;
  let reach = 1.1 * COURSE * ceil(down / COURSE);
  let sunny = inside(0.3 * reach - point.x);
  let stone = mix(vec3f(0.13, 0.035, 0.12), vec3f(0.62, 0.22, 0.07), sunny) * (1.08 - 0.3 * fract(down / COURSE));
  // A combo lights a beam from its tip.
  let beam = gleam(point.x, 0.004 + 0.01 * frame.swell) * step(down, 0) * max(frame.heat, eventSize());
  return mix(under + vec3f(1, 0.6, 0.15) * beam, mix(stone, under, haze), inside(abs(point.x) - reach) * inside(-down));
}

fn dune(under: vec3f, point: vec2f, level: f32, width: f32, nearness: f32) -> vec3f {
  let phase = point.x / width + 11 * nearness;
  let below = level + width * (0.15 * sin(phase) + 0.05 * sin(2.3 * phase + 1)) - point.y;
  // The crest snakes down each dune, between its sunny side and its shadow.
  let along = phase + 9 * below + 0.45 * sin(26 * below);
  let sunny = smoothstep(0.06, -0.06, cos(along));
  let ripples = 1 + 0.09 * nearness * sin(260 * below + 6 * sin(5 * phase));
  let lit = mix(vec3f(0.56, 0.18, 0.08), vec3f(0.46, 0.17, 0.04), nearness) * ripples;
  let dark = mix(vec3f(0.24, 0.07, 0.15), vec3f(0.08, 0.025, 0.08), nearness);
  let sand = mix(dark, lit, sunny * gleam(below, 0.09)) + vec3f(0.25, 0.09, 0.02) * gleam(below, 0.004);
  return mix(under, sand, inside(-below));
}

fn world(point: vec2f) -> vec3f {
  var colour = sky(layer(point, 0.1));
  let far = layer(point, 0.25);
  colour = pyramid(colour, far - vec2f(-0.36, 0.06), 0.35);
  colour = pyramid(colour, far - vec2f(-0.68, 0.2), 0.08);
  colour = dune(colour, layer(point, 0.35), -0.11, 0.11, 0.1);
  colour = dune(colour, layer(point, 0.6), -0.22, 0.19, 0.5);
  let near = layer(point, 1);
  colour = dune(colour, near, -0.38, 0.3, 1);
  let gusts = noise(vec2f(3 * near.x + drift(1.1), 22 * near.y + 2 * sin(4 * near.x))).y;
  let storm = 0.1 + 0.5 * frame.swell + 0.4 * frame.danger;
  return colour + vec3f(0.6, 0.28, 0.1) * gusts * gusts * gusts * gleam(near.y + 0.27, 0.14) * storm;
}

fn material(surface: Surface) -> vec3f {
  // A chamfer, a flat border, and a diamond carved in the middle.
  let chamfer = withinEdge(surface, 0.22);
  let diamond = 0.7 * (abs(surface.point.x) + abs(surface.point.y)) - 0.36;
  let carved = coverage(diamond * surface.pixels);
  let slope = towardsEdge(surface) * chamfer - 0.28 * carved * clamp(surface.point * surface.pixels, vec2f(-1), vec2f(1));
  let colour = litSlope(surface.colour, slope);
  let grain = 255 * dither(floor(surface.point * min(surface.pixels, 16)));
  return colour * (1.03 + 0.09 * grain);
}
