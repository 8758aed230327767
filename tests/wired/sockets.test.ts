import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { joystickSockets, placeEncoders } from "../../kiosk/machine/usb-sockets.ts";

const TWIN = "0079:0006";
let root: string;

const socket = (number: number, bus = "usb"): string =>
  join(root, `dev/input/by-path/pci-0-${bus}-0-${number}-1.0-joystick`);

function plugIn(number: number, usb: string): void {
  const [node, id] = [join(root, `dev/input/js${number}`), join(root, `sys/class/input/js${number}/device/id`)];
  for (const folder of [id, join(root, "dev/input/by-path")]) mkdirSync(folder, { recursive: true });
  writeFileSync(node, "");
  writeFileSync(join(id, "vendor"), `${usb.slice(0, 4)}\n`);
  writeFileSync(join(id, "product"), `${usb.slice(5)}\n`);
  for (const link of [socket(number), socket(number, "usbv2"), socket(number).replace("-joy", "-event-joy")]) {
    symlinkSync(node, link);
  }
}

describe.skipIf(process.platform === "win32")("encoders in USB sockets", () => {
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), "sockets-"));
  });
  afterEach(() => rmSync(root, { recursive: true }));

  test("each is listed once, and is not spare if a pad names it by either path", () => {
    plugIn(1, TWIN);
    plugIn(2, TWIN);
    const { spare } = placeEncoders([{ wired: socket(1, "usbv2") }], joystickSockets(root));
    expect(spare).toMatchObject([{ wired: socket(2), usb: TWIN }]);
  });

  test("a plug that is moved is followed, but not to its twin or to another make", () => {
    const pads = [1, 2].map((number) => ({ wired: socket(number), usb: TWIN }));
    plugIn(2, TWIN);
    plugIn(3, "045e:028e");
    expect(placeEncoders(pads, joystickSockets(root)).paths).toEqual([socket(1), socket(2)]);
    plugIn(4, TWIN);
    expect(placeEncoders(pads, joystickSockets(root)).paths).toEqual([socket(4), socket(2)]);
    expect(placeEncoders([{ wired: socket(1) }], joystickSockets(root)).paths).toEqual([socket(1)]);
  });
});
