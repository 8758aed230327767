import type { Config } from "../config/schema.ts";
import { MOST_PADS } from "../config/sections/controls.ts";
import type { WiredLevels } from "../protocol/wired.ts";
import { everyStation } from "./bindings.ts";
import { isJoystick, isKnownPad, usbOf } from "./layouts.ts";
import { createPad, type Pad, type PadSample, rewirePad, setLevels } from "./pad.ts";
import { rewireCoins } from "./pad-coins.ts";
import { type DeviceSignal, MOST_STATIONS } from "./panel.ts";
import { isWired } from "./wiring.ts";

const LONG_PRESS_TICKS = 3 * 60;

/** Every pad that is plugged in, and its place. */
export interface Pads {
  config: Config;
  /** By the browser's index. */
  readonly browser: (Pad | undefined)[];
  /** By place. */
  readonly wired: (Pad | undefined)[];
  /** The make of each wired pad that has ever been seen, or null if the host cannot tell it. */
  readonly wiredMakes: Map<number, string | null>;
  readonly places: Places;
  all: readonly Pad[];
  /** By station, as last announced. */
  readonly sticks: ("none" | "known" | "guessed")[];
  readonly signals: DeviceSignal[];
}

export function createPads(config: Config, signals: DeviceSignal[]): Pads {
  const sticks = new Array<"none">(MOST_STATIONS).fill("none");
  return { config, browser: [], wired: [], wiredMakes: new Map(), places: [], all: [], sticks, signals };
}

function isPresent(pad: Pad | undefined): pad is Pad {
  return pad !== undefined;
}

/** The pad that has a station's stick or, failing that, any of its switches. */
export function padOfStation({ all }: Pads, station: number): Pad | undefined {
  const serves = (pad: Pad, only?: string): boolean =>
    pad.contacts.some(
      ({ wire: { role } }) =>
        role.kind === "control" && role.station === station && (only ?? role.control) === role.control,
    );
  return all.find((pad) => serves(pad, "left")) ?? all.find((pad) => serves(pad));
}

/** Call once a tick. */
export function announceLongPresses(pads: Pads, tick: number): void {
  for (let at = 0; at < pads.all.length; at++) {
    const pad = pads.all[at]!;
    if (tick - pad.lastButtonTick === LONG_PRESS_TICKS && pad.buttons[pad.lastButton]) announceLongPress(pads, pad);
  }
}

function announceLongPress(pads: Pads, pad: Pad): void {
  const station = pads.sticks.findIndex((_, station) => padOfStation(pads, station) === pad);
  const isCoin = pad.coins.some(({ switch: it }) => it.kind === "button" && it.index === pad.lastButton);
  if (station >= 0 && !isCoin) pads.signals.push({ type: "long-press", station });
}

function announceSticks(pads: Pads): void {
  for (let station = 0; station < MOST_STATIONS; station++) {
    const pad = station < pads.config.cabinet.stations ? padOfStation(pads, station) : undefined;
    const stick = pad === undefined ? "none" : isKnownPad(pad) ? "known" : "guessed";
    if (stick === pads.sticks[station]) continue;
    pads.sticks[station] = stick;
    pads.signals.push({
      type: "stick",
      station,
      connected: stick !== "none",
      ...(stick === "guessed" && { isGuessed: true }),
    });
  }
}

function isWanted({ id, isJoystick }: Pad, { controls }: Config): boolean {
  return isJoystick || controls.pads.some(({ usb }) => usb === usbOf(id));
}

/** What is no joystick takes no number, unless the config's own numbers count it and steer around it. */
function padsToNumber(pads: readonly Pad[], config: Config): readonly Pad[] {
  const wanted = pads.filter((pad) => isWanted(pad, config));
  const numbers = everyStation(config.controls).map(({ pad }) => pad);
  const isSteeredAround = pads.every((pad, place) => wanted.includes(pad) || numbers[place] !== place + 1);
  const isCounted = numbers.some((number, station) => number !== station + 1 && number > wanted.length);
  return isSteeredAround && isCounted ? pads : wanted;
}

