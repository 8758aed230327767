// What a compute shader is told to throw. src/platform/render/gpu/bursts.ts fills it.

// It starts as an instance of src/ui/draw-list.ts does.
struct Burst {
  box: vec4f,
  colour: u32,
  colour2: u32,
  kind: u32,
  angle: f32,
  // The fields a to d.
  values: vec4f,
  // More than 0 if the frame that listed it was put off.
  age: f32,
  // Its places in the ring.
  first: u32,
  count: u32,
  seed: u32,
}

struct Bursts {
  // Seconds since the last step.
  elapsed: f32,
  count: u32,
  list: array<Burst>,
}

@group(0) @binding(3) var<storage> bursts: Bursts;

fn throws(burst: Burst, index: u32) -> bool {
  return (index + RING - burst.first) % RING < burst.count;
}

fn middleOf(burst: Burst) -> vec2f {
  return burst.box.xy + burst.box.zw / 2;
}
