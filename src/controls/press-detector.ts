import { WINDOWS_HAT } from "./layouts.ts";
import { KEYBOARD_INDEX, type RawDevice } from "./panel.ts";
import { DIRECTIONS, FULL_SCALE, hatEighth, isClosed, nameSwitch, type PadSwitch, type Switch } from "./switches.ts";

/** Closed for this long, a switch is stuck, or is a trigger that has only now reported where it rests. */
export const STUCK_TICKS = 200;
/** A spare axis may spike for a sample or two. */
const STEADY_TICKS = 3;
/** A trigger passes through the middle, but only a stick stays there. */
const CENTRED_TICKS = 10;
const CENTRE = 0.2;

/** Tells a press on an unknown encoder from the way that it rests. Switches go by their names in the config. */
export interface PressDetector {
  /** The id of the device at each index. */
  devices: Map<number, string>;
  /** Axes that have shown themselves to be hats. */
  readonly hats: Set<string>;
  closedTicks: Map<string, number>;
  /** Switches that are closed with nobody touching them, and for how long each has seemed not to be. */
  readonly resting: Map<string, { readonly switch: Switch; freeTicks: number }>;
}

export function createPressDetector(): PressDetector {
  return { devices: new Map(), hats: new Set(), closedTicks: new Map(), resting: new Map() };
}

function closedOnAxis({ hats }: PressDetector, device: RawDevice, index: number): PadSwitch[] {
  const place = { pad: device.index, index };
  const value = device.axes[index]!;
  const axis = `${device.index} ${index}`;
  if (index === WINDOWS_HAT || Math.abs(value) > FULL_SCALE) hats.add(axis);
  if (!hats.has(axis)) {
    const half: PadSwitch = { kind: "axis", ...place, sign: value < 0 ? -1 : 1 };
    return isClosed(half, device, false) ? [half] : [];
  }
  // A diagonal, like the centre, falls between the directions.
  const direction = DIRECTIONS[hatEighth(value) / 2];
  return direction ? [{ kind: "hat", ...place, direction }] : [];
}

function closedOn(detector: PressDetector, device: RawDevice): Switch[] {
  if (device.index === KEYBOARD_INDEX)
    return (device.keys ?? []).flatMap((code) => (/^[a-z\d]{1,24}$/i.test(code) ? [{ kind: "key", code }] : []));
  return [
    ...device.buttons.flatMap((down, index): Switch[] => (down ? [{ kind: "button", pad: device.index, index }] : [])),
    ...device.axes.flatMap((_, index) => closedOnAxis(detector, device, index)),
  ];
}

/** Anything else that is closed as a pad appears is the press that made the browser show it. */
function mayBeTrigger(it: Switch): boolean {
  return it.kind === "axis" && it.index > 1;
}

/** A switch that was only being held when we first looked becomes usable once it is let go. */
function freeResting({ resting, closedTicks }: PressDetector, devices: readonly RawDevice[]): void {
  for (const [name, rest] of resting) {
    const it = rest.switch;
    const value = it.kind === "axis" ? (devices.find(({ index }) => index === it.pad)?.axes[it.index] ?? 0) : 0;
    rest.freeTicks = closedTicks.has(name) || Math.abs(value) > CENTRE ? 0 : rest.freeTicks + 1;
    if (rest.freeTicks >= (it.kind === "axis" ? CENTRED_TICKS : 1)) resting.delete(name);
  }
}

/** Takes one tick's devices, and returns the switches that someone is pressing. */
export function detectPresses(detector: PressDetector, devices: readonly RawDevice[]): Switch[] {
  const closedTicks = new Map<string, number>();
  const pressed: Switch[] = [];
  const isFirstLook = detector.devices.size === 0;
  for (const device of devices) {
    const isNew = detector.devices.get(device.index) !== device.id;
    for (const it of closedOn(detector, device)) {
      const name = nameSwitch(it);
      const ticks = (detector.closedTicks.get(name) ?? 0) + 1;
      closedTicks.set(name, ticks);
      if (isFirstLook || (isNew && mayBeTrigger(it)) || ticks > STUCK_TICKS)
        detector.resting.set(name, { switch: it, freeTicks: 0 });
      const isSteady = it.kind === "button" || it.kind === "key" || ticks >= STEADY_TICKS;
      if (isSteady && !detector.resting.has(name)) pressed.push(it);
    }
  }
  detector.closedTicks = closedTicks;
  detector.devices = new Map(devices.map(({ index, id }) => [index, id]));
  freeResting(detector, devices);
  return pressed;
}
