import type { InstanceList } from "../../ui/draw-list.ts";
import type { SamplingBreaks } from "../loop/sampling-breaks.ts";
import type { Effects } from "./quality.ts";

/** How a list is drawn, from the operator's settings and the quality of the moment. */
export interface Look {
  effects: Effects;
  crt: boolean;
  monochrome: boolean;
}

/** A back end. Each has its own canvas, because a canvas keeps the first kind of context that it is given. */
export interface Renderer {
  readonly name: "webgpu" | "canvas";
  readonly canvas: HTMLCanvasElement;
  /** The GPU's time for a recent frame, or null where the browser does not tell. */
  readonly gpuMs: number | null;
  /** Sizes the canvas to the list and draws it. False if it had to wait, because the GPU is behind. */
  draw(list: InstanceList, look: Look, breaks?: SamplingBreaks): boolean;
  destroy(): void;
}

/** Gives a canvas the list's size, and says whether that was a change. */
export function fitCanvas(canvas: HTMLCanvasElement, { width, height }: InstanceList): boolean {
  if (canvas.width === width && canvas.height === height) return false;
  canvas.width = width;
  canvas.height = height;
  return true;
}

/** The browser's words for what went wrong. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
