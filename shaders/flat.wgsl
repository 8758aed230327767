// Every instance but blocks and ghosts. It shades most of the screen, so whatever can be is worked out per vertex.

// Light text has a dark edge this many texels wide, which keeps it legible on any world.
const SHADOW = 11.0;

struct Glyph {
  // In the atlas: left, top, width and height, in texels.
  texels: vec4f,
  // From the middle of its baseline to its top left corner, in texels.
  offset: vec2f,
}

@group(0) @binding(4) var<storage> glyphs: array<Glyph>;
@group(0) @binding(5) var glyphAtlas: texture_2d<f32>;
@group(0) @binding(6) var<storage> pictures: array<vec4f>;
@group(0) @binding(7) var pictureAtlas: texture_2d<f32>;

struct Fragment {
  @builtin(position) position: vec4f,
  // In pixels from the middle of the box, before it is turned; for a glyph or a picture, in its atlas.
  @location(0) point: vec2f,
  @location(1) colour: vec4f,
  // A panel: its reach less its radius, its radius, and its outline's width. A glyph: pixels to its field's range,
  // its glow and its shadow. A picture: its bounds in the atlas. An arrow: its side's normal and offset, and its base.
  @location(2) @interpolate(flat, either) shape: vec4f,
  // How fast a panel's edge fades, in a pixel.
  @location(3) @interpolate(flat, either) sharpness: f32,
  @location(4) @interpolate(flat, either) kind: u32,
}

// Parts 1 to 4 are the top, the bottom, the left and the right.
fn outwardOf(part: u32) -> vec2f {
  return select(vec2f(0, 1), vec2f(1, 0), part > 2) * select(1.0, -1.0, part % 2 == 1);
}

// A large outline is four strips, so that its empty middle is not shaded.
fn onStrip(corner: vec2f, outer: vec2f, thickness: vec2f, part: u32) -> vec2f {
  let inner = max(outer - thickness, vec2f(0));
  let outward = outwardOf(part);
  if (part > 2) {
    return vec2f(outward.x * mix(inner.x, outer.x, corner.x), inner.y * (2 * corner.y - 1));
  }
  return vec2f(outer.x * (2 * corner.x - 1), outward.y * mix(inner.y, outer.y, corner.y));
}

