// Stretches the world over the screen. Its alpha is 0, which keeps it out of the bloom.

@group(0) @binding(2) var world: texture_2d<f32>;
@group(0) @binding(3) var lastWorld: texture_2d<f32>;

@fragment
fn paintBackdrop(screen: Screen) -> @location(0) vec4f {
  return vec4f(textureSampleLevel(world, smoothly, screen.uv, 0).rgb * frame.brightness, 0);
}

// The last stage's picture breaks into squares, from the middle outward, and they spin away. A still world only fades.
@fragment
fn paintChange(screen: Screen) -> @location(0) vec4f {
  let squares = 9 * frame.size / min(frame.size.x, frame.size.y);
  let grid = (screen.uv - 0.5) * squares;
  let middle = floor(grid) + 0.5;
  let luck = chances(u32(middle.x + 64) + 128 * u32(middle.y + 64));
  let moving = 1 - frame.still;
  let gone = saturate(3 * frame.change - 1.7 * length(middle) / length(squares / 2) - 0.3 * luck.x) * moving;
  let size = max(1e-3, 1 - gone * gone);
  let point = turn(grid - middle, gone * gone * (luck.y - 0.5) * 3) / size;
  let edge = max(abs(point.x), abs(point.y));

  let old = textureSampleLevel(lastWorld, smoothly, (middle + point) / squares + 0.5, 0).rgb;
  // A rim of the new stage's light, no brighter than a world may be.
  let rim = frame.lightColour * 0.4 * inverseSqrt(luminance(frame.lightColour * frame.lightColour));
  let square = mix(old, rim, saturate(5 * gone) * max(0.6 * gone, smoothstep(0.4, 0.46, edge)));
  let kept = select(coverage((edge - 0.5) * size * frame.size.y / squares.y - 0.5) * step(gone, 0.99), 1 - frame.change, moving == 0);
  let colour = mix(textureSampleLevel(world, smoothly, screen.uv, 0).rgb, square, kept);
  return vec4f(colour * frame.brightness, 0);
}
