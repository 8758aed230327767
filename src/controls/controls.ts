import type { Config } from "../config/schema.ts";
import type { WiredEvent } from "../protocol/wired.ts";
import {
  configureKeys,
  createKeys,
  type Key,
  type Keys,
  nameOfKey,
  pressKey,
  rawKeys,
  readKeys,
  releaseKey,
  waitOnKeys,
} from "./keys.ts";
import { type PadSample, rawPad, readPad } from "./pad.ts";
import { readCoins } from "./pad-coins.ts";
import {
  announceLongPresses,
  configurePads,
  createPads,
  type Pads,
  samplePads,
  setWiredLevels,
  unplugWired,
} from "./pads.ts";
import { type DeviceSignal, type Diagonals, MOST_STATIONS, type RawDevice } from "./panel.ts";
import type { Stick } from "./stick.ts";
import { createStick, readStick } from "./stick.ts";
import { createTickQueue, offerMask, type TickQueue, takeMask } from "./tick-queue.ts";

/** One tick's input. Both lists are reused by the next. */
export interface Taken {
  readonly stations: number[];
  readonly signals: DeviceSignal[];
}

/** The whole input layer: samples, keys and wired edges go in, and ticks come out. Times are in milliseconds. */
export interface Controls {
  readonly pads: Pads;
  readonly keys: Keys;
  readonly signals: DeviceSignal[];
  /** By station: a player's own rule, or null for the config's. */
  readonly diagonals: (Diagonals | null)[];
  readonly sticks: readonly Stick[];
  readonly queues: readonly TickQueue[];
  readonly taken: Taken;
  /** Scratch, by station: the bits that are subject to the diagonal rule, and the rest. */
  readonly switches: number[];
  readonly others: number[];
  tick: number;
  /** When the latest press that a tick has taken was seen. */
  pressedAt: number | null;
}

function perStation<Value>(make: () => Value): Value[] {
  return Array.from({ length: MOST_STATIONS }, make);
}

export function createControls(config: Config): Controls {
  const signals: DeviceSignal[] = [];
  return {
    pads: createPads(config, signals),
    keys: createKeys(config),
    signals,
    diagonals: perStation(() => null),
    sticks: perStation(createStick),
    queues: perStation(createTickQueue),
    taken: { stations: perStation(() => 0), signals: [] },
    switches: perStation(() => 0),
    others: perStation(() => 0),
    tick: 0,
    pressedAt: null,
  };
}

export function configureControls(controls: Controls, config: Config): void {
  configurePads(controls.pads, config);
  configureKeys(controls.keys, config);
}

/** Turns the levels that we have into each station's mask, and queues it. */
function queueMasks(controls: Controls, now: number): void {
  const { pads, switches, others, sticks, queues } = controls;
  switches.fill(0);
  others.fill(0);
  for (let at = 0; at < pads.all.length; at++) readPad(pads.all[at]!, now, switches, controls.signals);
  readKeys(controls.keys, switches, others);
  for (let station = 0; station < MOST_STATIONS; station++) {
    const rule = controls.diagonals[station] ?? pads.config.controls.diagonals;
    const counted = readStick(sticks[station]!, switches[station]!, rule, queues[station]!, now);
    offerMask(queues[station]!, counted | others[station]!, now);
  }
}

export function sampleControls(
  controls: Controls,
  samples: readonly (PadSample | null | undefined)[],
  now: number,
): void {
  const { pads, signals } = controls;
  samplePads(pads, samples, controls.tick);
  for (let at = 0; at < pads.all.length; at++) {
    const pad = pads.all[at]!;
    readCoins(pad.coins, pad, now, signals);
  }
  waitOnKeys(controls.keys, now, signals);
  queueMasks(controls, now);
}

/** A key went down or up at the time `at`. Auto-repeat is ignored. */
export function moveKey(controls: Controls, key: Key, isDown: boolean, at: number): void {
  if (isDown) pressKey(controls.keys, key, at, controls.signals);
  else releaseKey(controls.keys, nameOfKey(key), at, controls.tick, controls.signals);
  queueMasks(controls, at);
}

/** For when the window loses the keyboard, and will not hear the keys come up. */
export function releaseKeys(controls: Controls, now: number): void {
  for (const { name } of [...controls.keys.held]) moveKey(controls, { code: name, key: name }, false, now);
}

export function receiveWired(controls: Controls, event: WiredEvent, now: number): void {
  if (event.type === "wired-unplugged") unplugWired(controls.pads, event.pad);
  else {
    // Edges can arrive in a bunch, so the levels that they replace are first given the time that they really had.
    const pad = controls.pads.wired[event.pad];
    if (pad) {
      pad.lead = event.at - now;
      queueMasks(controls, now);
    }
    setWiredLevels(controls.pads, event, now, controls.tick);
  }
  queueMasks(controls, now);
}

export function takeTick(controls: Controls): Taken {
  const { taken, signals, queues } = controls;
  for (let station = 0; station < MOST_STATIONS; station++) {
    const pressedAt = takeMask(queues[station]!);
    if (!Number.isNaN(pressedAt)) controls.pressedAt = pressedAt;
    taken.stations[station] = queues[station]!.taken;
  }
  announceLongPresses(controls.pads, controls.tick);
  if (taken.signals.length > 0) taken.signals.length = 0;
  if (signals.length > 0) taken.signals.push(...signals.splice(0));
  controls.tick++;
  return taken;
}

/** Each pad that has a number, in order, and then the keyboard. A tap since the tick before shows as down. */
export function rawDevicesOf({ pads, keys, tick }: Controls): RawDevice[] {
  const numbered = pads.all.flatMap((pad) => (pad.place === null ? [] : [rawPad(pad, pad.place, tick - 1)]));
  return [...numbered.sort((a, b) => a.index - b.index), rawKeys(keys, tick - 1)];
}
