// The two sides of each block that the eye can see. They are always darker than a face, so that they never pass for one.

struct Fragment {
  @builtin(position) position: vec4f,
  @location(0) colour: vec4f,
}

// Eight vertices a block.
@vertex
fn placeSide(@builtin(vertex_index) vertex: u32) -> Fragment {
  let instance = instances[quads[vertex / 8] / PARTS];
  let corner = cornerOf(vertex);
  let reach = instance.box.zw / 2;
  let middle = instance.box.xy + reach;
  let depth = instance.box.z;
  let lean = turn(instance.values.zw, instance.angle) * depth;

  // Where the eye's line to the back of the block crosses the picture says which sides show.
  let back = behind(middle + lean, depth);
  let seen = mix(back.xy, frame.eye.xy, depth / (depth - frame.eye.z)) - middle;
  let axis = select(vec2f(1, 0), vec2f(0, 1), (vertex & 4u) != 0);
  let outward = axis * sign(turn(seen, -instance.angle)) * f32(instance.kind == KIND_BLOCK);
  let rim = (outward + abs(outward.yx) * (2 * corner.x - 1)) * (0.96 * reach);
  let place = behind(middle + turn(rim, instance.angle) + lean * corner.y, depth * corner.y);

  let colour = unpack4x8unorm(instance.colour);
  let facing = dot(outward, frame.light.xy);
  let lit = colour.rgb * (0.48 + 0.22 * facing) + 0.1 * frame.lightColour * saturate(facing);
  let shaded = shade(lit, 0.6 * clamp(instance.values.x, -1, 1)) * (1 - 0.5 * corner.y);
  return Fragment(project(place, SIDE_DEPTH + 0.4 * corner.y), vec4f(shaded, 1) * colour.a * colour.a);
}

@fragment
fn paintSide(fragment: Fragment) -> @location(0) vec4f {
  return fragment.colour;
}
