import { createCabinet, stepCabinet } from "./cabinet/cabinet.ts";
import { type CabinetView, inspectCabinet } from "./cabinet/inspect.ts";
import { isUnattended } from "./cabinet/machine.ts";
import { diagonalsOf } from "./cabinet/party/choices.ts";
import { typistIn } from "./cabinet/party/initials.ts";
import { wantsRawDevices, wantsTyping } from "./cabinet/service/service.ts";
import type { TickInput } from "./cabinet/signals.ts";
import { createSound } from "./platform/audio/sound.ts";
import { readClock } from "./platform/devices/clock.ts";
import { createCpuDevice } from "./platform/devices/cpu.ts";
import { createInputs } from "./platform/devices/inputs.ts";
import { rumbleFor } from "./platform/devices/rumble.ts";
import { openLink } from "./platform/link/open-link.ts";
import { startLoop } from "./platform/loop/loop.ts";
import type { SamplingBreaks } from "./platform/loop/sampling-breaks.ts";
import { createDisplay, type Display } from "./platform/render/display.ts";
import { createTranslationLoader } from "./platform/translations.ts";
import { createScene, drawScene, noteTick, type Scene } from "./scene/scene.ts";

declare global {
  interface Window {
    stackade: { inspect(): CabinetView & { renderer: Display["renderer"]; text: string[] } };
  }
}

const HEARTBEAT_MS = 1000;

const link = await openLink();
const { signals, welcome } = link;
const onFault = (code: string, detail: string): void => void signals.push({ type: "fault", code, detail });
const translations = createTranslationLoader(signals);
translations.load({ config: welcome.config, service: null });
const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
const loaded = await translations.loaded();
const cabinet = createCabinet(welcome, link.run, seed, readClock(), loaded);
const inputs = createInputs(cabinet.config, onFault);
link.onWired(inputs.wired);
const cpu = createCpuDevice(onFault);
const sound = createSound(cabinet.config, onFault);
const input: { -readonly [Key in keyof TickInput]: TickInput[Key] } = { stations: [], cpu: [], signals };
let configured = cabinet.config;
let language = cabinet.phrases.language;
document.documentElement.lang = language;
// The cabinet runs, and counts coins, while the GPU is still being opened.
let screen: { display: Display; scene: Scene } | null = null;

function reconfigure(): void {
  configured = cabinet.config;
  inputs.configure(configured);
  sound.configure(configured);
  screen?.display.configure(configured.display);
}

function tick(): void {
  const taken = inputs.take();
  for (let index = 0; index < taken.signals.length; index++) signals.push(taken.signals[index]!);
  if (wantsRawDevices(cabinet)) signals.push({ type: "raw-devices", devices: inputs.rawDevices() });
  input.stations = taken.stations;
  input.cpu = cpu.buttons(cabinet.cpuSeats);
  try {
    stepCabinet(cabinet, input);
  } finally {
    // Whatever went wrong, no coin is heard twice and none goes unwritten.
    signals.length = 0;
    link.send(cabinet.entries, cabinet.requests);
  }
  if (cabinet.config !== configured) reconfigure();
  for (let index = 0; index < cabinet.party.stations.length; index++) {
    inputs.setDiagonals(index, diagonalsOf(configured, cabinet.party.stations[index]!.choices));
  }
  if (cabinet.service === null) inputs.setTyping(typistIn(cabinet.party) !== null, true);
  else inputs.setTyping(wantsTyping(cabinet));
  translations.load(cabinet);
  // The browser chooses the forms of kanji by it.
  if (language !== cabinet.phrases.language) document.documentElement.lang = language = cabinet.phrases.language;
  rumbleFor(cabinet.events, inputs);
  if (screen === null) return;
  noteTick(screen.scene, cabinet);
  // Not sooner, since opening the sound card would hold up the first frame.
  sound.play(cabinet.events, cabinet.music);
}

function draw(tickFraction: number, breaks?: SamplingBreaks): boolean {
  if (screen === null) return false;
  const { display, scene } = screen;
  scene.beat = sound.beat(tickFraction);
  const list = drawScene(scene, cabinet, display.width, display.height, tickFraction);
  while (scene.faults.length > 0) signals.push({ type: "fault", ...scene.faults.pop()! });
  return display.draw(list, breaks);
}

const loop = startLoop({
  sample: inputs.sample,
  pressedAt: inputs.pressedAt,
  tick,
  draw,
  stall: () => signals.push({ type: "stall" }),
  fault: (error) => onFault("page-error", String(error)),
});
window.addEventListener("error", ({ message }) => onFault("page-error", message));
window.addEventListener("unhandledrejection", ({ reason }) => onFault("page-error", String(reason)));

const display = await createDisplay(document.body, cabinet.config.display, {
  pictureUrl: link.pictureUrl,
  onFault,
  onBadPicture: (name, cause) => signals.push({ type: "bad-picture", name, cause }),
  onVideo: (name, seconds) => signals.push({ type: "video-length", name, seconds }),
});
const scene = createScene(display.metrics);
screen = { display, scene };
display.configure(cabinet.config.display);
draw(0);

function beat(): void {
  const { renderer, quality, gpuMs } = display;
  signals.push({ type: "clock", clock: readClock() });
  signals.push({ type: "performance", performance: { ...loop.stats, renderer, quality, gpuMs } });
  const state = { isIdle: isUnattended(cabinet), isAsleep: cabinet.hours.isAsleep };
  link.heartbeat({ tick: cabinet.tick, frameMs: loop.stats.frameMs, renderer, frames: loop.framesShown, ...state });
}

beat();
setInterval(beat, HEARTBEAT_MS);

window.stackade = Object.freeze({
  inspect: () => ({ renderer: display.renderer, ...inspectCabinet(cabinet), text: [...scene.text] }),
});
