import * as z from "zod";
import { choice, each, flag, section } from "../../games/common/setting-fields.ts";
import { MOST_SLOTS } from "./coins.ts";

export const MOST_PADS = 8;
export const MOST_BUTTONS = 64;
export const MOST_AXES = 16;

/** What a station's panel has: a stick, three buttons and Start. */
export const CONTROLS = ["up", "down", "left", "right", "ccw", "cw", "hold", "start"] as const;
export type Control = (typeof CONTROLS)[number];

export const DIAGONALS = ["keep", "sideways", "both"] as const;

const KEYBOARDS = ["guideline", "mame", "phone", "remote"] as const;

const MEANINGS: Record<Control, string> = {
  up: "The stick's up: hard drop.",
  down: "The stick's down: soft drop.",
  left: "The stick's left.",
  right: "The stick's right.",
  ccw: "Button A: rotates counter-clockwise, and confirms in menus.",
  cw: "Button B: rotates clockwise, and goes back in menus.",
  hold: "Button X: holds.",
  start: "Start, which also pauses.",
};

const BUTTON = "button +(6[0-3]|[1-5]?[0-9])";
const AXIS = "axis +(1[0-5]|[0-9]) *[+-]";
const HAT = "hat +(1[0-5]|[0-9]) +(up|down|left|right)";
const SWITCH = `((pad +[1-8] +)?(${BUTTON}|${AXIS}|${HAT})|key +[A-Za-z0-9]{1,24})`;

const binding = z
  .string()
  .max(200)
  .regex(
    new RegExp(`^(auto|none|${SWITCH}( *, *${SWITCH})*)$`),
    'must be "auto", "none", or switches with commas between, such as "button 3" (0 to 63), "axis 1-" (0 to 15), ' +
      '"hat 9 up", "pad 2 button 8" (pad 1 to 8) or a key by one word, such as "key C", "key Ctrl" or "key Slash"',
  )
  .default("auto");

const station = z.strictObject({
  pad: z.int().min(1).max(MOST_PADS).optional().describe("The pad that it reads. Its own number, if absent."),
  ...each(CONTROLS, (control) => binding.describe(MEANINGS[control])),
});

const pad = z.strictObject({
  usb: z
    .string()
    .regex(/^[0-9a-f]{4}:[0-9a-f]{4}$/, 'must be a vendor and a product number, such as "0079:0006"')
    .optional()
    .describe("The make of encoder that takes this number whenever it is plugged in."),
  wired: z
    .string()
    .max(260)
    .regex(/^\/[^\0]+$/, 'must be the whole path of a joystick device, such as "/dev/input/by-path/...-joystick"')
    .optional()
    .describe("A Linux joystick device for the host to read, in place of the browser."),
});

export const controlsSection = section(
  {
    keyboard: choice(KEYBOARDS, "guideline", "What the keys do."),
    okKey: flag(true, "Whether the phone or remote has an OK key. Without one, its up key rotates clockwise."),
    diagonals: choice(
      DIAGONALS,
      "keep",
      "A diagonal keeps the direction already held, is always sideways, or is both.",
    ),
    swapSides: flag(false, "Exchange the sticks of stations 1 and 2."),
    rumble: flag(true, "Rumble pads that can."),
    pads: z
      .array(pad)
      .max(MOST_PADS)
      .refine((pads) => {
        const paths = pads.flatMap(({ wired }) => wired ?? []);
        return new Set(paths).size === paths.length;
      }, "must not name one wired device twice")
      .default([])
      .describe("Which device is pad 1, pad 2 and so on. The others are numbered in the order that they are found."),
    stations: z.array(station).max(4).default([]).describe("Each station's switches, from station 1."),
    coinSlots: z
      .array(binding)
      .max(MOST_SLOTS)
      .default([])
      .describe("Each coin slot's switch, from slot 1. One that names no pad counts on every pad."),
    serviceCredit: binding.describe("The switch that gives a service credit."),
    testSwitch: binding.describe("The switch that opens the service menu."),
  },
  "Sticks, buttons and keys.",
);

export type ControlSettings = z.output<typeof controlsSection>;
export type StationSettings = ControlSettings["stations"][number];