@vertex
fn placeFlat(@builtin(vertex_index) vertex: u32) -> Fragment {
  let quad = quads[vertex / 4];
  let instance = instances[quad / PARTS];
  let part = quad % PARTS;
  let corner = cornerOf(vertex);
  let values = instance.values;
  var reach = instance.box.zw / 2;
  var middle = instance.box.xy + reach;
  // A pixel over, for the soft edge.
  var offset = (2 * corner - 1) * (reach + 1);
  var depth = 0.0;
  var out = Fragment(vec4f(), offset, unpack4x8unorm(instance.colour), vec4f(), 1, instance.kind);

  switch (instance.kind) {
    case KIND_PANEL: {
      let radius = clamp(values.x, 0, min(reach.x, reach.y));
      let blur = max(values.z, 0);
      // An edge that falls between two pixels needs none for softening.
      let crisp = all(fract(instance.box) == vec4f(0)) && instance.angle == 0 && frame.eye.z == -frame.distance;
      let margin = ceil(blur) + f32(!crisp);
      let line = select(1e6, values.y, values.y > 0);
      offset = (2 * corner - 1) * (reach + margin);
      if (part > 0) {
        offset = onStrip(corner, reach + margin, 2 * margin + ceil(vec2f(line, max(line, radius))), part);
      }
      out.point = offset;
      out.shape = vec4f(reach - radius, radius, line);
      out.sharpness = 1 / max(1, 2 * blur);
      out.colour = mix(out.colour, unpack4x8unorm(instance.colour2), 0.5 + 0.5 * offset.y / reach.y);
    }
    case KIND_WALLS: {
      let outward = outwardOf(part);
      let rim = outward + abs(outward.yx) * (2 * corner.x - 1);
      offset = rim * (reach - corner.y * select(values.xy, values.zw, rim > vec2f(0)));
      depth = corner.y * (values.x + values.z) / (2 * WALL_LEAN);
      out.colour = mix(out.colour, unpack4x8unorm(instance.colour2), corner.y);
      out.colour.a *= 1.25 - 0.55 * dot(outward, frame.light.xy);
      // Ribs run into the depth, half of it apart, counted from the bottom left corner.
      let pitch = (values.x + values.z) / (4 * WALL_LEAN);
      out.point = vec2f(dot(abs(outward.yx), reach + rim * reach * vec2f(1, -1)) / pitch, pitch);
    }
    case KIND_GLYPH: {
      let glyph = glyphs[u32(values.x)];
      let scale = instance.box.w / GLYPH_CAPITAL;
      let glow = saturate(values.y);
      // Only a glow needs the whole of the field's margin.
      let trim = select(max(0, GLYPH_EDGE * GLYPH_RANGE - SHADOW - 1 / scale), 0, glow > 0);
      let texel = mix(vec2f(trim), glyph.texels.zw - trim, corner);
      offset = vec2f(0, reach.y) + (glyph.offset + texel) * scale;
      out.point = (glyph.texels.xy + texel) / vec2f(textureDimensions(glyphAtlas));
      out.shape = vec4f(GLYPH_RANGE * scale, glow, 0.75 * step(0.5, brightest(out.colour.rgb)), 0);
      // Glowing text is a lit tube: whiter towards its top.
      let sheen = glow * (0.27 - 0.3 * offset.y / reach.y) * brightest(out.colour.rgb);
      out.colour = vec4f(mix(out.colour.rgb, vec3f(1), sheen), out.colour.a);
    }
    case KIND_PICTURE: {
      // On whole pixels, so that a picture painted at this size is copied without blurring.
      reach = round(instance.box.zw) / 2;
      middle = round(instance.box.xy) + reach;
      let place = pictures[u32(values.x)];
      let atlas = vec2f(textureDimensions(pictureAtlas));
      offset = (2 * corner - 1) * reach * sign(place.z);
      out.point = (place.xy + corner * place.zw) / atlas;
      // Held half a texel inside, so that its neighbours in the atlas do not bleed in.
      out.shape = vec4f(place.xy + 0.5, place.xy + place.zw - 0.5) / atlas.xyxy;
    }
    default: {
      let normal = normalize(vec2f(2 * reach.y, -reach.x));
      out.shape = vec4f(normal, normal.y * reach.y, reach.y);
    }
  }
  out.position = project(behind(middle + turn(offset, instance.angle), depth), 0);
  return out;
}

@fragment
fn paintFlat(fragment: Fragment) -> @location(0) vec4f {
  let point = fragment.point;
  let shape = fragment.shape;
  let outside = abs(point) - shape.xy;
  let toPanel = length(max(outside, vec2f(0))) + min(0, max(outside.x, outside.y)) - shape.z;
  let toArrow = max(abs(point.x) * shape.x + point.y * shape.y + shape.z, point.y - shape.w);
  // Outside the outer edge, or inside an outline's inner one.
  let distance = select(max(toPanel, -toPanel - shape.w), toArrow, fragment.kind == KIND_ARROW);
  let covered = coverage(distance * fragment.sharpness);
  var paint = vec4f(covered * covered * (3 - 2 * covered));

  if (fragment.kind == KIND_WALLS) {
    paint = vec4f(0.62 + 0.38 * saturate(1.5 - abs(point.x - round(point.x)) * point.y));
  } else if (fragment.kind == KIND_GLYPH) {
    // GLYPH_EDGE on the outline, falling to 0 at the edge of the glyph's place.
    let field = textureSampleLevel(glyphAtlas, smoothly, point, 0).r;
    let near = field / GLYPH_EDGE;
    let ink = max(coverage((GLYPH_EDGE - field) * shape.x), min(0.3, 0.3 * near * near) * shape.y);
    let shadow = saturate(1 - (GLYPH_EDGE - field) * (GLYPH_RANGE / SHADOW)) * shape.z;
    paint = vec4f(vec3f(ink), mix(shadow, 1, ink));
  } else if (fragment.kind == KIND_PICTURE) {
    // The atlas is premultiplied already.
    paint = textureSampleLevel(pictureAtlas, smoothly, clamp(point, shape.xy, shape.zw), 0);
  }
  let colour = saturate(fragment.colour);
  return paint * vec4f(colour.rgb, 1) * colour.a;
}
