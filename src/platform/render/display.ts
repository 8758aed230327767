import type { Config } from "../../config/schema.ts";
import type { InstanceList, Metrics } from "../../ui/draw-list.ts";
import { createCanvasRenderer } from "./canvas/renderer.ts";
import { createFace, loadFace } from "./face.ts";
import { createGovernor, noteFrame } from "./governor.ts";
import { openDevice } from "./gpu/device.ts";
import { createGpuRenderer } from "./gpu/renderer.ts";
import { createImageFiles, type ImageSource } from "./image-files.ts";
import { type BackEnds, createKeeper } from "./keeper.ts";
import { createPictures, type Pictures } from "./pictures.ts";
import { EFFECTS, QUALITIES, type Quality } from "./quality.ts";
import { causeOf, type Look, type Renderer } from "./renderer.ts";
import { createSurface, pictureSize } from "./surface.ts";

export interface DisplayHooks extends ImageSource {
  /** `code` is `renderer-fallback`, `gpu-lost` or `font-missing`. */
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
  /** Draws a list. Leave it as it is until the next frame, since a GPU that is behind draws it later. */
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
  const face = createFace();
  const pictures = createPictures(face, createImageFiles(hooks));
  const surface = createSurface(container, applySettings);
  const look: Look = { effects: EFFECTS.high, crt: false, monochrome: false };
  let settings = initial;
  let governor = createGovernor();
  let renderer: Renderer;

  const choose = createKeeper(backEnds(pictures), {
    onFault: hooks.onFault,
    onRenderer(next) {
      renderer = next;
      surface.show(next.canvas);
      governor = createGovernor();
      applySettings();
    },
  });

  const display = {
    metrics: { advance: face.advance, aspect: pictures.aspect },
    width: 0,
    height: 0,
    quality: "high" as Quality,
    get renderer(): Renderer["name"] {
      return renderer.name;
    },
    get gpuMs(): number | null {
      return renderer.gpuMs;
    },
    draw(list: InstanceList): void {
      if (!renderer.draw(list, look) || settings.quality !== "auto") return;
      noteFrame(governor, performance.now());
      if (QUALITIES[governor.level] !== display.quality) applySettings();
    },
    configure(changed: Config["display"]): void {
      if (changed.renderer !== settings.renderer) void choose(changed.renderer);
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

  const faceLoaded = loadFace().catch((error) => hooks.onFault("font-missing", causeOf(error)));
  await Promise.all([faceLoaded, choose(settings.renderer)]);
  return display;
}

function backEnds(pictures: Pictures): BackEnds {
  return {
    canvas: () => createCanvasRenderer(pictures),
    async webgpu(acceptSoftware, onLost) {
      const device = await openDevice(acceptSoftware);
      return createGpuRenderer(device, pictures, onLost).catch((error) => {
        device.destroy();
        throw error;
      });
    },
  };
}
