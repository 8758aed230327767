// Throws, moves and tumbles every piece of debris.

// The speed lost in a second, and the fall in its own widths a second squared.
const DRAG = 0.9;
const GRAVITY = 38.0;

@group(0) @binding(2) var<storage, read_write> cubes: array<Cube>;

fn thrown(burst: Burst, index: u32) -> Cube {
  let luck = chances(burst.seed + 2 * index) - 0.5;
  let twist = chances(burst.seed + 2 * index + 1) - 0.5;
  let size = burst.box.z;
  let speed = length(burst.values.xy);
  let across = turn(burst.values.xy, burst.angle) * (1 + 0.7 * luck.x) + 0.5 * speed * luck.yz;
  return Cube(
    vec3f(middleOf(burst), size / 2),
    size,
    vec3f(across, -speed * (0.7 + 1.2 * luck.w)),
    0,
    vec4f(0, 0, 0, 1),
    normalize(twist.xyz + 0.001) * (9 + 8 * twist.w),
    burst.values.w * (0.9 + 0.2 * twist.x),
    turn(vec2f(0, 1), burst.angle),
    burst.colour,
    burst.values.z,
  );
}

// Exact for a steady force, so a slow frame takes it as far as several quick ones would.
fn moved(before: Cube, seconds: f32) -> Cube {
  var cube = before;
  let kept = exp(-DRAG * seconds);
  let terminal = vec3f(cube.down * GRAVITY * cube.size / DRAG, 0);
  cube.place += terminal * seconds + (cube.velocity - terminal) * (1 - kept) / DRAG;
  cube.velocity = mix(terminal, cube.velocity, kept);
  let half = length(cube.spin) * seconds / 2;
  let by = vec4f(normalize(cube.spin) * sin(half), cos(half));
  let was = cube.attitude;
  cube.attitude = vec4f(by.w * was.xyz + was.w * by.xyz + cross(by.xyz, was.xyz), by.w * was.w - dot(by.xyz, was.xyz));
  cube.age += seconds;
  return cube;
}

@compute @workgroup_size(WORKGROUP)
fn stepDebris(@builtin(global_invocation_id) id: vec3u) {
  var cube = cubes[id.x];
  var seconds = bursts.elapsed;
  for (var index = 0u; index < bursts.count; index++) {
    let burst = bursts.list[index];
    if (throws(burst, id.x)) {
      cube = thrown(burst, id.x);
      seconds = burst.age;
    }
  }
  if (cube.age < cube.life) {
    cubes[id.x] = moved(cube, seconds);
  }
}
