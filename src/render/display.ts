import type { Config } from "../config/schema.ts";
import type { InstanceList, Metrics } from "../scene/instances.ts";
import { createCanvasRenderer } from "./canvas/renderer.ts";
import { createFace, loadFace } from "./face.ts";
import { createGovernor, noteFrame } from "./governor.ts";
import { createImageFiles, type ImageSource } from "./image-files.ts";
import { createPictures } from "./pictures.ts";
import { EFFECTS, QUALITIES, type Quality } from "./quality.ts";
import { causeOf, type Look, type Renderer } from "./renderer.ts";
import { createSurface, pictureSize } from "./surface.ts";

export interface DisplayHooks extends ImageSource {
  onFault(code: string, detail: string): void;
}

/** The screen, whichever back end draws on it. */
export interface Display {
  readonly metrics: Metrics;
  /** The upright picture's size in pixels, for the next list. It follows the window, the rotation and the quality. */
  readonly width: number;
  readonly height: number;
  readonly renderer: Renderer["name"];
  readonly quality: Quality;
  /** The GPU's time for a recent frame, or null where the browser does not tell. */
  readonly gpuMs: number | null;
  draw(list: InstanceList): void;
  /** Applies changed settings, from the next frame. */
  configure(settings: Config["display"]): void;
}

/** Fills the window with a canvas, from within `container`. */
export async function createDisplay(
  container: HTMLElement,
  initial: Config["display"],
  hooks: DisplayHooks,
): Promise<Display> {
  await loadFace().catch((error) => hooks.onFault("font-missing", causeOf(error)));
  const face = createFace();
  const pictures = createPictures(face, createImageFiles(hooks));
  const surface = createSurface(container, applySettings);
  const renderer = createCanvasRenderer(pictures);
  surface.show(renderer.canvas);
  const governor = createGovernor();
  const look: Look = { effects: EFFECTS.high, crt: false, monochrome: false };
  let settings = initial;

  const display = {
    metrics: { advance: face.advance, aspect: pictures.aspect },
    width: 0,
    height: 0,
    quality: "high" as Quality,
    renderer: renderer.name,
    gpuMs: null,
    draw(list: InstanceList): void {
      if (!renderer.draw(list, look) || settings.quality !== "auto") return;
      noteFrame(governor, performance.now());
      if (QUALITIES[governor.level] !== display.quality) applySettings();
    },
    configure(changed: Config["display"]): void {
      settings = changed;
      applySettings();
    },
  };

  function applySettings(): void {
    display.quality = settings.quality === "auto" ? QUALITIES[governor.level]! : settings.quality;
    look.effects = EFFECTS[display.quality];
    look.crt = settings.crt;
    look.monochrome = settings.palette === "monochrome";
    surface.rotate(settings.rotation);
    Object.assign(display, pictureSize(surface.screen(), settings.rotation, look.effects.resolution));
  }

  applySettings();
  return display;
}
