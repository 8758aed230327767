// Runs in the browser: a display, and the means for a test to draw on it.
import type { Config } from "../../src/config/schema.ts";
import { displaySection } from "../../src/config/sections/display.ts";
import { createDisplay, type Display } from "../../src/platform/render/display.ts";
import { type Backdrop, createInstanceList } from "../../src/ui/draw-list.ts";
import { beginFrame, createPainter, DEFAULT_LOOK, endFrame, enterSpace, type Painter } from "../../src/ui/painter.ts";
import { STAGES, tintedTheme } from "../../src/ui/stages.ts";
import * as watch from "./flash-watch.ts";
import { gpuIdle } from "./gpu-spy.ts";
import { SHEETS, type Sheet } from "./sheets.ts";

export { causeGpuError, gpuCounts, loseDevice } from "./gpu-spy.ts";

export type Settings = Config["display"];

const AT_REST = createInstanceList().backdrop;

let display: Display;
let painter: Painter;
let settings: Settings;
/** Black unless a test asks for it, so that none of its colours is taken for a shape's. */
let world: Partial<Backdrop> = { brightness: 0 };
const faults: [code: string, detail: string][] = [];
const badPictures: [name: string, cause: string][] = [];

export async function open(chosen: Partial<Settings>): Promise<void> {
  settings = displaySection.parse({ quality: "medium", ...chosen });
  display = await createDisplay(document.body, settings, {
    pictureUrl: (name) => `/${encodeURIComponent(name)}`,
    onFault: (code, detail) => faults.push([code, detail]),
    onBadPicture: (name, cause) => badPictures.push([name, cause]),
  });
  painter = createPainter(display.metrics);
}

/** Settings that are left out go back to their defaults, but for the renderer. */
export function configure(changed: Partial<Settings>): void {
  settings = displaySection.parse({ renderer: settings.renderer, quality: "medium", ...changed });
  display.configure(settings);
}

/** What is left out is at rest, on the first stage. */
export function setWorld(changed: Partial<Backdrop>): void {
  world = changed;
}

/** Draws a sheet at each tick from `first` to `last`, with no pause between them. */
export function draw(sheet: Sheet, first = 0, last = first): void {
  for (let tick = first; tick <= last; tick++) {
    const { width, height } = display;
    const theme = tintedTheme(DEFAULT_LOOK.theme, STAGES[world.stage ?? 0]!.tint);
    beginFrame(painter, { ...DEFAULT_LOOK, theme }, settings, width, height, tick);
    Object.assign(painter.list.backdrop, { ...AT_REST, seconds: tick / 60, ...world });
    enterSpace(painter, { x: 0, y: 0, width, height }, width > height ? 320 : 240, width > height ? 240 : 320);
    SHEETS[sheet](painter);
    display.draw(endFrame(painter));
  }
}

/** The same, but lets the GPU finish each. */
export async function drawEach(sheet: Sheet, first: number, last: number): Promise<void> {
  for (let tick = first; tick <= last; tick++) {
    draw(sheet, tick);
    await gpuIdle();
  }
}

/** Draws frames that, by the page's clock, are 50 ms apart. */
export function drawLate(frames: number): void {
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    performance.now = () => start + 50 * frame;
    draw("empty");
  }
}

export const watchStrobe = (): Promise<boolean> => watch.watchStrobe(display);
export const watchTetrises = () => watch.watchTetrises(display, settings);

export function state() {
  const { renderer, width, height, quality, gpuMs } = display;
  return { renderer, width, height, quality, gpuMs, faults, badPictures };
}

export function advances(characters: string): number[] {
  return Array.from(characters, (character) => display.metrics.advance(character.codePointAt(0)!));
}

export function fileAspect(name: string): number {
  return display.metrics.aspect({ source: "file", name });
}
