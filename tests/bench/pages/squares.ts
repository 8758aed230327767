// Stackade's display, with its list filled afresh in each frame as a scene fills it.
import { displaySection } from "../../../src/config/sections/display.ts";
import { createDisplay } from "../../../src/platform/render/display.ts";
import type { Quality } from "../../../src/platform/render/quality.ts";
import { addInstance, createInstanceList, Kind } from "../../../src/ui/draw-list.ts";
import { colourOf, SQUARE, squaresPage, xOf, yOf } from "./harness.ts";

export const { start, time } = squaresPage(async (count, quality: Quality, kind: "panel" | "block") => {
  const display = await createDisplay(document.body, displaySection.parse({ renderer: "webgpu", quality }), {
    pictureUrl: () => null,
    onFault: console.error,
    onBadPicture: console.error,
  });
  const list = createInstanceList();
  const instanceKind = Kind[kind];
  list.width = display.width;
  list.height = display.height;
  return (tick) => {
    list.count = 0;
    list.seconds = list.backdrop.seconds = tick / 60;
    for (let index = 0; index < count; index++) {
      addInstance(
        list,
        instanceKind,
        xOf(index, tick),
        yOf(index, tick),
        SQUARE,
        SQUARE,
        colourOf(index) | (255 << 24),
      );
    }
    display.draw(list);
  };
});
