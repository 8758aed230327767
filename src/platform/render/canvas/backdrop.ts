import type { InstanceList } from "../../../ui/draw-list.ts";
import { type Pen, solid } from "./sprites.ts";

/** The aurora is worked out at this size and stretched over the screen. */
const WIDTH = 64;
const HEIGHT = 36;
const GROUND = [4, 6, 20] as const;
const STARS = 70;
/** No channel is ever brighter than this, which is below the darkest block of any palette. */
const CEILING = 80;

export type DrawBackdrop = (pen: Pen, list: InstanceList, living: boolean) => void;

/** Ribbons of light and slow stars on a near-black ground: the plain cousin of shaders/backdrop.wgsl. */
export function createBackdrop(): DrawBackdrop {
  const small = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { alpha: false })!;
  const smooth = new OffscreenCanvas(6 * WIDTH, 6 * HEIGHT).getContext("2d", { alpha: false })!;
  const image = new ImageData(WIDTH, HEIGHT);
  const stars = Float32Array.from({ length: STARS * 3 }, (_, index) => Math.abs(Math.sin(index * 12.99) * 4375.85) % 1);
  /** Red, green and blue for the ground and for each of the two ribbons. */
  const inks = new Float32Array(9);

  function mixInks({ backdrop }: InstanceList): void {
    const { hue, saturation, swell } = backdrop;
    for (let channel = 0; channel < 3; channel++) {
      inks[channel] = 8 + (GROUND[channel]! - 8) * saturation;
      for (let ribbon = 0; ribbon < 2; ribbon++) {
        const wheel = 0.5 + 0.5 * Math.cos(2 * Math.PI * (hue + 0.13 * ribbon - channel / 3));
        inks[3 + 3 * ribbon + channel] =
          (0.45 + (wheel * wheel - 0.45) * saturation) * (40 - 10 * ribbon) * (1 + 0.6 * swell);
      }
    }
  }

  function paintAurora({ backdrop }: InstanceList): void {
    const time = backdrop.seconds;
    for (let column = 0; column < WIDTH; column++) {
      const x = column / WIDTH;
      const first = 0.7 + 0.14 * Math.sin(4 * x + time * 0.13) + 0.06 * Math.sin(9 * x - time * 0.19);
      const second = 0.28 + 0.16 * Math.sin(3 * x - time * 0.11 + 2) + 0.05 * Math.sin(11 * x + time * 0.17);
      for (let row = 0; row < HEIGHT; row++) {
        const near = 1 / (1 + 34 * (row / HEIGHT - first) ** 2);
        const far = 1 / (1 + 50 * (row / HEIGHT - second) ** 2);
        const at = 4 * (row * WIDTH + column);
        for (let channel = 0; channel < 3; channel++) {
          image.data[at + channel] = Math.min(
            CEILING,
            inks[channel]! + inks[3 + channel]! * near + inks[6 + channel]! * far,
          );
        }
        image.data[at + 3] = 255;
      }
    }
    small.putImageData(image, 0, 0);
  }

  function drawStars(pen: Pen, { backdrop, width, height }: InstanceList): void {
    const size = Math.ceil(height / 540);
    pen.fillStyle = solid(CEILING * 0x010101);
    for (let at = 0; at < stars.length; at += 3) {
      const depth = stars[at + 2]!;
      const risen = (stars[at + 1]! + backdrop.seconds * (0.004 + 0.008 * depth)) % 1;
      pen.globalAlpha = 0.4 + 0.6 * depth;
      pen.fillRect(Math.round(stars[at]! * width), (1 - risen) * height, size, size);
    }
  }

  return (pen, list, living) => {
    mixInks(list);
    pen.globalAlpha = 1;
    if (!living) {
      let rgb = 0;
      for (let channel = 0; channel < 3; channel++) rgb |= (inks[channel]! + 0.3 * inks[3 + channel]!) << (8 * channel);
      pen.fillStyle = solid(rgb);
      pen.fillRect(0, 0, list.width, list.height);
      return;
    }
    paintAurora(list);
    // Smoothing a whole screen is slow with no GPU, and steps this fine do not show in so soft a light.
    smooth.drawImage(small.canvas, 0, 0, smooth.canvas.width, smooth.canvas.height);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(smooth.canvas, 0, 0, list.width, list.height);
    pen.imageSmoothingEnabled = true;
    drawStars(pen, list);
  };
}
