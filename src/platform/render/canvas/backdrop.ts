import type { InstanceList } from "../../../ui/draw-list.ts";
import { STAGES } from "../../../ui/stages.ts";
import { createSprites, css, type Pen, paintSprite, RGB } from "./sprites.ts";

const HEIGHT = 256;

/** A stage's sky from top to bottom, one pixel wide. With no GPU, stretching this is far quicker than a gradient. */
const skies = createSprites((stage, monochrome) =>
  paintSprite(1, HEIGHT, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, HEIGHT);
    for (const [index, colour] of STAGES[stage]!.sky.entries()) gradient.addColorStop(index / 2, css(colour & RGB));
    if (monochrome) pen.filter = "grayscale(1)";
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 1, HEIGHT);
  }),
);

export type DrawBackdrop = (pen: Pen, list: InstanceList, monochrome: boolean) => void;

/** A still backdrop in the stage's colours. One stage fades into the next. */
export function createBackdrop(): DrawBackdrop {
  let shown = 0;
  let last = 0;
  return (pen, { backdrop, width, height }, monochrome) => {
    if (backdrop.stage !== shown) last = shown;
    shown = backdrop.stage;
    pen.imageSmoothingEnabled = false;
    pen.globalAlpha = 1;
    pen.drawImage(skies(shown, Number(monochrome)), 0, 0, width, height);
    if (backdrop.change < 1) {
      pen.globalAlpha = 1 - backdrop.change;
      pen.drawImage(skies(last, Number(monochrome)), 0, 0, width, height);
    }
    if (backdrop.brightness < 0.99) {
      pen.globalAlpha = 1 - backdrop.brightness;
      pen.fillStyle = "black";
      pen.fillRect(0, 0, width, height);
    }
    pen.imageSmoothingEnabled = true;
  };
}
