import type { PictureCause } from "../../src/protocol/machine.ts";

// Judges one browser, second by second. It is alive only while frames are being shown.

/** With a restart and the start-up notice, this leaves a frozen cabinet back in play within 15 s. */
const SILENT_SECONDS = 5;
/** A cold start from a slow card takes far longer than a restart. */
const STARTING_SECONDS = 45;
/** From reaching the host to the first frame. The page waits up to 8 s of this for WebGPU. */
const FIRST_FRAME_SECONDS = 15;
/** A machine is allowed this many times what it has been seen to need. */
const MARGIN = 3;
/** A count and not a time: each follows new frames from the page, so a slow machine takes them slowly. */
const MOST_BLANK_CAPTURES = 5;

export interface PageBeat {
  /** How many frames the page has had on the screen. */
  readonly frames?: number;
  readonly renderer: string;
}

export interface LivenessOptions {
  /** Multiplies every time limit. */
  readonly patience: number;
  /** Multiplies the blank captures that are allowed. */
  readonly capturePatience: number;
  readonly lastStartSeconds: number;
  /** On a desktop, frames stop whenever the window is minimised or the screen is locked. */
  readonly framesMayStop: boolean;
  readonly hasCompositor: boolean;
}

export interface Liveness {
  /** Since the start. */
  readonly seconds: number;
  readonly hasShown: boolean;
  readonly shownSeconds: number;
  /** The page has new frames, and none has yet been seen on the compositor's screen. */
  readonly needsLook: boolean;
  connected(): void;
  heartbeat(beat: PageBeat): void;
  compositorAnswered(): void;
  looked(isBlank: boolean): void;
  /** Lets a second pass, and gives the limit that has run out, if one has. */
  second(): { cause: PictureCause; detail: string } | null;
}

export function createLiveness({
  patience,
  capturePatience,
  lastStartSeconds,
  framesMayStop,
  hasCompositor,
}: LivenessOptions): Liveness {
  const startLimit = Math.max(STARTING_SECONDS * patience, lastStartSeconds * MARGIN);
  const silentLimit = SILENT_SECONDS * patience;
  // Each is a value of `seconds`.
  let [seconds, beatAt, frameAt] = [0, 0, 0];
  let connectedAt: number | null = null;
  let shownAt: number | null = null;
  let answeredAt: number | null = null;
  let drawnAt: number | null = null;
  let [lastFrames, framesAtLook, blankCaptures] = [0, 0, 0];
  // Only the first picture is looked for: a capture in play would cost frames, and a screen test is all one colour.
  let isSeen = !hasCompositor;

  function beforePicture(): ReturnType<Liveness["second"]> {
    if (connectedAt === null) {
      if (seconds <= startLimit) return null;
      if (hasCompositor && answeredAt === null) {
        return { cause: "compositor-died", detail: `The compositor did not start within ${startLimit} s.` };
      }
      return { cause: "slow-start", detail: `The page did not start within ${startLimit} s.` };
    }
    const limit = Math.max(FIRST_FRAME_SECONDS * patience, connectedAt * MARGIN);
    if (blankCaptures >= MOST_BLANK_CAPTURES * capturePatience) {
      return { cause: "not-on-screen", detail: "The page was drawing, but the screen stayed blank." };
    }
    if (seconds - (drawnAt ?? connectedAt) <= limit) return null;
    if (drawnAt !== null) {
      return { cause: "not-on-screen", detail: `The page drew, but grim captured no picture within ${limit} s.` };
    }
    return { cause: "no-picture", detail: `The page started, but showed no frame within ${limit} s.` };
  }

  function afterPicture(): ReturnType<Liveness["second"]> {
    if (seconds - beatAt > silentLimit) {
      return { cause: "page-frozen", detail: `The page sent no heartbeat for ${silentLimit} s.` };
    }
    if (framesMayStop || seconds - frameAt <= silentLimit) return null;
    return { cause: "no-picture", detail: `The page showed no frame for ${silentLimit} s.` };
  }

  return {
    get seconds(): number {
      return seconds;
    },
    get hasShown(): boolean {
      return shownAt !== null;
    },
    get shownSeconds(): number {
      return shownAt === null ? 0 : frameAt - shownAt;
    },
    get needsLook(): boolean {
      return !isSeen && lastFrames !== framesAtLook && lastFrames > 0;
    },
    connected(): void {
      connectedAt ??= seconds;
    },
    // A page from the first release, served with --page, counts no frames and has to be taken at its word.
    heartbeat({ frames = lastFrames + 1 }): void {
      connectedAt ??= seconds;
      beatAt = seconds;
      // A page that is loaded again counts from 0, so any change is a frame.
      if (frames > 0 && frames !== lastFrames) {
        [frameAt, drawnAt] = [seconds, drawnAt ?? seconds];
        if (isSeen) shownAt ??= seconds;
      }
      lastFrames = frames;
    },
    compositorAnswered(): void {
      answeredAt = seconds;
    },
    looked(isBlank): void {
      framesAtLook = lastFrames;
      isSeen = !isBlank;
      blankCaptures = isBlank ? blankCaptures + 1 : 0;
    },
    second(): ReturnType<Liveness["second"]> {
      seconds++;
      // Behind a compositor that has hung, the browser goes on drawing as if it were seen.
      if (hasCompositor && drawnAt !== null && seconds - Math.max(answeredAt ?? 0, drawnAt) > silentLimit) {
        return { cause: "compositor-died", detail: `The compositor did not answer for ${silentLimit} s.` };
      }
      return shownAt === null ? beforePicture() : afterPicture();
    },
  };
}
