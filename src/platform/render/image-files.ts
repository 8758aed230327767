import { type Film, type FilmLook, openFilm } from "./films/film.ts";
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
/** A film that nobody has asked about for this long is closed. It then starts from its beginning next time. */
const FILM_IDLE_MS = 1500;

export interface ImageSource {
  /** Where to fetch an image that the config names, or null if there is nowhere. */
  pictureUrl(name: string): string | null;
  /** Told once of each file that is missing or broken. */
  onBadPicture(name: string, cause: string): void;
  /** Told how long a video lasts, each time that it is opened. */
  onVideo?(name: string, seconds: number): void;
}

/** An operator's images. Asking for one starts to load it. */
export interface ImageFiles {
  image(name: string): ImageBitmap | null;
  /** Null unless it is a file that moves. */
  film(name: string): Film | null;
  aspect(name: string): number;
}

interface ImageFile {
  image: ImageBitmap | null;
  film: Film | null;
  aspect: number;
  usedAt: number;
  /** When to try to load it; never, while it is loading or loaded. */
  loadAt: number;
  reported: boolean;
}

export function createImageFiles({ pictureUrl, onBadPicture, onVideo }: ImageSource, look: () => FilmLook): ImageFiles {
  const files = new Map<string, ImageFile>();

  function find(name: string): ImageFile {
    const now = performance.now();
    let file = files.get(name);
    if (file === undefined) {
      file = { image: null, film: null, aspect: 0, usedAt: now, loadAt: now, reported: false };
      files.set(name, file);
    }
    file.usedAt = now;
    if (now >= file.loadAt) void load(name, file);
    return file;
  }

  async function load(name: string, file: ImageFile): Promise<void> {
    file.loadAt = Number.POSITIVE_INFINITY;
    try {
      const bytes = await fetchFile(pictureUrl(name));
      file.film = await openFilm(bytes, look, (error) => fail(name, file, error));
      file.image = file.film === null ? await decodeImage(bytes) : null;
      file.aspect = file.film?.aspect ?? file.image!.width / file.image!.height;
      if (file.film?.seconds) onVideo?.(name, file.film.seconds);
      if (file.film !== null) closeWhenIdle(file, file.film, file.usedAt);
    } catch (error) {
      fail(name, file, error);
    }
    trim();
  }

  function closeFilm(file: ImageFile): void {
    file.film?.close();
    file.film = null;
    file.aspect = 0;
  }

  function closeWhenIdle(file: ImageFile, film: Film, usedAt: number): void {
    setTimeout(() => {
      if (file.film !== film) return;
      if (file.usedAt !== usedAt) return closeWhenIdle(file, film, file.usedAt);
      closeFilm(file);
      file.loadAt = 0;
    }, FILM_IDLE_MS);
  }

  function fail(name: string, file: ImageFile, error: unknown): void {
    closeFilm(file);
    file.loadAt = performance.now() + RETRY_MS;
    if (!file.reported) onBadPicture(name, causeOf(error));
    file.reported = true;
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

  return { image: (name) => find(name).image, film: (name) => find(name).film, aspect: (name) => find(name).aspect };
}

async function fetchFile(url: string | null): Promise<Blob> {
  if (url === null) throw new Error("there is no host to read it from");
  const response = await fetch(url);
  if (response.status === 404) throw new Error("the file was not found");
  // The host says in words what is wrong with a file's size or kind.
  if (response.status === 413 || response.status === 415) throw new Error(await response.text());
  if (!response.ok) throw new Error(`the file could not be read (HTTP ${response.status})`);
  return response.blob();
}

/** Decodes off the page's thread, which has coins to watch. */
async function decodeImage(bytes: Blob): Promise<ImageBitmap> {
  const whole = await createImageBitmap(bytes).catch(() => {
    throw new Error("the file is damaged, or is not a picture");
  });
  const shrink = MOST_SIDE / Math.max(whole.width, whole.height);
  if (shrink >= 1) return whole;
  const resizeWidth = Math.ceil(whole.width * shrink);
  const resizeHeight = Math.ceil(whole.height * shrink);
  return createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" }).finally(() => whole.close());
}
