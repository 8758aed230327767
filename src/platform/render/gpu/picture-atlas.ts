import { Field, type InstanceList, type Picture } from "../../../ui/draw-list.ts";
import { MOST_PICTURE_SIDE, type Pictures, paintedSide, willDo } from "../pictures.ts";
import { createAtlasPacker, type Place } from "./atlas-packer.ts";
import { createTarget, type Gpu } from "./gpu.ts";

/** Pictures in one frame. */
export const MOST_PICTURES = 1024;
/** The atlas starts this small, and doubles when one frame's pictures do not fit. */
const FIRST_SIDE = 512;
const NOWHERE: Place = { x: 0, y: 0, width: 0, height: 0 };

/** Every picture of a frame in one texture, so that they take no draws of their own. */
export interface PictureAtlas {
  /** Replaced when the atlas grows. */
  readonly view: GPUTextureView;
  /** The place of each of `list.pictures`. */
  readonly lookup: GPUBuffer;
  /** Makes sure of the pictures that the first `count` instances at `offsets` show. */
  need(list: InstanceList, offsets: Int32Array, count: number, monochrome: boolean): void;
}

export function createPictureAtlas(gpu: Gpu, pictures: Pictures): PictureAtlas {
  const { device } = gpu;
  const places = new Float32Array(4 * MOST_PICTURES);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const lookup = device.createBuffer({ label: "pictures", size: places.byteLength, usage });
  const painted = { text: new Map<string, Place[]>(), file: new Map<string, Place[]>() };
  const films = new Map<string, { readonly place: Place; frame: ImageBitmap | null }>();
  let side = FIRST_SIDE;
  let target = createTarget(gpu, side, side, "rgba8unorm");
  let pack = createAtlasPacker(side, side);
  /** Below 1 only while a frame has more than the largest atlas can hold. */
  let sharpness = 1;
  let paintedMonochrome = false;

  function empty(): void {
    painted.text.clear();
    painted.file.clear();
    films.clear();
    pack = createAtlasPacker(side, side);
  }

  function copy(source: OffscreenCanvas | ImageBitmap, { x, y, width, height }: Place): void {
    const destination = { texture: target.texture, origin: [x, y], premultipliedAlpha: true };
    device.queue.copyExternalImageToTexture({ source }, destination, [width, height]);
  }

  /** A film keeps one place of its own size, and each new frame is copied over the last. */
  function findFilm(name: string, frame: ImageBitmap): Place | null {
    let film = films.get(name);
    if (film?.place.width !== frame.width || film.place.height !== frame.height) {
      const place = pack(frame.width, frame.height);
      if (place === null) return null;
      film = { place, frame: null };
      films.set(name, film);
    }
    if (film.frame !== frame) copy(frame, film.place);
    film.frame = frame;
    return film.place;
  }

  /** Null if there is no room. */
  function find(picture: Picture, width: number, height: number): Place | null {
    const frame = pictures.frame(picture);
    if (frame !== null) return findFilm(picture.name, frame);
    const versions = painted[picture.source].get(picture.name);
    for (let index = 0; versions !== undefined && index < versions.length; index++) {
      const place = versions[index]!;
      if (willDo(place.width, width) && willDo(place.height, height)) return place;
    }
    if (pictures.aspect(picture) === 0) return NOWHERE;
    const place = pack(width, height);
    if (place === null) return null;
    copy(pictures.paint(picture, width, height, paintedMonochrome)!, place);
    painted[picture.source].set(picture.name, [...(versions ?? []), place]);
    return place;
  }

  function placeAll({ floats, pictures }: InstanceList, offsets: Int32Array, count: number): boolean {
    for (let nth = 0; nth < count; nth++) {
      const at = offsets[nth]!;
      const index = floats[at + Field.a]! | 0;
      const picture = pictures[index];
      const width = paintedSide(floats[at + Field.width]! * sharpness);
      const height = paintedSide(floats[at + Field.height]! * sharpness);
      const place = picture === undefined ? NOWHERE : find(picture, width, height);
      if (place === null) return false;
      places[4 * index] = place.x;
      places[4 * index + 1] = place.y;
      places[4 * index + 2] = place.width;
      places[4 * index + 3] = place.height;
    }
    return true;
  }

  function grow(): void {
    side *= 2;
    target.texture.destroy();
    target = createTarget(gpu, side, side, "rgba8unorm");
    atlas.view = target.view;
  }

  const atlas = {
    view: target.view,
    lookup,
    need(list: InstanceList, offsets: Int32Array, count: number, monochrome: boolean): void {
      if (monochrome !== paintedMonochrome) empty();
      paintedMonochrome = monochrome;
      // First drop what earlier frames left, then grow, and last of all paint smaller.
      for (let attempt = 0; !placeAll(list, offsets, count); attempt++) {
        if (attempt === 0) sharpness = 1;
        else if (side < MOST_PICTURE_SIDE) grow();
        else sharpness /= 2;
        empty();
      }
      device.queue.writeBuffer(lookup, 0, places, 0, 4 * Math.min(MOST_PICTURES, list.pictures.length));
    },
  };
  return atlas;
}
