import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type { Config } from "../../src/config/schema.ts";

// Which USB sockets have a joystick in them. `root` is "/", but for the tests, which lay out a machine of their own.

export interface Socket {
  readonly wired: string;
  /** The make of what is plugged in, as in `controls.pads[].usb`. */
  readonly usb: string;
  /** The device itself, which a second path may also lead to. */
  readonly node: string;
}

type Pads = Config["controls"]["pads"];

export function joystickSockets(root = "/"): Socket[] {
  const folder = join(root, "dev/input/by-path");
  // Newer systems name each socket twice, once with its USB version, which differs from one device to another.
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => /-usb-.*(?<!-event)-joystick$/.test(name))
    : [];
  return names.sort().flatMap((name) => {
    try {
      const node = realpathSync(join(folder, name));
      const id = (part: string): string =>
        readFileSync(join(root, "sys/class/input", basename(node), "device/id", part), "utf8").trim();
      return [{ wired: join(folder, name), usb: `${id("vendor")}:${id("product")}`, node }];
    } catch {
      // It was pulled out as we looked.
      return [];
    }
  });
}

function nodeOf(path: string | undefined): string | null {
  try {
    return path === undefined ? null : realpathSync(path);
  } catch {
    return null;
  }
}

/**
 * The path to read for each pad, and the sockets that none of them takes. A pad that names its make, and whose socket is
 * empty, is looked for in the other sockets: an operator who moves a plug has no other controls with which to say so.
 */
export function placeEncoders(
  pads: Pads,
  sockets: readonly Socket[],
): { paths: (string | undefined)[]; spare: Socket[] } {
  const nodes = pads.map(({ wired }) => nodeOf(wired));
  const spare = sockets.filter(({ node }) => !nodes.includes(node));
  const paths = pads.map(({ wired, usb }, place) => {
    const moved = wired === undefined || nodes[place] !== null ? -1 : spare.findIndex((socket) => socket.usb === usb);
    return moved < 0 ? wired : spare.splice(moved, 1)[0]!.wired;
  });
  return { paths, spare };
}
