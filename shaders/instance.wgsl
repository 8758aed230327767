// The draw list, for flat.wgsl and blocks.wgsl. src/ui/draw-list.ts says what each field means; its kinds are the
// KIND_ constants here. src/platform/render/gpu/batches.ts says in what order the quads come.

struct Instance {
  box: vec4f,
  colour: u32,
  colour2: u32,
  kind: u32,
  angle: f32,
  // The fields a to d.
  values: vec4f,
}

@group(0) @binding(2) var<storage> instances: array<Instance>;
// For each quad, its instance times PARTS, plus which part of it.
@group(0) @binding(3) var<storage> quads: array<u32>;

// Of the four vertices of a quad, from 0 to 1.
fn cornerOf(vertex: u32) -> vec2f {
  return vec2f(f32(vertex & 1u), f32((vertex >> 1u) & 1u));
}
