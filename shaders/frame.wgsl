// Put in front of every other shader. src/platform/render/gpu/frame.ts fills `Frame`.

const TAU = 6.2831853;

// Places are in pixels of the upright picture, with z running into the screen from 0.
// From `time` on, these are as `Backdrop` in src/ui/draw-list.ts.
struct Frame {
  camera: mat4x4f,
  eye: vec3f,
  // How far the eye stands from the picture when it is at rest.
  distance: f32,
  // The way to the stage's light.
  light: vec3f,
  // Wrapped at LOOP_SECONDS, so that it stays exact for months.
  time: f32,
  lightColour: vec3f,
  saturation: f32,
  size: vec2f,
  origin: vec2f,
  pan: vec2f,
  push: f32,
  change: f32,
  swell: f32,
  ripple: f32,
  beat: f32,
  heat: f32,
  danger: f32,
  brightness: f32,
  // Each 0 or 1.
  still: f32,
  bloom: f32,
  crt: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smoothly: sampler;

struct Screen {
  @builtin(position) position: vec4f,
  // From 0 at the top left to 1.
  @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn coverScreen(@builtin(vertex_index) index: u32) -> Screen {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2;
  return Screen(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

// Four numbers from 0 to 1 that depend only on the seed, each with 8 bits. The hash is PCG's.
fn chances(seed: u32) -> vec4f {
  let state = seed * 747796405u + 2891336453u;
  let word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return unpack4x8unorm((word >> 22u) ^ word);
}

// Half a level of noise either way, which hides the bands in a dark gradient.
fn dither(pixel: vec2f) -> f32 {
  return (fract(52.982919 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))) - 0.5) / 255;
}

// Clockwise, since y runs downward.
fn turn(point: vec2f, angle: f32) -> vec2f {
  let c = cos(angle);
  let s = sin(angle);
  return vec2f(point.x * c - point.y * s, point.x * s + point.y * c);
}

// The distance to a rounded box about the origin; negative inside.
fn boxDistance(point: vec2f, reach: vec2f, radius: f32) -> f32 {
  let outside = abs(point) - reach + radius;
  return length(max(outside, vec2f(0))) + min(0, max(outside.x, outside.y)) - radius;
}

// How much of a pixel a shape covers, from its distance in pixels.
fn coverage(distance: f32) -> f32 {
  return saturate(0.5 - distance);
}

fn brightest(colour: vec3f) -> f32 {
  return max(colour.r, max(colour.g, colour.b));
}

fn luminance(colour: vec3f) -> f32 {
  return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

// Towards black at -1, and white at 1.
fn shade(colour: vec3f, light: f32) -> vec3f {
  return mix(colour, vec3f(step(0, light)), abs(light));
}

// What the depth buffer holds. Debris is furthest, so that it can never hide a block.
const FACE_DEPTH = 0.0;
const SIDE_DEPTH = 0.1;
const DEBRIS_DEPTH = 0.75;

fn project(place: vec3f, depth: f32) -> vec4f {
  let clip = frame.camera * vec4f(place, 1);
  return vec4f(clip.xy, depth * clip.w, clip.w);
}

// The place at a depth that the camera at rest sees at a pixel.
fn behind(pixel: vec2f, depth: f32) -> vec3f {
  return vec3f(pixel + (pixel - frame.size / 2) * depth / frame.distance, depth);
}
