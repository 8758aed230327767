// Shared by debris-step.wgsl and debris-draw.wgsl.

// A block that has broken out of its row.
struct Cube {
  place: vec3f,
  size: f32,
  velocity: vec3f,
  // In seconds. It is gone once its age reaches its life.
  age: f32,
  // A quaternion.
  attitude: vec4f,
  // About which axis it tumbles, and how fast, in radians a second.
  spin: vec3f,
  life: f32,
  down: vec2f,
  colour: u32,
  // How white it starts, 0 to 1.
  heat: f32,
}
