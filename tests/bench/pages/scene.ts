// Runs in the browser: a match between two strong players, with or without its scene.

import { stepCabinet } from "../../../src/cabinet/cabinet.ts";
import type { Cabinet } from "../../../src/cabinet/state.ts";
import { createCpuPlayers } from "../../../src/games/cpu-players.ts";
import { createFont, loadFont } from "../../../src/platform/render/font.ts";
import { createScene, drawScene, noteTick, type Scene } from "../../../src/scene/scene.ts";
import { addInstance, createInstanceList, Kind } from "../../../src/ui/draw-list.ts";
import { createRig } from "../../cabinet/rig.ts";

const TICKS = 3000;
/** One frame is near the grain of the page's clock, so frames are averaged in batches of this many. */
const BATCH = 20;
const STRENGTH = 4;

const presses: number[][] = [];
const bare = createInstanceList();
let scene: Scene;
let cabinet: Cabinet;

/** Starts the match afresh. */
export function rewind(): void {
  const settings = { coins: { freePlay: true }, modes: { versus: { bestOf: 9 } } };
  cabinet = createRig(settings).playVersus().cabinet;
}

/** Has the CPU play the match once, so that its thinking is in no measurement. */
export async function record(): Promise<void> {
  await loadFont();
  scene = createScene({ advance: createFont().advance, aspect: () => 0 });
  rewind();
  const cpu = createCpuPlayers();
  const seats = [0, 1].map((seat) => ({ match: cabinet.sessions.running[0]!.match, seat, strength: STRENGTH }));
  while (presses.length < TICKS) {
    presses.push([...cpu.buttons(seats)]);
    stepCabinet(cabinet, { stations: presses.at(-1)!, cpu: [], signals: [] });
  }
}

/** Plays it, a frame a tick, filling the list with the scene, with `instances` plain squares, or not at all. */
export function play(fill: "scene" | "bare" | "nothing", instances = 0) {
  const input = { stations: presses[0]!, cpu: [], signals: [] };
  const times = new Float64Array(TICKS / BATCH);
  let drawn = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    input.stations = presses[tick]!;
    stepCabinet(cabinet, input);
    const start = performance.now();
    if (fill === "scene") {
      noteTick(scene, cabinet);
      drawn += drawScene(scene, cabinet, 1920, 1080, 0.37).count;
    } else if (fill === "bare") {
      bare.count = 0;
      for (let index = 0; index < instances; index++) addInstance(bare, Kind.block, index, tick, 44, 44, -1);
    }
    times[Math.floor(tick / BATCH)] += (performance.now() - start) / BATCH;
  }
  times.sort();
  if (scene.faults.length > 0) throw new Error(scene.faults[0]!.detail);
  const instancesAFrame = Math.round(drawn / TICKS);
  return { frames: TICKS, instancesAFrame, medianMs: times[times.length >> 1]! };
}
