import { execFile } from "node:child_process";

// Looks at what a Wayland compositor is showing. The page cannot tell: if Xwayland's first frame reaches cage before
// cage has paired it with its window, the window is never shown, and the browser draws on unseen.

/** An 8K screen is 100 MB. */
const MOST_BYTES = 128 * 2 ** 20;
const PIXEL_BYTES = 3;

/** Whether the compositor shows one flat colour, or has no screen. It rejects if `grim` is missing, or fails otherwise. */
export function isScreenBlank(env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const options = { env, signal, encoding: "buffer", maxBuffer: MOST_BYTES } as const;
    execFile("grim", ["-t", "ppm", "-"], options, (error, picture, complaint) => {
      if (complaint.includes("no wl_output")) return resolve(true);
      if (error) return reject(error);
      const header = /^P6\s+\d+\s+\d+\s+255\s/.exec(picture.toString("latin1", 0, 32));
      if (header === null) return reject(new Error("grim gave no picture."));
      const pixels = picture.subarray(header[0].length);
      // Each pixel is the same as the one before.
      resolve(pixels.subarray(PIXEL_BYTES).equals(pixels.subarray(0, -PIXEL_BYTES)));
    });
  });
}
