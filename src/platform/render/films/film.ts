import type { FrameOrder } from "./film-worker.ts";
import { openReel } from "./reel.ts";

/** A large film is given up once it has made the page this late so many times, since coins could be missed. */
const LATE_MS = 100;
const MOST_LATE_FRAMES = 5;
const LARGE_PIXELS = 640 * 480;

export interface FilmLook {
  /** Holds a film at the frame that it has. */
  readonly reducedMotion: boolean;
  readonly monochrome: boolean;
}

/** A video, or a GIF or WebP that moves. It waits at its first frame until it is drawn, and has no sound. */
export interface Film {
  readonly aspect: number;
  /** 0 if it is not known. */
  readonly seconds: number;
  /** The latest frame, good until the page's next task. Asking for it moves the film on. */
  frame(): ImageBitmap;
  close(): void;
}

/** Null for a file that does not move. `onError` is told if it fails after it has opened. */
export async function openFilm(
  file: Blob,
  look: () => FilmLook,
  onError: (error: unknown) => void,
): Promise<Film | null> {
  const reel = await openReel(file);
  if (reel === null) return null;
  const worker = new Worker(new URL("./film-worker.ts", import.meta.url), { type: "module" });
  let latest: ImageBitmap | undefined;
  let busy = false;
  let closed = false;
  let drawnAt = Number.POSITIVE_INFINITY;
  let lateFrames = 0;

  async function advance(): Promise<void> {
    busy = true;
    const frame = await reel!.next();
    if (frame !== null && !closed) {
      worker.postMessage({ frame, monochrome: look().monochrome } satisfies FrameOrder, [frame]);
      const bitmap = await new Promise<ImageBitmap | null>((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("its frames could not be drawn"));
      });
      if (bitmap === null) throw new Error("it flashes more than three times a second, which can cause seizures");
      latest?.close();
      latest = bitmap;
    } else frame?.close();
    busy = false;
  }

  function isTooMuch(): boolean {
    const now = performance.now();
    if (now - drawnAt > LATE_MS) lateFrames++;
    drawnAt = now;
    return lateFrames >= MOST_LATE_FRAMES && latest!.width * latest!.height > LARGE_PIXELS;
  }

  function close(): void {
    closed = true;
    worker.terminate();
    reel!.close();
    latest?.close();
  }

  await advance().catch((error) => {
    close();
    throw error;
  });
  return {
    aspect: latest!.width / latest!.height,
    seconds: reel.seconds,
    frame() {
      if (look().reducedMotion) return latest!;
      const report = (error: unknown): unknown => closed || onError(error);
      // Not at once, because the frame that is being drawn still needs the bitmap.
      if (isTooMuch())
        queueMicrotask(() => report(new Error("this computer cannot keep up with it. Save it at a smaller size")));
      else if (!busy) advance().catch(report);
      return latest!;
    },
    close,
  };
}