/** Gives each pad its place and its wiring, after a pad has come or gone or the config has changed. */
function rewire(pads: Pads): void {
  const { config, signals } = pads;
  const all = [...pads.wired, ...pads.browser].filter(isPresent);
  for (const gone of pads.all) if (!all.includes(gone)) rewireCoins(gone.coins, [], config, signals);
  pads.all = all;
  // The browser sees wired devices too. A pad of their make is left to the host, and so is every coin until we know
  // each of their makes.
  const makes = config.controls.pads.flatMap(({ wired, usb }, place) =>
    wired ? [pads.wiredMakes.get(place) ?? usb ?? null] : [],
  );
  const isOurs = ({ id }: Pad): boolean => !makes.some((make) => make !== null && make === usbOf(id));
  const browser = pads.browser.filter(isPresent);
  for (const pad of browser) pad.place = null;
  placePads(padsToNumber(browser.filter(isOurs), config), pads.places, config);
  for (const pad of browser) if (!isWanted(pad, config)) pad.place = null;
  for (const pad of all) rewirePad(pad, config, pad.index !== null && !makes.includes(null), signals);
  announceSticks(pads);
}

export function configurePads(pads: Pads, config: Config): void {
  const before = pads.config.controls.pads;
  if (JSON.stringify(before) !== JSON.stringify(config.controls.pads)) pads.places.length = 0;
  pads.config = config;
  for (const place of pads.wired.keys()) if (!isWired(config, place)) pads.wired[place] = undefined;
  rewire(pads);
}

function browserPad({ id, mapping, buttons, axes }: PadSample, index: number): Pad {
  const standard = mapping === "standard";
  return { ...createPad(id, standard, index), isJoystick: isJoystick({ id, standard, buttons, axes }) };
}

/** Takes the list that `navigator.getGamepads()` gives, holes and all. */
export function samplePads(pads: Pads, samples: readonly (PadSample | null | undefined)[], tick: number): void {
  let changed = false;
  for (let index = 0; index < samples.length || index < pads.browser.length; index++) {
    const sample = samples[index]?.connected ? samples[index] : undefined;
    if (sample?.id !== pads.browser[index]?.id) {
      pads.browser[index] = sample ? browserPad(sample, index) : undefined;
      changed = true;
    }
    if (sample && setLevels(pads.browser[index]!, sample.buttons, sample.axes, tick)) changed = true;
  }
  if (changed) rewire(pads);
}

export function setWiredLevels(
  pads: Pads,
  { pad: place, id, at, buttons, axes }: WiredLevels,
  now: number,
  tick: number,
): void {
  if (!isWired(pads.config, place)) return;
  const known = pads.wired[place];
  const pad = known?.id === id ? known : { ...createPad(id, false, null), place };
  pad.lead = at - now;
  pads.wired[place] = pad;
  // The browser's view of it may have been holding a place.
  if (pads.wiredMakes.get(place) !== usbOf(id)) pads.places.length = 0;
  pads.wiredMakes.set(place, usbOf(id));
  const pressed = buttons.map((pressed) => ({ pressed }));
  if (setLevels(pad, pressed, axes, tick) || pad !== known) rewire(pads);
}

export function unplugWired(pads: Pads, place: number): void {
  if (pads.wired[place] === undefined) return;
  pads.wired[place] = undefined;
  rewire(pads);
}

/** The pad that last had each place, plugged in or not. */
type Places = (Pad | undefined)[];

const EVERY_PLACE = Array.from({ length: MOST_PADS }, (_, place) => place);

/**
 * Numbers the browser's pads, which are in index order. Nobody moves up when a neighbour is unplugged, and one that
 * comes back has its old place; but a pad never seen before puts them all in index order, as a reboot would.
 */
function placePads(pads: readonly Pad[], places: Places, config: Config): void {
  const free = new Set(EVERY_PLACE.filter((place) => !isWired(config, place)));
  const placed = new Map<Pad, number>();
  const give = (suits: (pad: Pad, place: number) => boolean): void => {
    for (const pad of pads) {
      const place = placed.has(pad) ? undefined : [...free].find((place) => suits(pad, place));
      if (place === undefined) continue;
      placed.set(pad, place);
      free.delete(place);
    }
  };
  const isMakeFor = (pad: Pad, place: number): boolean => config.controls.pads[place]?.usb === usbOf(pad.id);
  const isKnown = (pad: Pad): boolean =>
    places.some((last) => last === pad || (last?.id === pad.id && !pads.includes(last)));
  if (!pads.every(isKnown)) places.length = 0;
  give((pad, place) => isMakeFor(pad, place) && places[place] === pad);
  give(isMakeFor);
  give((pad, place) => places[place] === pad);
  give((pad, place) => places[place]?.id === pad.id && places[place].index === pad.index);
  give((pad, place) => places[place]?.id === pad.id);
  give(() => true);
  for (const pad of pads) {
    pad.place = placed.get(pad) ?? null;
    if (pad.place !== null) places[pad.place] = pad;
  }
}
