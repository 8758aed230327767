import type { Control } from "../config/sections/controls.ts";
import { DIRECTIONS, type PadSwitch } from "./switches.ts";

/** As much as can be known of a pad without pressing anything. */
export interface Encoder {
  readonly id: string;
  /** Whether the browser has put it into the standard gamepad's layout. */
  readonly standard: boolean;
  readonly axisCount: number;
}

/** A switch that works with no set-up. `guessed` marks what may be no hat at all, but a trigger or a spare axis. */
export interface UsualSwitch {
  readonly switch: PadSwitch;
  readonly use: Control | "coin";
  readonly guessed: boolean;
}

export const WINDOWS_HAT = 9;
/** Unless the browser maps them, these have Home, or a second player's buttons, at 12 to 15. */
const NO_STICK_ON_BUTTONS = /^(0c12:|0f0d:|2c22:|10c4:82c0|16c0:05e1)/;
/** As the Linux kernel numbers it, Back and Start are 6 and 7. */
const XINPUT = "045e:028e";

/** "0079:0006", from a pad's id as Chromium or Firefox writes it. */
export function usbOf(id: string): string | null {
  const found = /vendor: ([\da-f]{4}) product: ([\da-f]{4})/i.exec(id) ?? /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(id);
  return found && `${found[1]!.padStart(4, "0")}:${found[2]!.padStart(4, "0")}`.toLowerCase();
}

function button(use: UsualSwitch["use"], index: number): UsualSwitch {
  return { use, guessed: false, switch: { kind: "button", pad: null, index } };
}

function axisPair(across: number, guessed: boolean): UsualSwitch[] {
  return DIRECTIONS.map((use) => {
    const index = use === "left" || use === "right" ? across : across + 1;
    return { use, guessed, switch: { kind: "axis", pad: null, index, sign: use === "left" || use === "up" ? -1 : 1 } };
  });
}

function hat({ standard, axisCount }: Encoder): UsualSwitch[] {
  if (standard || axisCount < 6) return [];
  // Linux puts a hat after every other axis.
  if (axisCount <= WINDOWS_HAT) return axisPair(axisCount - 2, true);
  return DIRECTIONS.map((use) => ({
    use,
    guessed: true,
    switch: { kind: "hat", pad: null, index: WINDOWS_HAT, direction: use },
  }));
}

export function usualSwitches(encoder: Encoder, wired: boolean): UsualSwitch[] {
  const usb = usbOf(encoder.id) ?? "";
  const stickOnButtons = encoder.standard || !NO_STICK_ON_BUTTONS.test(usb);
  const select = wired && usb === XINPUT ? 6 : 8;
  return [
    ...axisPair(0, false),
    ...(stickOnButtons ? [button("up", 12), button("down", 13), button("left", 14), button("right", 15)] : []),
    ...hat(encoder),
    button("ccw", 0),
    button("cw", 1),
    ...[2, 4, 5].map((index) => button("hold", index)),
    button("coin", select),
    button("start", select + 1),
  ];
}
