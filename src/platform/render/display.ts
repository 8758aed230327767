import type { Config } from "../../config/schema.ts";
import type { InstanceList, Metrics } from "../../ui/draw-list.ts";
import type { SamplingBreaks } from "../loop/sampling-breaks.ts";
import { createAutoQuality, noteFrame } from "./auto-quality.ts";
import { type BackEnds, createFailover } from "./backend-failover.ts";
import { createCanvasRenderer } from "./canvas/renderer.ts";
import { createFont, loadFont } from "./font.ts";
import { openDevice } from "./gpu/gpu.ts";
import { createGpuRenderer } from "./gpu/renderer.ts";
import { createImageFiles, type ImageSource } from "./image-files.ts";
import { createPictures, type Pictures } from "./pictures.ts";
import { EFFECTS, QUALITIES, type Quality } from "./quality.ts";
import { causeOf, type Look, type Renderer } from "./renderer.ts";
import { createSurface, pictureSize } from "./surface.ts";

/** A frame of about 60 ms. */
const HOPELESS_SLICES = 8;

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
  /** Draws a list. Leave it as it is until the next frame, since a GPU that is behind draws it later: then this is false. */
  draw(list: InstanceList, breaks?: SamplingBreaks): boolean;
  /** Applies changed settings, from the next frame. */
  configure(settings: Config["display"]): void;
}

/** Fills the window with a canvas, from within `container`. */
export async function createDisplay(
  container: HTMLElement,
  initial: Config["display"],
  hooks: DisplayHooks,
): Promise<Display> {
  const font = createFont();
  const files = createImageFiles(hooks, () => ({ reducedMotion: settings.reducedMotion, monochrome: look.monochrome }));
  const pictures = createPictures(font, files);
  const surface = createSurface(container, applySettings);
  const look: Look = { effects: EFFECTS.high, crt: false, monochrome: false };
  let settings = initial;
  let auto = createAutoQuality();
  let renderer: Renderer;

  const choose = createFailover(backEnds(pictures), {
    onFault: hooks.onFault,
    onRenderer(next) {
      renderer = next;
      surface.show(next.canvas);
      auto = createAutoQuality();
      applySettings();
    },
  });

  const display = {
    metrics: { advance: font.advance, aspect: pictures.aspect },
    width: 0,
    height: 0,
    quality: "high" as Quality,
    get renderer(): Renderer["name"] {
      return renderer.name;
    },
    get gpuMs(): number | null {
      return renderer.gpuMs;
    },
    draw(list: InstanceList, breaks?: SamplingBreaks): boolean {
      if (!renderer.draw(list, look, breaks)) return false;
      if (settings.quality !== "auto") return true;
      noteFrame(auto, performance.now());
      // At this pace its own rule would take half a minute to step down, with coins at risk meanwhile.
      if (renderer.name === "canvas" && breaks && breaks.slices >= HOPELESS_SLICES) auto.level = QUALITIES.length - 1;
      if (QUALITIES[auto.level] !== display.quality) applySettings();
      return true;
    },
    configure(changed: Config["display"]): void {
      if (changed.renderer !== settings.renderer) void choose(changed.renderer);
      settings = changed;
      applySettings();
    },
  };

  function applySettings(): void {
    display.quality = settings.quality === "auto" ? QUALITIES[auto.level]! : settings.quality;
    look.effects = EFFECTS[display.quality];
    look.crt = settings.crt;
    look.monochrome = settings.palette === "monochrome";
    surface.rotate(settings.rotation);
    Object.assign(display, pictureSize(surface.screen(), settings.rotation, look.effects.resolution));
  }

  const fontLoaded = loadFont().catch((error) => hooks.onFault("font-missing", causeOf(error)));
  await Promise.all([fontLoaded, choose(settings.renderer)]);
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
