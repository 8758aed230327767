// The deep sea: shafts of sun, jellyfish that swim on the beat, and a whale that passes. Blocks are wet glass.

// Jellyfish on a rising grid, `across` cells to the screen's height.
fn jellyfish(point: vec2f, across: f32, rise: f32) -> vec3f {
  var grid = point * across;
  grid.y -= drift(rise) + 0.37 * floor(grid.x);
  let luck = luckOf(grid);
  let squeeze = 0.12 * frame.beat;
  var at = (fract(grid) - vec2f(0.35 + 0.3 * luck.x, 0.7)) / (0.13 + 0.07 * luck.y);
  at = at * vec2f(1 + squeeze, 1 - 0.5 * squeeze);
  at.x += 0.16 * min(at.y, 0) * sin(1.7 * at.y + 1.5 * frame.time + 9 * luck.z);
  let round = length(at * vec2f(1, 1.2));
  let hem = smoothstep(-0.1, 0.04, at.y + 0.05 * cos(14 * at.x));
  let bell = hem * smoothstep(1.04, 0.94, round) * (0.3 + 0.6 * round * round * round + 0.7 * gleam(length(at - vec2f(0, 0.3)), 0.22));
  let strands = (1 - hem) * smoothstep(0.55, 1, cos(15 * at.x)) * smoothstep(0.85, 0.6, abs(at.x)) * smoothstep(-3.3, 0.5, at.y);
  let halo = saturate(1 - length(at) / 1.5);
  let colour = mix(vec3f(1, 0.3, 0.8), vec3f(0.35, 0.55, 1), step(0.5, luck.z));
  return colour * (bell + 0.55 * strands + 0.3 * halo) * step(luck.w, 0.4) * (0.6 + 0.6 * frame.heat + frame.swell);
}

// The distance to a whale that swims to the right.
fn whale(point: vec2f) -> f32 {
  let x = point.x;
  let y = point.y - 0.035 * sin(3 * x + 0.9 * frame.time) * (0.5 - x);
  let body = abs(y) - 0.17 * sqrt(max(0, 0.5 - x)) * smoothstep(-0.75, 0.45, x) - 0.002;
  let fluke = max(abs(y) - 0.9 * (-0.42 - x), -0.5 - 0.55 * abs(y) - x);
  let fin = length(turn(vec2f(x - 0.13, y + 0.1), -0.75) * vec2f(0.25, 1)) - 0.022;
  return min(min(max(body, abs(x) - 0.495), max(fluke, abs(y) - 0.1)), fin);
}

// Fronds that sway, up to `height` above the foot of the screen.
fn kelp(point: vec2f, across: f32, height: f32) -> f32 {
  let up = point.y + 0.55;
  let x = (point.x + 0.06 * up * sin(9 * point.y + 0.7 * frame.time + 4 * point.x)) * across;
  let luck = luckOf(vec2f(x, across));
  let left = 1 - up / (height * (0.25 + 0.75 * luck.x) * (0.25 + 1.2 * point.x * point.x));
  let width = 0.3 * sqrt(saturate(left)) * (0.75 + 0.25 * sin(70 * point.y + 9 * luck.y));
  return inside((abs(fract(x) - 0.5) - width) / across + 0.002);
}

fn world(point: vec2f) -> vec3f {
  let far = layer(point, 0.2);
  let high = saturate(far.y + 0.5);
  var colour = mix(vec3f(0, 0.04, 0.17), vec3f(0, 0.27, 0.42), high * high);

  let slant = (far.x + 0.45) / (1.25 - far.y);
  let shafts = noise(vec2f(9 * slant, drift(0.25))).x * noise(vec2f(23 * slant + drift(0.12), 7)).y;
  colour += vec3f(0.08, 0.5, 0.55) * shafts * high * high * (0.75 + 1.6 * eventSize());

  // The surface, seen from below.
  let under = 1 / max(0.06, 0.66 - far.y);
  let waves = noise(vec2f(3.4 * far.x * under + drift(0.2), 4.5 * under + drift(0.5)));
  colour += vec3f(0.2, 0.7, 0.7) * gleam(waves.x - waves.y, 0.07) * smoothstep(0.3, 0.55, far.y) * 0.7;

  let swum = layer(point, 0.3) - vec2f(3.2 * fract(drift(4) / NOISE_SIZE + 0.7) - 1.6, 0.17);
  colour *= 1 - 0.5 * inside(0.3 * whale(swum / 0.75));

  let reef = layer(point, 0.5);
  let rough = noise(vec2f(13 * reef.x, 3)).x;
  let ridge = reef.y + 0.36 - 0.17 * reef.x * reef.x - 0.04 * sin(6 * reef.x + 1) - 0.035 * rough;
  colour = mix(colour, vec3f(0, 0.075, 0.17) + vec3f(0, 0.16, 0.17) * gleam(ridge, 0.014), max(inside(ridge), kelp(reef, 26, 0.55)));

  colour += 0.45 * jellyfish(layer(point, 0.45) + 3, 4.3, 0.08) + jellyfish(layer(point, 0.75), 2.3, 0.08);

  let near = layer(point, 1);
  let bubbles = vec2f(near.x * 13 + 0.15 * sin(9 * near.y + frame.time), near.y * 13 - drift(0.9) - 9 * frame.ripple * frame.swell);
  colour += vec3f(0.3, 0.7, 0.8) * specks(bubbles, 0.12 + 0.8 * frame.swell, 0.08 + 0.1 * frame.swell);
  let rock = near.y + 0.5 - 0.1 * near.x * near.x - 0.03 * rough;
  return mix(colour, vec3f(0, 0.02, 0.06), max(inside(rock), kelp(near, 11, 0.6)));
}

fn material(surface: Surface) -> vec3f {
  let point = surface.point;
  let curve = saturate(1 - surface.inset / 0.45);
  var colour = litSlope(surface.colour, point * curve * 0.85);
  // Light gathers on the far side of a drop, and ripples across the whole stack.
  colour += (surface.colour + 0.2) * 0.25 * gleam(length((point + 0.45 * frame.light.xy) * vec2f(0.6, 1)), 0.25);
  let place = surface.place;
  let ripples = sin(1.3 * place.x + frame.time + 1.4 * sin(1.1 * place.y - 0.7 * frame.time));
  colour += 0.06 * gleam(ripples, 0.25);
  let glint = length((point - vec2f(-0.22, -0.56)) * vec2f(0.36, 1)) - 0.13;
  return mix(colour, vec3f(1), 0.55 * coverage(glint * min(surface.pixels, 12)));
}
