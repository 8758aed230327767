// Draws debris as lit cubes: the three faces of each that the eye can see.

// The most light that it keeps once it has cooled, measured as in world.wgsl. Every block gives more.
const COOLED = 0.16;

@group(0) @binding(2) var<storage> cubes: array<Cube>;

struct Fragment {
  @builtin(position) position: vec4f,
  // From -1 to 1 across a face.
  @location(0) point: vec2f,
  @location(1) @interpolate(flat, either) colour: vec4f,
}

fn rotated(vector: vec3f, by: vec4f) -> vec3f {
  return vector + 2 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector);
}

// Eighteen vertices a cube. Instance 0 is behind the list, and instance 1 is on the glass of a well.
@vertex
fn placeParticle(@builtin(vertex_index) vertex: u32, @builtin(instance_index) onGlass: u32) -> Fragment {
  let cube = cubes[vertex / 18];
  let opacity = 1 - f32(onGlass) * smoothstep(0.3 * SINK_SECONDS, SINK_SECONDS, cube.age);
  if (cube.age >= cube.life || opacity <= 0) {
    return Fragment();
  }
  let nth = vertex % 6 % 3 + vertex % 6 / 3;
  let corner = vec2f(f32(nth & 1u), f32(nth >> 1u)) * 2 - 1;
  let axis = vec3f(vec3u(vertex % 18 / 6) == vec3u(0, 1, 2));
  var normal = rotated(axis, cube.attitude);
  normal *= sign(dot(normal, frame.eye - cube.place));
  let left = 1 - cube.age / cube.life;
  // It shrinks at once, to open the row that it leaves, and again at the end.
  let reach = cube.size / 2 * (0.44 + 0.52 * exp(-12 * cube.age)) * smoothstep(0, 0.35, left);
  let place = cube.place + reach * (normal + rotated(axis.yzx * corner.x + axis.zxy * corner.y, cube.attitude));

  let colour = unpack4x8unorm(cube.colour).rgb;
  let facing = dot(normal, frame.light);
  let lit = colour * (0.62 + 0.45 * facing) + 0.4 * frame.lightColour * pow(saturate(facing), 6);
  let depth = DEBRIS_DEPTH + clamp(0.2 * place.z / frame.distance, -0.2, 0.2);
  let cooled = min(0.85, sqrt(COOLED / (luminance(colour * colour) + 1e-4)));
  let hot = exp(-11 * cube.age);
  let seen = shade(saturate(lit) * mix(cooled, 1, hot), cube.heat * hot * hot);
  return Fragment(project(place, depth), corner, vec4f(seen, opacity));
}

@fragment
fn paintDebris(fragment: Fragment) -> @location(0) vec4f {
  let edge = smoothstep(0.66, 0.9, max(abs(fragment.point.x), abs(fragment.point.y)));
  return vec4f(fragment.colour.rgb * (0.9 + 0.25 * edge) + 0.05 * edge, 1) * fragment.colour.a;
}
