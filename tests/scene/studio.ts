// Runs in the browser: draws a state of the catalogue on a real display.
import type { Cabinet } from "../../src/cabinet/state.ts";
import type { Config } from "../../src/config/schema.ts";
import { displaySection } from "../../src/config/sections/display.ts";
import { createDisplay, type Display } from "../../src/platform/render/display.ts";
import { createScene, drawScene } from "../../src/scene/scene.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { stage } from "./catalogue/staging.ts";

/** The frames before a picture that are drawn too, so that its particles are in the air. */
const RUN_UP_TICKS = 10;

let statesShown = 0;
let display: Display;
let settings: Partial<Config["display"]>;
const faults: string[] = [];

export async function open(chosen: Partial<Config["display"]>): Promise<string> {
  settings = { quality: "high", ...chosen };
  display = await createDisplay(document.body, displaySection.parse(settings), {
    pictureUrl: (name) => `/${name}`,
    onFault: (code, detail) => faults.push(`${code}: ${detail}`),
    onBadPicture: (name, cause) => faults.push(`${name}: ${cause}`),
  });
  return display.renderer;
}

/** Draws a state, and gives what went wrong. */
export async function show(name: string, stations: number): Promise<string[]> {
  const state = CATALOGUE[name]!;
  const overrides = { cabinet: { stations: Math.max(stations, state.stations ?? 1) }, display: settings };
  const { tick } = stage(state, createScene(display.metrics), overrides).cabinet;
  const scene = createScene(display.metrics);
  // Each state has a minute of its own, so that no particle lives on into the next.
  const start = 60 * ++statesShown;
  const draw = (cabinet: Cabinet): void => {
    const list = drawScene(scene, cabinet, display.width, display.height, 0);
    list.seconds += start;
    display.draw(list);
  };
  const { cabinet } = stage(state, scene, overrides, (now) => {
    if (now.tick > tick - RUN_UP_TICKS && now.tick < tick) draw(now);
  });
  const { logo } = cabinet.config.branding;
  for (const file of [...cabinet.config.attract.slides, ...(logo ? [logo] : [])]) {
    while (display.metrics.aspect({ source: "file", name: file }) === 0 && faults.length === 0) {
      await new Promise(requestAnimationFrame);
    }
  }
  draw(cabinet);
  return [...faults.splice(0), ...scene.faults.map(({ detail }) => detail)];
}

/** The display face's advances, in thousandths of a capital, by character. */
export function advances(characters: string): Record<string, number> {
  const width = (character: string): number => Math.round(1000 * display.metrics.advance(character.charCodeAt(0)));
  return Object.fromEntries(Array.from(characters, (character) => [character, width(character)]));
}
