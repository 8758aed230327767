// Shared by particle-step.wgsl and particle-draw.wgsl.

struct Particle {
  // In pixels, and pixels a second.
  place: vec2f,
  velocity: vec2f,
  // The way that it falls, which is turned for a player across a table.
  down: vec2f,
  size: f32,
  // In seconds. It is dead once its age reaches its life.
  age: f32,
  life: f32,
  colour: u32,
}

// One in three is a shard of a block; the rest are sparks, which are smaller and faster.
fn isShard(index: u32) -> bool {
  return index % 3 == 0;
}
