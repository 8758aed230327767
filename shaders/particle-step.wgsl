// Throws and moves every particle. The page only says where each burst is.

// The speed lost in a second, and the fall in screen heights a second squared.
const DRAG = 2.2;
const GRAVITY = 0.9;

@group(0) @binding(2) var<storage, read_write> particles: array<Particle>;

fn thrown(burst: Burst, index: u32) -> Particle {
  let start = chances(burst.seed + 2 * index);
  let luck = chances(burst.seed + 2 * index + 1);
  let speed = burst.values.y * (0.25 + 0.75 * start.w) * select(1.5, 1.0, isShard(index));
  return Particle(
    middleOf(burst) + turn(burst.box.zw * (start.xy - 0.5), burst.angle),
    (turn(vec2f(1, 0), start.z * TAU) - turn(vec2f(0, 0.3), burst.angle)) * speed,
    turn(vec2f(0, 1), burst.angle),
    burst.values.z * (0.5 + 0.7 * luck.x),
    0,
    burst.values.w * (0.55 + 0.45 * luck.y),
    burst.colour,
  );
}

// Exact for a steady force, so a slow frame takes a particle as far as several quick ones would.
fn moved(before: Particle, index: u32, seconds: f32) -> Particle {
  var particle = before;
  // Shards fall; sparks float on eddies.
  let eddy = sin(particle.place.yx / frame.size.y * 17 + vec2f(0, 2) + frame.time);
  let force = frame.size.y * select(0.45 * eddy, GRAVITY * particle.down, isShard(index));
  let kept = exp(-DRAG * seconds);
  let terminal = force / DRAG;
  particle.place += terminal * seconds + (particle.velocity - terminal) * (1 - kept) / DRAG;
  particle.velocity = mix(terminal, particle.velocity, kept);
  particle.age += seconds;
  return particle;
}

@compute @workgroup_size(WORKGROUP)
fn stepParticles(@builtin(global_invocation_id) id: vec3u) {
  var particle = particles[id.x];
  var seconds = bursts.elapsed;
  for (var index = 0u; index < bursts.count; index++) {
    let burst = bursts.list[index];
    if (throws(burst, id.x)) {
      particle = thrown(burst, id.x);
      seconds = burst.age;
    }
  }
  if (particle.age < particle.life) {
    particles[id.x] = moved(particle, id.x, seconds);
  }
}
