import { MOST_FILM_SIDE } from "../../../protocol/slides.ts";

/** Browsers show a GIF's frame of 10 ms or less for 100 ms, and files are made to suit. */
const SHORTEST_FRAME_MS = 11;
const DEFAULT_FRAME_MS = 100;
const OPENING_MS = 20_000;
const UNPLAYABLE = "the video is damaged, or in a form that cannot be played. Save it as H.264 in MP4, or VP9 in WebM";

/** The frames of a file that moves, round and round. */
export interface Reel {
  /** How long it lasts, or 0 if that is not known. */
  readonly seconds: number;
  /** The frame for now, which the caller closes, or null if the last one still stands. */
  next(): Promise<VideoFrame | null>;
  close(): void;
}

function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MOST_FILM_SIDE)
    throw new Error(
      `it is ${width} by ${height}, and a slide that moves may be ${MOST_FILM_SIDE} pixels a side at most`,
    );
}

async function openVideo(file: Blob): Promise<Reel> {
  const video = Object.assign(document.createElement("video"), { muted: true, loop: true, preload: "auto" });
  const url = URL.createObjectURL(file);
  let fresh = true;
  let given = false;
  const noteFrame = (): void => {
    fresh = true;
    video.requestVideoFrameCallback(noteFrame);
  };
  const close = (): void => {
    video.removeAttribute("src");
    video.load();
    URL.revokeObjectURL(url);
  };
  try {
    await new Promise((resolve, reject) => {
      video.onerror = () => reject(new Error(UNPLAYABLE));
      // With sound that it can play and a picture that it cannot, it loads and has no size.
      video.onloadeddata = () => video.videoWidth === 0 && reject(new Error(UNPLAYABLE));
      video.requestVideoFrameCallback(resolve);
      setTimeout(() => reject(new Error(UNPLAYABLE)), OPENING_MS);
      video.src = url;
    });
    checkSize(video.videoWidth, video.videoHeight);
  } catch (error) {
    close();
    throw error;
  }
  noteFrame();
  return {
    seconds: Number.isFinite(video.duration) ? video.duration : 0,
    async next() {
      if (video.error !== null) throw new Error(UNPLAYABLE);
      // It waits at its first frame until a second is asked for.
      if (given && video.paused) await video.play();
      if (!fresh || (given && video.readyState < video.HAVE_CURRENT_DATA)) return null;
      [fresh, given] = [false, true];
      return new VideoFrame(video);
    },
    close,
  };
}

async function openAnimation(file: Blob): Promise<Reel | null> {
  if (typeof ImageDecoder === "undefined") return null;
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: file.type });
  // A damaged file goes on as a still, which says what is wrong with it.
  const count = await decoder.tracks.ready.then(
    () => decoder.tracks.selectedTrack?.frameCount ?? 0,
    () => 0,
  );
  if (count < 2) {
    decoder.close();
    return null;
  }
  let shown = 0;
  let dueAt = 0;
  let frameMs = 0;
  return {
    seconds: 0,
    async next() {
      const now = performance.now();
      // The first frame's time begins when it is first shown.
      if (shown === 1 && dueAt === 0) dueAt = now + frameMs;
      if (now < dueAt) return null;
      const { image } = await decoder.decode({ frameIndex: shown % count }).catch(() => {
        throw new Error("the file is damaged");
      });
      const written = (image.duration ?? 0) / 1000;
      frameMs = written < SHORTEST_FRAME_MS ? DEFAULT_FRAME_MS : written;
      if (shown++ > 0) dueAt = Math.max(dueAt + frameMs, now);
      try {
        checkSize(image.displayWidth, image.displayHeight);
      } catch (error) {
        image.close();
        throw error;
      }
      return image;
    },
    close: () => decoder.close(),
  };
}

/** Null for a file that does not move. */
export async function openReel(file: Blob): Promise<Reel | null> {
  if (file.type.startsWith("video/")) return openVideo(file);
  return file.type === "image/gif" || file.type === "image/webp" ? openAnimation(file) : null;
}
