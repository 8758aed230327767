// The whole instance list in one draw. src/ui/draw-list.ts says what each field means; its kinds are the
// KIND_ constants here.

struct Instance {
  @location(0) box: vec4f,
  @location(1) colour: vec4f,
  @location(2) colour2: vec4f,
  @location(3) kind: u32,
  @location(4) angle: f32,
  // The fields a to d.
  @location(5) values: vec4f,
}

struct Glyph {
  // In the atlas: left, top, width and height, in texels.
  texels: vec4f,
  // From the middle of its baseline to its top left corner, in texels.
  offset: vec2f,
}

struct Pattern {
  strokes: array<vec4f, MOST_STROKES>,
  radius: f32,
}

@group(0) @binding(2) var<storage> glyphs: array<Glyph>;
@group(0) @binding(3) var glyphAtlas: texture_2d<f32>;
@group(0) @binding(4) var<storage> pictures: array<vec4f>;
@group(0) @binding(5) var pictureAtlas: texture_2d<f32>;
@group(0) @binding(6) var<uniform> patterns: array<Pattern, PATTERN_COUNT>;

struct Fragment {
  @builtin(position) position: vec4f,
  // In pixels from the middle of the box, before it is turned; then in an atlas, in texels.
  @location(0) point: vec4f,
  @location(1) colour: vec4f,
  @location(2) @interpolate(flat, either) reach: vec2f,
  // The fields a to d; for a picture, its place in the atlas.
  @location(3) @interpolate(flat, either) values: vec4f,
  @location(4) @interpolate(flat, either) kind: u32,
}

@vertex
fn placeInstance(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
  let corner = vec2f(f32(index & 1u), f32(index >> 1u));
  var reach = instance.box.zw / 2;
  var middle = instance.box.xy + reach;
  var values = instance.values;
  // A pixel over, for the soft edge.
  var point = (2 * corner - 1) * (reach + 1 + select(0, max(values.z, 0), instance.kind == KIND_PANEL));
  var texel = vec2f(0);

  if (instance.kind == KIND_GLYPH) {
    let glyph = glyphs[u32(values.x)];
    point = vec2f(0, reach.y) + (glyph.offset + corner * glyph.texels.zw) * instance.box.w / GLYPH_CAPITAL;
    texel = glyph.texels.xy + corner * glyph.texels.zw;
  } else if (instance.kind == KIND_PICTURE) {
    // On whole pixels, so that a picture painted at this size is copied without blurring.
    reach = round(instance.box.zw) / 2;
    middle = round(instance.box.xy) + reach;
    values = pictures[u32(values.x)];
    point = (2 * corner - 1) * reach * sign(values.z);
    texel = values.xy + corner * values.zw;
  }
  if (instance.kind == KIND_EMITTER || min(reach.x, reach.y) <= 0) {
    point = vec2f(0);
  }

  let position = frame.camera * vec4f(middle + turn(point, instance.angle), 0, 1);
  var colour = instance.colour;
  if (instance.kind == KIND_PANEL) {
    colour = mix(colour, instance.colour2, 0.5 + 0.5 * point.y / reach.y);
  }
  return Fragment(position, vec4f(point, texel), colour, reach, values, instance.kind);
}

fn panelCoverage(point: vec2f, reach: vec2f, radius: f32, line: f32, blur: f32) -> f32 {
  let distance = boxDistance(point, reach, clamp(radius, 0, min(reach.x, reach.y)));
  if (blur > 0) {
    return 1 - smoothstep(-blur, blur, distance);
  }
  return coverage(distance) - select(0, coverage(distance + line), line > 0);
}

fn arrowCoverage(point: vec2f, reach: vec2f) -> f32 {
  let side = dot(vec2f(abs(point.x), point.y + reach.y), normalize(vec2f(2 * reach.y, -reach.x)));
  return coverage(max(side, point.y - reach.y));
}

fn paintGlyph(fragment: Fragment, colour: vec3f) -> vec4f {
  let uv = fragment.point.zw / vec2f(textureDimensions(glyphAtlas));
  // GLYPH_EDGE on the outline, falling to 0 at the edge of the glyph's place.
  let field = textureSampleLevel(glyphAtlas, smoothly, uv, 0).r;
  let ink = coverage((GLYPH_EDGE - field) * GLYPH_RANGE * 2 * fragment.reach.y / GLYPH_CAPITAL);
  let glow = saturate(fragment.values.y);
  let near = saturate(field / GLYPH_EDGE);
  // Glowing text is a lit tube: whiter towards its top.
  let sheen = glow * ink * 0.7 * saturate(0.35 - 0.6 * fragment.point.y / fragment.reach.y) * brightest(colour);
  return vec4f(mix(colour, vec3f(1), sheen), mix(0.5 * glow * near * near * near, 1, ink));
}

fn paintPicture(texel: vec2f, place: vec4f) -> vec4f {
  // Held half a texel inside, so that its neighbours in the atlas do not bleed in.
  let inside = clamp(texel, place.xy + 0.5, place.xy + place.zw - 0.5);
  return textureSampleLevel(pictureAtlas, smoothly, inside / vec2f(textureDimensions(pictureAtlas)), 0);
}

@fragment
fn paintInstance(fragment: Fragment) -> @location(0) vec4f {
  let colour = saturate(fragment.colour);
  let point = fragment.point.xy;
  let reach = fragment.reach;
  let values = fragment.values;
  let pixels = min(reach.x, reach.y);
  var paint = vec4f(colour.rgb, 0);
  switch (fragment.kind) {
    case KIND_PANEL: {
      paint.a = panelCoverage(point, reach, values.x, values.y, values.z);
    }
    case KIND_BLOCK: {
      paint = paintBlock(point / reach, pixels, colour.rgb, clamp(values.x, -1, 1), u32(values.y));
    }
    case KIND_GHOST: {
      paint = paintGhost(point / reach, pixels, colour.rgb, u32(values.y));
    }
    case KIND_GLYPH: {
      paint = paintGlyph(fragment, colour.rgb);
    }
    case KIND_ARROW: {
      paint.a = arrowCoverage(point, reach);
    }
    case KIND_PICTURE: {
      // The atlas is premultiplied already.
      return paintPicture(fragment.point.zw, values) * vec4f(colour.rgb, 1) * colour.a;
    }
    default: {}
  }
  return vec4f(paint.rgb, 1) * paint.a * colour.a;
}
