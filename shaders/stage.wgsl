// What a file in stages/ is given to work with. Each has two functions:
//   fn world(point: vec2f) -> vec3f     `point` is from the middle of the screen, y upward, in heights of the screen
//   fn material(surface: Surface) -> vec3f
// Nothing may jump when frame.time wraps: use `drift`, and give `sin` a whole number of hundredths of frame.time.

// A point on the face of a block.
struct Surface {
  // From -1 to 1, y downward.
  point: vec2f,
  // On the screen, in widths of the block.
  place: vec2f,
  // To 1 of `point`.
  pixels: f32,
  // How far it is inside the edge.
  inset: f32,
  colour: vec3f,
}

// Which way the nearest edge is, with a clean mitre at each corner.
fn towardsEdge(surface: Surface) -> vec2f {
  let upOrDown = coverage((abs(surface.point.x) - abs(surface.point.y)) * surface.pixels * 0.7);
  return sign(surface.point) * vec2f(1 - upOrDown, upOrDown);
}

// 1 where the surface is within `width` of its edge.
fn withinEdge(surface: Surface, width: f32) -> f32 {
  return coverage((surface.inset - width) * surface.pixels);
}

// A colour under the stage's light, on a surface that slopes one way. Where it is level the colour is unchanged.
fn litSlope(colour: vec3f, slope: vec2f) -> vec3f {
  let facing = dot(slope, frame.light.xy);
  return mix(colour * (1 + 0.8 * min(facing, 0)), 0.5 + 0.5 * frame.lightColour, 0.7 * max(facing, 0));
}

@group(0) @binding(2) var noiseTexture: texture_2d<f32>;
@group(0) @binding(3) var repeating: sampler;

// Four smooth noises from 0 to 1, which change over a distance of 1 and repeat after NOISE_SIZE.
fn noise(point: vec2f) -> vec4f {
  let within = fract(point);
  let eased = floor(point) + within * within * (3 - 2 * within) + 0.5;
  return textureSampleLevel(noiseTexture, repeating, eased / NOISE_SIZE, 0);
}

// Four numbers from 0 to 1 for the cell of a grid that holds a point. They repeat as `noise` does.
fn luckOf(point: vec2f) -> vec4f {
  let cell = vec2u(vec2i(floor(point))) % NOISE_SIZE;
  return chances(cell.x + NOISE_SIZE * cell.y);
}

// A distance that grows by about `rate` a second, for scrolling `noise` or `luckOf`.
fn drift(rate: f32) -> f32 {
  return fract(round(rate * LOOP_SECONDS / NOISE_SIZE) * frame.time / LOOP_SECONDS) * NOISE_SIZE;
}

// A point on a layer of the world. The nearer it is, from 0 to 1, the more it moves with the camera.
fn layer(point: vec2f, nearness: f32) -> vec2f {
  return point / (1 + frame.push * nearness) + frame.pan * nearness;
}

// 1 where a distance is below 0, with an edge about a pixel wide.
fn inside(distance: f32) -> f32 {
  return saturate(0.5 - distance * 420);
}

// 1 at a distance of 0, and a half at `width`.
fn gleam(distance: f32, width: f32) -> f32 {
  return width * width / (width * width + distance * distance);
}

// A triangle wave from 0 to 1, once in a distance of 1.
fn zigzag(x: f32) -> f32 {
  return abs(2 * fract(x) - 1);
}

// Points of light on a grid of size 1, in `share` of its cells.
fn specks(point: vec2f, share: f32, size: f32) -> f32 {
  let luck = luckOf(point);
  let near = saturate(1 - length(fract(point) - 0.2 - 0.6 * luck.xy) / (size * (0.5 + 0.5 * luck.z)));
  return step(luck.w, share) * near * (0.75 + 0.25 * sin(1.7 * frame.time + 40 * luck.x));
}

// 1 just after a Tetris, dying away with its ring; 0 after a clear of one or two rows.
fn eventSize() -> f32 {
  let left = 1 - frame.ripple * frame.ripple;
  return smoothstep(0.55, 0.9, frame.swell / max(0.01, left)) * left;
}
