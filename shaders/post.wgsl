// After the picture is drawn: bloom, by halving it a few times and adding the halves back up, and the CRT look.

const BLOOM_STRENGTH = 0.55;

@group(0) @binding(2) var source: texture_2d<f32>;
@group(0) @binding(3) var bloom: texture_2d<f32>;

fn tap(uv: vec2f) -> vec4f {
  return textureSampleLevel(source, smoothly, uv, 0);
}

// Four filtered taps, which between them cover sixteen texels.
fn blurred(uv: vec2f, reach: vec2f) -> vec4f {
  let across = vec2f(reach.x, -reach.y);
  return (tap(uv - reach) + tap(uv + reach) + tap(uv - across) + tap(uv + across)) / 4;
}

fn texel() -> vec2f {
  return 1 / vec2f(textureDimensions(source));
}

// Keeps what is bright, but not the world, whose alpha is 0. White gives less than a colour, so that small text stays sharp.
@fragment
fn gatherLight(screen: Screen) -> @location(0) vec4f {
  let picture = blurred(screen.uv, fwidth(screen.uv) / 4);
  let colour = picture.rgb * picture.a;
  let white = min(colour.r, min(colour.g, colour.b));
  return vec4f(colour * smoothstep(0.32, 0.9, brightest(colour)) * (1 - 0.45 * white), 1);
}

@fragment
fn shrinkLight(screen: Screen) -> @location(0) vec4f {
  return vec4f(blurred(screen.uv, texel()).rgb, 1);
}

// Blended over the next larger half. The alpha is how much the wider glow counts.
@fragment
fn spreadLight(screen: Screen) -> @location(0) vec4f {
  return vec4f(blurred(screen.uv, texel() * 0.75).rgb, 1) * 0.68;
}

// The glass is left flat: bending it would blur the squares that a player must judge.
fn throughTube(colour: vec3f, screen: Screen) -> vec3f {
  let pitch = max(2, round(frame.size.y / 360));
  // A bright line is wider than a dim one.
  let gap = 0.5 + 0.5 * cos(TAU * floor(screen.position.y) / pitch);
  let lines = 1 - gap * (0.6 - 0.22 * brightest(colour));
  let stripe = u32(screen.position.x / max(1, floor(pitch / 3))) % 3;
  let grille = 1 + frame.saturation * select(vec3f(-0.07), vec3f(0.14), vec3u(stripe) == vec3u(0, 1, 2));
  let edge = screen.uv * (1 - screen.uv);
  return colour * lines * grille * 1.16 * pow(16 * edge.x * edge.y, 0.12);
}

@fragment
fn finishPicture(screen: Screen) -> @location(0) vec4f {
  var colour = textureLoad(source, vec2u(screen.position.xy), 0).rgb;
  if (frame.bloom > 0) {
    // It falls mostly on what is dark, which keeps each block's own colour true.
    let glow = textureSampleLevel(bloom, smoothly, screen.uv, 0).rgb;
    // And it is held down where there is much of it, so that dark text on a bright plate stays dark.
    let held = glow / (1 + 1.6 * brightest(glow));
    colour += held * BLOOM_STRENGTH * (1 + 0.6 * frame.swell + 0.4 * frame.crt) * (1 - brightest(colour)) * (1 - 0.6 * brightest(colour));
  }
  if (CRT == 1) {
    colour = throughTube(colour, screen);
  }
  return vec4f(colour + dither(screen.position.yx), 1);
}
