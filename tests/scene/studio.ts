// Runs in the browser: draws a state of the catalogue on a real display.
import type { Cabinet } from "../../src/cabinet/state.ts";
import type { Config } from "../../src/config/schema.ts";
import { displaySection } from "../../src/config/sections/display.ts";
import { LONG_AGO } from "../../src/games/common/view/effects.ts";
import { createDisplay, type Display } from "../../src/platform/render/display.ts";
import { createScene, drawScene } from "../../src/scene/scene.ts";
import { createInstanceList, Field, type InstanceList, Kind, STRIDE } from "../../src/ui/draw-list.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { stage } from "./catalogue/staging.ts";
import { copyOf } from "./copy-list.ts";
import { REEL, STRIPS, type Strip } from "./strips.ts";

/** The frames before a picture that are watched, so that its particles are in the air. */
const RUN_UP_TICKS = 30;

let statesShown = 0;
let display: Display;
let settings: Partial<Config["display"]>;
let language: string;
const faults: string[] = [];

export async function open(chosen: Partial<Config["display"]>, spoken = "en"): Promise<string> {
  language = spoken;
  document.documentElement.lang = spoken;
  settings = { quality: "high", ...chosen };
  display = await createDisplay(document.body, displaySection.parse(settings), {
    pictureUrl: (name) => `/${name}`,
    onFault: (code, detail) => faults.push(`${code}: ${detail}`),
    onBadPicture: (name, cause) => faults.push(`${name}: ${cause}`),
  });
  return display.renderer;
}

/** The frames that are ready to be drawn, each after the lists that throw its particles. */
let frames: InstanceList[][] = [];

const throws = ({ words }: InstanceList): boolean =>
  words.some((kind, at) => at % STRIDE === Field.kind && (kind === Kind.emitter || kind === Kind.debris));

/** Plays through a state, a strip or a numbered part of the reel. Gives how many frames it has, and what went wrong. */
export async function prepare(
  name: string | number,
  stations: number,
  onStage?: number,
): Promise<{ count: number; faults: string[] }> {
  const strip: Strip = typeof name === "number" ? REEL[name]! : (STRIPS[name] ?? { ...CATALOGUE[name]!, ticks: [0] });
  const overrides = { cabinet: { language, stations: Math.max(stations, strip.stations ?? 1) }, display: settings };
  const { tick: end, config } = stage(strip, createScene(display.metrics), overrides).cabinet;
  for (const file of [...config.attract.slides, ...(config.branding.logo ? [config.branding.logo] : [])]) {
    while (display.metrics.aspect({ source: "file", name: file }) === 0 && faults.length === 0) {
      await new Promise(requestAnimationFrame);
    }
  }

  const scene = createScene(display.metrics);
  const forced = onStage ?? strip.stage;
  // Each has an hour of its own, so that no particle lives on into the next.
  const start = 3600 * ++statesShown;
  let runUp: InstanceList[] = [];
  frames = [];
  const record = (cabinet: Cabinet): void => {
    const tick = cabinet.tick - end;
    if (tick < strip.ticks[0]! - RUN_UP_TICKS) return;
    if (forced !== undefined) Object.assign(scene.backdropState, { stage: forced, changedAt: LONG_AGO });
    const list = copyOf(drawScene(scene, cabinet, display.width, display.height, 0));
    list.seconds += start;
    if (strip.ticks.includes(tick)) {
      frames.push([...runUp, list]);
      runUp = [];
    } else if (throws(list)) runUp.push(list);
  };
  // The last tick waits for `reach`, which may change the cabinet after it.
  const rig = stage(strip, scene, overrides, (cabinet) => cabinet.tick !== end && record(cabinet));
  record(rig.cabinet);
  rig.step(Math.max(0, strip.ticks.at(-1)!));
  return { count: frames.length, faults: [...faults.splice(0), ...scene.faults.map(({ detail }) => detail)] };
}

/** One frame of a stage's world with nothing in front of it. */
export function prepareWorld(stage: number): void {
  const list = { ...createInstanceList(), width: display.width, height: display.height };
  Object.assign(list.backdrop, { stage, seconds: 3 });
  frames = [[list]];
}

export function show(frame: number): string[] {
  for (const list of frames[frame]!) display.draw(list);
  return faults.splice(0);
}

/** The display face's advances, in thousandths of a capital, by character. */
export function advances(characters: string): Record<string, number> {
  const width = (character: string): number => Math.round(1000 * display.metrics.advance(character.charCodeAt(0)));
  return Object.fromEntries(Array.from(characters, (character) => [character, width(character)]));
}
