// The living backdrop. `paintAurora` works out its soft light in a small texture, whatever the screen's size;
// `paintBackdrop` stretches that and adds what must be sharp.
// Every rate is a whole number of hundredths, so nothing jumps when frame.time wraps.

// No channel is ever brighter than this, which is below the darkest block of any palette.
const CEILING = 0.31;
// Drifting layers repeat after this many cells.
const REPEAT = 64;

@group(0) @binding(2) var aurora: texture_2d<f32>;

fn wheel(hue: f32) -> vec3f {
  let wave = 0.5 + 0.5 * cos(TAU * (hue - vec3f(0, 1, 2) / 3));
  return mix(vec3f(0.45), wave * wave, frame.saturation);
}

fn ground() -> vec3f {
  return mix(vec3f(0.025), vec3f(0.014, 0.022, 0.075), frame.saturation);
}

// About the middle of the screen, where the shorter side runs from -0.5 to 0.5.
fn centred(uv: vec2f) -> vec2f {
  return (uv - 0.5) * frame.size / min(frame.size.x, frame.size.y);
}

struct Cell {
  // From -0.5 to 0.5.
  point: vec2f,
  luck: vec4f,
}

// A grid of `across` cells to the shorter side, which rises by `laps` repeats in each loop of the clock.
fn driftingCell(point: vec2f, across: f32, laps: f32) -> Cell {
  let place = point * across + vec2f(REPEAT, REPEAT * (1 + fract(laps * frame.time / LOOP_SECONDS)));
  let cell = vec2u(place) % REPEAT;
  return Cell(fract(place) - 0.5, chances(cell.x + REPEAT * (cell.y + REPEAT * u32(across))));
}

// A sheet of silk seen edge on: threads that fan out and cross as it twists.
fn ribbon(point: vec2f, phase: f32, hue: f32) -> vec3f {
  let t = frame.time;
  let spine = 0.13 * sin(2.1 * point.x + 0.13 * t + phase) + 0.05 * sin(4.7 * point.x - 0.19 * t + 2 * phase);
  let off = point.y - spine;
  let spread = 0.1 + 0.04 * frame.swell;
  var threads = 0.0;
  for (var thread = 0.0; thread < 7; thread += 1) {
    let gap = off - spread * sin(1.9 * point.x - 0.17 * t + phase + thread * 0.36);
    threads += 0.34 / (1 + 60000 * gap * gap) + 0.07 / (1 + 900 * gap * gap);
  }
  let haze = 0.17 / (1 + 22 * off * off);
  let shimmer = 0.7 + 0.3 * sin(3 * point.x + 0.31 * t + 3 * phase);
  // The threads are paler than the haze, since under the ceiling a deep blue alone would hardly show.
  return wheel(hue + 0.05 * point.x - 0.25 * off) * (haze + 0.7 * threads * shimmer) + 0.24 * threads * shimmer;
}

// Squares far out of focus, turning as they rise.
fn motes(point: vec2f, across: f32, laps: f32) -> f32 {
  let cell = driftingCell(point, across, laps);
  let spin = floor(cell.luck.x * 24 - 12) * 0.01;
  let turned = turn(cell.point - (cell.luck.xy - 0.5) * 0.4, cell.luck.y * TAU + spin * frame.time);
  let distance = boxDistance(turned, vec2f(0.07 + 0.11 * cell.luck.z), 0.025);
  let body = 1 - smoothstep(-0.012, 0.02, distance);
  return step(0.66, cell.luck.w) * body * (0.55 + 0.45 * smoothstep(-0.05, 0, distance));
}

@fragment
fn paintAurora(screen: Screen) -> @location(0) vec4f {
  let point = centred(screen.uv);
  let tall = frame.size.y / min(frame.size.x, frame.size.y);
  var light = 0.66 * ribbon(turn(point - vec2f(0, 0.22 * tall), 0.2), 0, frame.hue - 0.03);
  light += 0.5 * ribbon(turn(point + vec2f(0, 0.27 * tall), 0.28), 2.4, frame.hue + 0.13);
  light += (0.25 * wheel(frame.hue) + 0.04 + light) * 0.26 * (motes(point, 3, 1) + 0.8 * motes(point, 6, 1));

  // A clear sends a ring outward as its swell dies away.
  let ring = length(point) - 1.3 * (1 - frame.swell);
  light = light * (1 + 1.3 * frame.swell) + wheel(frame.hue - 0.06) * 0.3 * frame.swell / (1 + 60 * ring * ring);

  let corner = screen.uv - 0.5;
  let colour = (ground() + light) * (1 - 0.9 * dot(corner, corner));
  // Eased under the ceiling by the brightest channel, which keeps the hue.
  let peak = brightest(colour);
  return vec4f(colour * CEILING * tanh(peak / CEILING) / peak, 1);
}

fn stars(point: vec2f) -> f32 {
  let cell = driftingCell(point, 18, 2);
  let pixels = min(frame.size.x, frame.size.y) / 18;
  let distance = length(cell.point - (cell.luck.xy - 0.5) * 0.8) - 0.028 * cell.luck.z;
  let twinkle = abs(2 * fract(cell.luck.x + 90 * frame.time / LOOP_SECONDS) - 1);
  return step(0.62, cell.luck.w) * coverage(distance * pixels * 0.7) * (0.06 + 0.2 * twinkle);
}

@fragment
fn paintBackdrop(screen: Screen) -> @location(0) vec4f {
  var colour = ground() + wheel(frame.hue) * 0.13 * screen.uv.y * screen.uv.y;
  if (frame.living > 0) {
    colour = textureSampleLevel(aurora, smoothly, screen.uv, 0).rgb + stars(centred(screen.uv));
  }
  return vec4f(min(colour, vec3f(CEILING)) + dither(screen.position.xy), 1);
}
