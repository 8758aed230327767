import type { InstanceList } from "../../../ui/draw-list.ts";
import { STAGES } from "../../../ui/stages.ts";
import { css, type Pen, paintSprite, RGB } from "./sprites.ts";

/** Photographs of each stage's shader, which `npm run pictures` takes. */
const STILLS = import.meta.glob<string>("./worlds/*.webp", { query: "?url", import: "default", eager: true });

export interface Backdrop {
  /** Settles when every still has loaded or failed. Until then, and for a stage that has none, its sky stands in. */
  readonly loaded: Promise<unknown>;
  draw(pen: Pen, list: InstanceList, monochrome: boolean): void;
}

interface Sheet {
  readonly sprite: ImageBitmap;
  readonly stage: number;
  readonly still: ImageBitmap | undefined;
  readonly monochrome: boolean;
}

/** A still picture of the stage. One stage fades into the next. */
export function createBackdrop(): Backdrop {
  const stills: ImageBitmap[] = [];
  const loading = STAGES.map(async ({ id }, stage) => {
    const url = STILLS[`./worlds/${id}.webp`];
    if (url !== undefined) stills[stage] = await createImageBitmap(await (await fetch(url)).blob());
  });
  let shown: Sheet | undefined;
  let last: Sheet | undefined;

  /** Scaled once, since with no GPU only a plain copy is quick enough for every frame. */
  function sheetFor({ backdrop: { stage }, width, height }: InstanceList, monochrome: boolean): Sheet {
    const still = stills[stage];
    const fits = shown?.sprite.width === width && shown.sprite.height === height;
    if (fits && shown!.stage === stage && shown!.still === still && shown!.monochrome === monochrome) return shown!;
    if (shown?.stage !== stage) [last, shown] = [shown, last];
    shown?.sprite.close();
    shown = { sprite: paintWorld(stage, still, width, height, monochrome), stage, still, monochrome };
    return shown;
  }

  return {
    loaded: Promise.allSettled(loading),
    draw(pen, list, monochrome) {
      const { change, brightness } = list.backdrop;
      pen.globalAlpha = 1;
      pen.drawImage(sheetFor(list, monochrome).sprite, 0, 0);
      if (change < 1 && last?.monochrome === monochrome) {
        pen.globalAlpha = 1 - change;
        pen.drawImage(last.sprite, 0, 0, list.width, list.height);
      }
      if (brightness < 0.99) {
        pen.globalAlpha = 1 - brightness;
        pen.fillStyle = "black";
        pen.fillRect(0, 0, list.width, list.height);
      }
    },
  };
}

function paintWorld(
  stage: number,
  still: ImageBitmap | undefined,
  width: number,
  height: number,
  monochrome: boolean,
): ImageBitmap {
  return paintSprite(width, height, (pen) => {
    if (monochrome) pen.filter = "grayscale(1)";
    if (still !== undefined) {
      const scale = Math.max(width / still.width, height / still.height);
      pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
      pen.drawImage(still, -still.width / 2, -still.height / 2);
      return;
    }
    const gradient = pen.createLinearGradient(0, 0, 0, height);
    for (const [index, colour] of STAGES[stage]!.sky.entries()) gradient.addColorStop(index / 2, css(colour & RGB));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, width, height);
  });
}
