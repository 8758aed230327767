import type { Config } from "../../config/schema.ts";
import { Panel } from "../../controls/panel.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chime } from "../outputs.ts";
import type { Cabinet, Screen, Station } from "../state.ts";
import { defaultChoices } from "./choices.ts";

const DIRECTIONS = Panel.left | Panel.right | Panel.up | Panel.down;
const REPEAT_DELAY = 20;
const REPEAT_EVERY = 5;
const WARNING_SECONDS = 3;

export function createStation(index: number, config: Config): Station {
  return {
    index,
    screen: { name: "attract" },
    since: 0,
    held: 0,
    pressed: 0,
    repeated: 0,
    heldTicks: 0,
    hasStick: false,
    choices: defaultChoices(config),
    reserved: 0,
    lobby: null,
    streak: 0,
    initials: "",
    knowsTower: false,
    refusedAt: -Infinity,
  };
}

export function readPanel(station: Station, held: number): void {
  station.heldTicks = (held ^ station.held) & DIRECTIONS ? 0 : station.heldTicks + 1;
  station.pressed = held & ~station.held;
  station.held = held;
  const repeats = station.heldTicks >= REPEAT_DELAY && station.heldTicks % REPEAT_EVERY === 0;
  station.repeated = station.pressed | (repeats ? held & DIRECTIONS : 0);
}

/** -1, 0 or 1: which way a mask of `Panel` points, sideways or downward. */
export function across(buttons: number): number {
  return (buttons & Panel.right ? 1 : 0) - (buttons & Panel.left ? 1 : 0);
}

export function downward(buttons: number): number {
  return (buttons & Panel.down ? 1 : 0) - (buttons & Panel.up ? 1 : 0);
}

/** A place in a list of `length`, moved by `step` and round its ends. */
export function cycle(place: number, step: number, length: number): number {
  return (((place + step) % length) + length) % length;
}

/** Changes screen. The press that did it is used up, so that it does not act on the new screen too. */
export function show(cabinet: Cabinet, station: Station, screen: Screen): void {
  station.screen = screen;
  station.since = cabinet.tick;
  station.pressed = 0;
  station.repeated = 0;
}

/** Back to attract, forgetting the player. Credits set aside go back to the wallet. */
export function goIdle(cabinet: Cabinet, station: Station): void {
  station.choices = defaultChoices(cabinet.config);
  station.reserved = 0;
  station.lobby = null;
  station.streak = 0;
  station.initials = "";
  station.knowsTower = false;
  show(cabinet, station, { name: "attract" });
}

/** Counts a screen's timer down, with a tick in its last seconds, and says whether it has run out. */
export function runTimer(cabinet: Cabinet, station: Station, screen: { ticksLeft: number }): boolean {
  const left = --screen.ticksLeft;
  if (left > 0 && left <= WARNING_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND === 0) {
    chime(cabinet, "timer", station.index);
  }
  return left <= 0;
}
