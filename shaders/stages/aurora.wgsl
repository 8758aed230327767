// The aurora, over mountains and a frozen lake. Blocks are cut ice.

const SHORE = -0.27;

fn curtain(point: vec2f, level: f32, phase: f32) -> vec3f {
  let t = frame.time;
  let fold = sin(3.1 * point.x + 0.21 * t + phase) + 0.45 * sin(7.3 * point.x - 0.33 * t + 2 * phase);
  let up = point.y - level - 0.065 * fold - 0.1 * point.x * cos(phase);
  let x = point.x * (1 - 0.35 * point.y) + 0.05 * cos(7.3 * point.x - 0.33 * t + 2 * phase);
  let rays = noise(vec2f(46 * x + drift(0.5), 9 * phase + drift(0.4))).x;
  let sheets = noise(vec2f(5 * x - drift(0.16), 5 * phase)).y;
  let tall = (0.04 + 0.06 * rays + 0.04 * sheets) * (1 + 0.2 * frame.beat + 0.7 * frame.heat + 0.8 * frame.swell);
  let light = smoothstep(-0.02, 0.012, up) * exp(-max(up, 0) / tall) * (0.6 + (0.4 + frame.swell) * (rays - 0.4 * frame.swell)) + 0.1 * gleam(up, 0.1);
  let violet = smoothstep(0.03, 0.24, up * (1 + 0.9 * eventSize() * rays));
  return mix(vec3f(0.03, 0.85, 0.42), vec3f(0.75, 0.15, 1.1), violet) * light * (0.25 + 0.9 * sheets);
}

fn mountains(under: vec3f, point: vec2f, across: f32, height: f32, haze: f32) -> vec3f {
  let x = point.x * across + 7 * haze;
  let crags = noise(vec2f(19 * x + 20 * point.y, 22 * point.y));
  let peak = SHORE + height * (0.62 * zigzag(0.5 * x) + 0.28 * zigzag(1.17 * x) + 0.1 * zigzag(3.3 * x)) * (0.6 + 0.6 * abs(point.x));
  let below = peak - point.y;
  let lit = smoothstep(0.48, 0.52, fract(0.5 * x + (crags.x - 0.5) * below * 0.9 + 0.7 * below * (zigzag(14 * point.y) - 0.5)));
  let snow = smoothstep(0.004, -0.004, below - 0.015 - 0.4 * (peak - SHORE) * (0.3 + crags.y));
  let colour = mix(vec3f(0.015, 0.04, 0.08), mix(vec3f(0.05, 0.14, 0.33), vec3f(0.24, 0.46, 0.66), lit), 0.25 + 0.75 * snow);
  return mix(under, mix(colour, vec3f(0.02, 0.12, 0.15), haze), inside(-below));
}

fn pines(point: vec2f) -> f32 {
  let x = point.x * 13;
  let top = -0.62 + (0.2 + 0.25 * luckOf(vec2f(x, 3)).x) * 1.5 * point.x * point.x;
  let down = top - point.y;
  return inside(abs(fract(x) - 0.5) / 13 - down * (0.13 + 0.13 * fract(down * 36))) * step(0, down);
}

fn world(seen: vec2f) -> vec3f {
  let lake = SHORE - layer(seen, 0.45).y;
  let ice = noise(vec2f(4 * seen.x + drift(0.1), 90 * seen.y));
  let point = select(seen, seen + vec2f((ice.x - 0.5) * 0.1 * lake, 3.3 * lake), lake > 0);

  let far = layer(point, 0.1);
  var colour = mix(vec3f(0.01, 0.1, 0.14), vec3f(0.005, 0.015, 0.07), saturate(1.5 * far.y + 0.45));
  colour += vec3f(0.7, 0.8, 0.9) * specks(far * 34, 0.35, 0.1);
  colour += curtain(layer(point, 0.25), 0.17, 0.4) + 0.6 * curtain(layer(point, 0.15), 0.02, 2.9);
  colour = mountains(colour, layer(point, 0.3), 5.3, 0.2, 0.55);
  colour = mountains(colour, layer(point, 0.45), 2.9, 0.25, 0);
  colour *= select(1, 0.55 + 0.25 * ice.y, lake > 0);
  colour += vec3f(0.05, 0.2, 0.2) * gleam(lake, 0.003);

  let near = layer(seen, 1);
  colour = mix(colour, vec3f(0.004, 0.015, 0.03), pines(near));
  let snow = vec2f(near.x * 11 + drift(0.3) + 0.3 * sin(5 * near.y + 0.6 * frame.time), near.y * 11 + drift(0.7));
  return colour + vec3f(0.4, 0.5, 0.55) * specks(snow, 0.2 + 0.7 * max(frame.swell, frame.danger), 0.06);
}

fn material(surface: Surface) -> vec3f {
  // Four facets that rise to a small table, with frost along the edges.
  let facets = withinEdge(surface, 0.6);
  let colour = litSlope(surface.colour * 1.04, towardsEdge(surface) * 0.42 * facets);
  let frost = 0.25 * gleam(surface.inset, 0.05) + 0.16 * gleam(surface.inset - 0.6, max(0.02, 0.5 / surface.pixels));
  let shimmer = 0.09 * smoothstep(0.9, 1, sin(0.5 * (surface.place.x + surface.place.y) - 0.9 * frame.time));
  return mix(colour, vec3f(1), frost + shimmer + 0.04 * (1 - facets));
}
