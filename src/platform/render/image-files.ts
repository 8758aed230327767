import { causeOf } from "./renderer.ts";

/** Larger images are scaled down as they load. */
const MOST_SIDE = 3840;
/** Decoded images are let go, least lately used first, beyond this many pixels: four of 4K. */
const MOST_PIXELS = 4 * 3840 * 2160;
const MOST_NAMES = 256;
/** A file may only seem to be missing, while the host restarts. */
const RETRY_MS = 30_000;
/** An image that was drawn this lately is on the screen, and is kept whatever the limit. */
const IN_USE_MS = 1000;

export interface ImageSource {
  /** Where to fetch an image that the config names, or null if there is nowhere. */
  pictureUrl(name: string): string | null;
  /** Told once of each file that is missing or broken. */
  onBadPicture(name: string, cause: string): void;
}

/** An operator's images. Asking for one starts to load it. */
export interface ImageFiles {
  image(name: string): ImageBitmap | null;
  aspect(name: string): number;
}

interface ImageFile {
  image: ImageBitmap | null;
  aspect: number;
  usedAt: number;
  /** When to try to load it; never, while it is loading or loaded. */
  loadAt: number;
  reported: boolean;
}

export function createImageFiles({ pictureUrl, onBadPicture }: ImageSource): ImageFiles {
  const files = new Map<string, ImageFile>();

  function find(name: string): ImageFile {
    const now = performance.now();
    let file = files.get(name);
    if (file === undefined) {
      file = { image: null, aspect: 0, usedAt: now, loadAt: now, reported: false };
      files.set(name, file);
    }
    file.usedAt = now;
    if (now >= file.loadAt) void load(name, file);
    return file;
  }

  async function load(name: string, file: ImageFile): Promise<void> {
    file.loadAt = Number.POSITIVE_INFINITY;
    try {
      file.image = await fetchImage(pictureUrl(name));
      file.aspect = file.image.width / file.image.height;
    } catch (error) {
      file.loadAt = performance.now() + RETRY_MS;
      if (!file.reported) onBadPicture(name, causeOf(error));
      file.reported = true;
    }
    trim();
  }

  function trim(): void {
    const latestFirst = [...files].sort(([, a], [, b]) => b.usedAt - a.usedAt);
    let pixels = 0;
    for (const [index, [name, { image, usedAt }]] of latestFirst.entries()) {
      pixels += image === null ? 0 : image.width * image.height;
      const overLimit = index >= MOST_NAMES || (image !== null && pixels > MOST_PIXELS);
      if (!overLimit || performance.now() - usedAt < IN_USE_MS) continue;
      image?.close();
      files.delete(name);
    }
  }

  return { image: (name) => find(name).image, aspect: (name) => find(name).aspect };
}

/** Decodes off the page's thread, which has coins to watch. */
async function fetchImage(url: string | null): Promise<ImageBitmap> {
  if (url === null) throw new Error("there is no host to read it from");
  const response = await fetch(url);
  if (response.status === 404) throw new Error("the file was not found");
  if (!response.ok) throw new Error(`the file could not be read (HTTP ${response.status})`);
  const whole = await createImageBitmap(await response.blob()).catch(() => {
    throw new Error("the file is damaged, or is not a PNG or JPEG image");
  });
  const shrink = MOST_SIDE / Math.max(whole.width, whole.height);
  if (shrink >= 1) return whole;
  const resizeWidth = Math.ceil(whole.width * shrink);
  const resizeHeight = Math.ceil(whole.height * shrink);
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" }).finally(() => whole.close());
}
