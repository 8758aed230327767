// Turns one film's frames into bitmaps, off the page's thread, which has coins to watch. Null means that it flashes.
import { createFlashWatch, SAMPLES } from "./flashes.ts";

export interface FrameOrder {
  readonly frame: VideoFrame;
  readonly monochrome: boolean;
}

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d")!;
const samples = new OffscreenCanvas(SAMPLES, SAMPLES).getContext("2d")!;
const flashes = createFlashWatch();

self.addEventListener("message", ({ data: { frame, monochrome } }: MessageEvent<FrameOrder>) => {
  if (canvas.width !== frame.displayWidth) canvas.width = frame.displayWidth;
  if (canvas.height !== frame.displayHeight) canvas.height = frame.displayHeight;
  pen.filter = monochrome ? "grayscale(1)" : "none";
  pen.drawImage(frame, 0, 0, canvas.width, canvas.height);
  frame.close();
  const bitmap = canvas.transferToImageBitmap();
  samples.clearRect(0, 0, SAMPLES, SAMPLES);
  samples.drawImage(bitmap, 0, 0, SAMPLES, SAMPLES);
  if (flashes(samples.getImageData(0, 0, SAMPLES, SAMPLES).data, performance.now())) self.postMessage(null);
  else self.postMessage(bitmap, { transfer: [bitmap] });
});
