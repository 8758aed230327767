// Runs in the browser: judges frames, as they are painted, by WCAG's rule for flashes.
import type { Config } from "../../src/config/schema.ts";
import type { Display } from "../../src/platform/render/display.ts";
import { createFlashWatch, SAMPLES } from "../../src/platform/render/films/flashes.ts";
import { createScene, drawScene } from "../../src/scene/scene.ts";
import { addInstance, createInstanceList, type InstanceList, Kind } from "../../src/ui/draw-list.ts";
import type { Box } from "../../src/ui/painter.ts";
import { playing } from "../scene/catalogue/play.ts";
import { dropIntoWell, gameOf, setBoard, stage } from "../scene/catalogue/staging.ts";
import { copyOf } from "../scene/copy-list.ts";
import { gpuIdle } from "./gpu-spy.ts";

const WIDTH = 160;
const HEIGHT = 90;
const SCREEN = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
/** Thirty frames a second show up to fifteen flashes. */
const TICKS_APART = 2;

/** Whether any ninth of any of the boxes flashes. */
async function flashes(display: Display, lists: InstanceList[], boxes: Box[]): Promise<boolean> {
  const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true })!;
  const samples = new OffscreenCanvas(SAMPLES, SAMPLES).getContext("2d", { willReadFrequently: true })!;
  samples.imageSmoothingQuality = "high";
  const watches = boxes.map(createFlashWatch);
  let flashed = false;
  for (const list of lists) {
    await gpuIdle();
    if (!display.draw(list)) throw new Error("A frame was put off.");
    pen.drawImage(document.querySelector("canvas")!, 0, 0);
    for (const [index, { x, y, width, height }] of boxes.entries()) {
      samples.drawImage(pen.canvas, x, y, width, height, 0, 0, SAMPLES, SAMPLES);
      if (watches[index]!(samples.getImageData(0, 0, SAMPLES, SAMPLES).data, 1000 * list.seconds)) flashed = true;
    }
  }
  return flashed;
}

/** Five flashes a second in one corner, to show that the watch can fail. */
export function watchStrobe(display: Display): Promise<boolean> {
  const list = Object.assign(createInstanceList(), { width: WIDTH, height: HEIGHT });
  const lists = Array.from({ length: 10 }, (_, frame) => {
    Object.assign(list, { count: 0, seconds: frame / 10 });
    if (frame % 2 === 0) addInstance(list, Kind.panel, 0, 0, WIDTH / 4, HEIGHT / 4, -1);
    return copyOf(list);
  });
  return flashes(display, lists, [SCREEN]);
}

export async function watchTetrises(display: Display, settings: Config["display"]) {
  const scene = createScene(display.metrics);
  const lists: InstanceList[] = [];
  let from = Number.POSITIVE_INFINITY;
  const overrides = {
    cabinet: { stations: 1 },
    display: settings,
    rules: { bag: "I", clearDelayTicks: 4, entryDelayTicks: 0 },
  };
  const rig = stage({ reach: playing }, scene, overrides, (cabinet) => {
    if (cabinet.tick >= from && cabinet.tick % TICKS_APART === 0)
      lists.push(copyOf(drawScene(scene, cabinet, WIDTH, HEIGHT, 0)));
  });
  from = rig.cabinet.tick;
  const game = Object.assign(setBoard(gameOf(rig), Array(16).fill("OOIILLSSO."), "I"), { lines: 0 });
  for (let tetris = 0; tetris < 4; tetris++) {
    game.progress = 9;
    dropIntoWell(rig).step(4);
  }
  rig.step(40);
  const stages = new Set(lists.map(({ backdrop }) => backdrop.stage)).size;
  return {
    lines: game.lines,
    stages,
    flashed: await flashes(display, lists, [SCREEN, { ...SCREEN, x: 60, width: 40 }]),
  };
}
