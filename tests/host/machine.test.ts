import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadConfigFile } from "../../kiosk/config-file.ts";
import { soundOutputs } from "../../kiosk/machine/sound-output.ts";
import type { MachineAction, MachineNews } from "../../src/protocol/machine.ts";
import { type HostOptions, startHost } from "../support/host.ts";

const SLIDE = join(import.meta.dirname, "../../docs/images/title.jpg");
const VIDEO = join(import.meta.dirname, "../fixtures/slides/turn.mp4");

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "machine-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A real host, and a way to ask it what the service menu would. */
async function cabinet(options: HostOptions) {
  const host = await startHost(options);
  onTestFinished(() => host.stop());
  const link = await host.link();
  const news = (): MachineNews[] => link.signals.filter((signal) => signal.type === "machine");
  await expect.poll(news, { timeout: 30_000 }).toHaveLength(1);
  async function ask(action: MachineAction): Promise<MachineNews> {
    const before = news().length;
    link.send([], [{ type: "machine", action }]);
    await expect.poll(news, { timeout: 30_000 }).toHaveLength(before + 1);
    return news().at(-1)!;
  }
  return { host, link, ask, news };
}

test("settings and slides go by stick to a second cabinet, which keeps its own wiring, and bad ones change nothing", async () => {
  const stick = temporaryFolder();
  const [args, copy] = [["--export-to", stick], join(stick, "stackade-settings")];
  const own = {
    cabinet: { name: "Back", stations: 1 },
    controls: { stations: [{ up: "button 7" }], testSwitch: "button 3" },
  };
  const second = await cabinet({ args, config: own });
  expect((await second.ask({ name: "check-stick" })).outcome?.name).toBe("no-settings");
  const first = await cabinet({
    args,
    config: {
      cabinet: { name: "Front" },
      coins: { perCredit: 50 },
      controls: { pads: [{ wired: "/dev/input/by-path/front-joystick" }] },
      attract: { slides: ["menu: café?.jpg", "offer.mp4"] },
      service: { pin: "4071" },
      browser: { path: "/bin/false" },
    },
    prepare: (folder) => {
      copyFileSync(SLIDE, join(folder, "menu: café?.jpg"));
      copyFileSync(VIDEO, join(folder, "offer.mp4"));
    },
  });
  expect((await first.ask({ name: "copy-to-stick" })).outcome?.name).toBe("done");

  const before = readFileSync(second.host.configFile, "utf8");
  const [config, slide] = [
    join(copy, "cabinet-config.json"),
    join(copy, "files", readdirSync(join(copy, "files"))[0]!),
  ];
  for (const [file, text, cause] of [
    [config, '{ "version": 1, "coins": { "perCredit": 0 } }', "perCredit"],
    [config, '{ "version": 1, "attract": { "slides": ["../other.png"] } }', "is not in"],
    [slide, "half a file", "not a PNG"],
  ] as const) {
    const good = readFileSync(file);
    writeFileSync(file, text);
    expect((await second.ask({ name: "check-stick" })).outcome).toMatchObject({
      detail: expect.stringContaining(cause),
    });
    expect((await second.ask({ name: "copy-from-stick" })).outcome?.name).toBe("no-settings");
    writeFileSync(file, good);
  }
  const { outcome } = await second.ask({ name: "check-stick" });
  expect(outcome).toEqual({ name: "checked", from: "Front", pictures: 2, changesPin: true });
  expect(readFileSync(second.host.configFile, "utf8")).toBe(before);

  rmSync(copy, { recursive: true });
  expect((await second.ask({ name: "copy-from-stick" })).outcome?.name).toBe("done");
  const now = loadConfigFile(second.host.configFile);
  expect(now).toMatchObject({ ...own, coins: { perCredit: 50 }, service: { pin: "4071" }, browser: { path: "" } });
  expect(now.controls.pads).toEqual([]);
  expect(readFileSync(join(second.host.folder, now.attract.slides[0]!))).toEqual(readFileSync(SLIDE));
  expect(readFileSync(join(second.host.folder, now.attract.slides[1]!))).toEqual(readFileSync(VIDEO));
  expect(second.link.signals.findLast(({ type }) => type === "config")).toMatchObject({
    config: { coins: { perCredit: 50 } },
  });
});

test("first boot's progress outlasts the host, and a desktop's clock is not ours to set", async () => {
  const prepare = (folder: string): void => writeFileSync(join(folder, "first-boot.json"), '{ "tieEncoders": false }');
  const { host, link, ask, news } = await cabinet({ args: ["--kiosk"], prepare });
  expect(news()[0]!.status).toMatchObject({ firstBoot: { step: "controls" }, system: null });
  link.send([], [{ type: "machine", action: { name: "first-boot", reached: { step: "price", tieEncoders: false } } }]);
  expect((await ask({ name: "set-clock", local: "2030-01-01 00:00" })).outcome?.name).toBe("failed");
  link.signals.length = 0;
  await host.restart();
  await expect.poll(() => news()[0]?.status.firstBoot?.step, { timeout: 30_000 }).toBe("price");
  link.send([], [{ type: "machine", action: { name: "first-boot", reached: null } }]);
  await ask({ name: "status" });
  expect(existsSync(join(host.folder, "first-boot.json"))).toBe(false);
});

describe("sound outputs", () => {
  test("are listed by kind, under names that outlast a change of card numbers", () => {
    const root = temporaryFolder();
    mkdirSync(join(root, "proc/asound"), { recursive: true });
    const cards = [
      " 0 [Device         ]: USB-Audio - USB PnP Sound Device",
      " 1 [PCH            ]: HDA-Intel - HDA Intel PCH",
    ];
    const devices = [
      "00-00: USB Audio : USB Audio : playback 1 : capture 1",
      "01-00: ALC887-VD Analog : ALC887-VD Analog : playback 1 : capture 1",
      "01-02: ALC887-VD Alt Analog : ALC887-VD Alt Analog : capture 1",
      "01-03: HDMI 0 : HDMI 0 : playback 1",
      "01-31: HDA Analog Deep Buffer (*) :  : playback 1",
    ];
    writeFileSync(join(root, "proc/asound/cards"), cards.join("\n      a second line\n"));
    writeFileSync(join(root, "proc/asound/pcm"), devices.join("\n"));
    expect(soundOutputs(root).map(({ id, kind }) => `${id} ${kind}`)).toEqual([
      "Device,0 usb",
      "PCH,0 speakers",
      "PCH,3 screen",
      "PCH,31 speakers",
    ]);
  });
});
