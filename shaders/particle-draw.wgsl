// Draws the particles as light, added to what is under them, so they never hide the stack.

@group(0) @binding(2) var<storage> particles: array<Particle>;

struct Fragment {
  @builtin(position) position: vec4f,
  // From -1 to 1 across the particle and its glow.
  @location(0) point: vec2f,
  @location(1) @interpolate(flat, either) light: vec3f,
  // Pixels to 1 for a shard, and 0 for a spark.
  @location(2) @interpolate(flat, either) pixels: f32,
}

// Six vertices a particle.
@vertex
fn placeParticle(@builtin(vertex_index) vertex: u32) -> Fragment {
  let index = vertex / 6;
  let particle = particles[index];
  if (particle.age >= particle.life) {
    return Fragment();
  }
  let nth = vertex % 6 % 3 + vertex % 6 / 3;
  let corner = vec2f(f32(nth & 1u), f32(nth >> 1u)) * 2 - 1;
  let left = 1 - particle.age / particle.life;
  let size = particle.size * (0.4 + 0.6 * left);
  let luck = chances(index);

  var offset: vec2f;
  var brightness = min(1, 2 * left);
  if (isShard(index)) {
    // It tumbles, and catches the light when it is face on.
    let facing = abs(cos(luck.y * TAU + particle.age * (4 + 6 * luck.z)));
    offset = turn(corner * size * vec2f(1, 0.3 + 0.7 * facing), luck.x * TAU + particle.age * 14 * (luck.w - 0.5));
    brightness *= 0.65 + 0.35 * facing;
  } else {
    // Drawn out along its path, as a shutter would see it.
    let width = max(1.5, 0.42 * size);
    let reach = vec2f(width + 0.011 * length(particle.velocity), width);
    offset = turn(corner * reach, atan2(particle.velocity.y, particle.velocity.x + 1e-4));
  }

  let colour = unpack4x8unorm(particle.colour);
  // White hot at first.
  let light = mix(colour.rgb, vec3f(1), 0.35 * left * left * left) * colour.a * brightness;
  return Fragment(project(vec3f(particle.place + offset, 0), 0), corner, light, select(0, size, isShard(index)));
}

@fragment
fn paintParticle(fragment: Fragment) -> @location(0) vec4f {
  let glow = saturate(1 - length(fragment.point));
  let shard = coverage(boxDistance(fragment.point, vec2f(0.5), 0.06) * fragment.pixels);
  let light = fragment.light * select(1.3 * glow * glow, max(shard, 0.6 * glow), fragment.pixels > 0);
  return vec4f(light, brightest(light));
}
