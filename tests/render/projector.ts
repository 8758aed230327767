// Runs in the browser: a display that draws one file in every frame, as a slide is drawn.
import type { Config } from "../../src/config/schema.ts";
import { displaySection } from "../../src/config/sections/display.ts";
import { createDisplay } from "../../src/platform/render/display.ts";
import { beginFrame, createPainter, DEFAULT_LOOK, endFrame, enterSpace } from "../../src/ui/painter.ts";
import { image } from "../../src/ui/primitives.ts";

const heard = { faults: [] as string[], bad: {} as Record<string, string>, seconds: {} as Record<string, number> };
let file = "";
let drawn = false;

export async function open(chosen: Partial<Config["display"]>): Promise<string> {
  const settings = displaySection.parse({ quality: "low", ...chosen });
  const display = await createDisplay(document.body, settings, {
    pictureUrl: (name) => `/${name}`,
    onFault: (code) => heard.faults.push(code),
    onBadPicture: (name, cause) => Object.assign(heard.bad, { [name]: cause }),
    onVideo: (name, seconds) => Object.assign(heard.seconds, { [name]: seconds }),
  });
  const painter = createPainter(display.metrics);
  function draw(): void {
    const { width, height } = display;
    beginFrame(painter, DEFAULT_LOOK, settings, width, height, 0);
    enterSpace(painter, { x: 0, y: 0, width, height }, width, height);
    drawn = file !== "" && image(painter, file, 0, 0, width, height);
    display.draw(endFrame(painter));
    requestAnimationFrame(draw);
  }
  draw();
  return display.renderer;
}

export function show(name: string): void {
  file = name;
  drawn = false;
}

export function state() {
  return { ...heard, drawn };
}

/** Makes every frame take this much longer. */
export function slowDown(milliseconds: number): void {
  const until = performance.now() + milliseconds;
  while (performance.now() < until);
  requestAnimationFrame(() => slowDown(milliseconds));
}
