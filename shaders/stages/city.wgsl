// A city in the rain: towers whose windows jump to the beat, neon and searchlights. Blocks are lit signs.

const STREET = -0.33;
const PINK = vec3f(1, 0.12, 0.6);
const CYAN = vec3f(0.05, 0.7, 1);

// A row of towers, `across` to the screen's height. Those at the sides are tallest.
fn towers(under: vec3f, point: vec2f, across: f32, height: f32, haze: f32) -> vec3f {
  let x = point.x * across;
  let luck = luckOf(vec2f(x, 7 * across));
  let side = abs(floor(x) + 0.5) / across;
  let up = point.y - STREET;
  let roof = height * (0.35 + 0.65 * luck.x) * (0.55 + 0.8 * side);
  let off = abs(fract(x) - 0.5);
  let wall = 0.36 + 0.1 * luck.y;
  let block = max((off - wall) / across, up - roof);
  let crown = max((off - 0.5 * wall) / across, up - roof - 0.05 * luck.z);
  let mast = max(off / across - 0.0012, up - roof - 0.12 * luck.z);

  let panes = vec2f(x * 7, up * across * 6);
  let pane = luckOf(panes);
  let glass = smoothstep(0.36, 0.24, abs(fract(panes.x) - 0.5)) * smoothstep(0.32, 0.2, abs(fract(panes.y) - 0.5));
  // Each tower is a bar of a level meter.
  let meter = smoothstep(0.02, -0.02, up - roof * (0.3 * frame.beat * luck.w + 0.55 * frame.heat + eventSize()));
  let neon = mix(PINK, CYAN, step(0.5, luck.w));
  let lamp = mix(vec3f(0.75, 0.5, 0.2), 0.7 * neon, step(0.6, pane.y)) * step(pane.x, 0.27) * (0.35 + 0.65 * pane.z);
  var colour = vec3f(0.02, 0.015, 0.06) + max(lamp, 0.5 * neon * meter) * glass * inside(block + 0.1 / across);
  colour = mix(colour, vec3f(0.2, 0.06, 0.3), saturate(haze + 0.3 * gleam(up, 0.07)));
  colour = mix(under, colour, inside(min(block, min(crown, mast))));
  let tube = gleam(block, 0.002) + 0.16 * gleam(block, 0.014);
  return colour + neon * tube * step(0.55, luck.y) * smoothstep(0.3, 1, up / roof) * smoothstep(0.5, 0.46, off) * (1 - 1.2 * haze);
}

fn searchlight(point: vec2f, foot: f32, rate: f32) -> f32 {
  let along = turn(point - vec2f(foot, STREET), 0.5 * sin(rate * frame.time + 3 * foot));
  return smoothstep(0.07, 0.02, abs(along.x) / (along.y + 0.1)) * gleam(along.y, 0.7);
}

fn rain(point: vec2f, across: f32, speed: f32) -> f32 {
  let x = (point.x - 0.16 * point.y) * across;
  let fall = fract(point.y * 1.6 + drift(speed) + 9 * luckOf(vec2f(x, 1)).x);
  return smoothstep(0.2, 0, fall) * smoothstep(0, 0.01, fall) * smoothstep(0.003, 0, abs(fract(x) - 0.5) / across);
}

fn world(seen: vec2f) -> vec3f {
  // The wet street shows it all again, upside down.
  let wet = STREET - layer(seen, 0.7).y;
  let puddles = noise(vec2f(5 * seen.x, 110 * seen.y + drift(1.5)));
  let point = select(seen, seen + vec2f((puddles.x - 0.5) * (0.01 + 0.2 * wet), 3.2 * wet), wet > 0);

  let far = layer(point, 0.1);
  let clouds = noise(vec2f(3 * far.x + drift(0.08), 7 * far.y)).x + 0.5 * noise(vec2f(8 * far.x + drift(0.16), 17 * far.y)).y;
  var colour = mix(vec3f(0.42, 0.08, 0.44), vec3f(0.04, 0.03, 0.17), smoothstep(-0.3, 0.5, far.y)) * (0.65 + 0.4 * clouds);
  colour += vec3f(0.07, 0.11, 0.2) * (searchlight(far, -0.5, 0.23) + searchlight(far, 0.45, 0.17));
  // One fork of lightning for a great clear.
  let fork = abs(far.x + 0.03) - 0.55 - 0.14 * zigzag(1.7 * far.y) - 0.05 * zigzag(6.1 * far.y + far.x) - 0.015 * zigzag(23 * far.y);
  let struck = eventSize() * smoothstep(0.45, 0.1, frame.ripple);
  colour += vec3f(0.6, 0.65, 1) * struck * (2 * gleam(fork, 0.003) + 0.25 * clouds * gleam(fork, 0.12));

  colour = towers(colour, layer(point, 0.25), 15, 0.5, 0.75);
  colour = towers(colour, layer(point, 0.45), 9, 0.56, 0.38);
  colour = towers(colour, layer(point, 0.7), 5.3, 0.52, 0.04);
  colour *= select(1, 0.55 + 0.4 * puddles.y, wet > 0);
  colour += 0.35 * PINK * gleam(wet, 0.003);
  return colour + vec3f(0.13, 0.17, 0.26) * (rain(seen, 31, 1.7) + 0.6 * rain(seen, 57, 1.1)) * (1 + frame.danger);
}

fn material(surface: Surface) -> vec3f {
  // A neon tube round a pane that it lights.
  let tube = gleam(surface.inset - 0.17, max(0.045, 0.5 / surface.pixels));
  let pane = surface.colour * (0.9 + 0.2 * gleam(surface.inset - 0.17, 0.22) - 0.45 * withinEdge(surface, 0.06));
  let reflection = coverage((surface.point.x + surface.point.y + 0.25) * surface.pixels);
  return mix(pane, vec3f(1), tube * (0.55 + 0.08 * frame.beat) * saturate(0.2 + surface.pixels / 24) + 0.04 * reflection);
}
