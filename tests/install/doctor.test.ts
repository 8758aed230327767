import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { judgeNote, judgeRenderer } from "../../kiosk/doctor/browser.ts";
import { checkDevices, checkSound, judgeClock, judgeFonts, judgeSpace } from "../../kiosk/doctor/machine.ts";
import { makeConfig } from "../../src/config/schema.ts";

const SOCKET = "/dev/input/by-path/usb-1.2-joystick";
let root: string;

function put(path: string, text = ""): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function plugIn(stick: string, name: string): void {
  put(`dev/input/${stick}`);
  put(`sys/class/input/${stick}/device/name`, `${name}\n`);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "doctor-"));
});

afterEach(() => rmSync(root, { recursive: true }));

test("sticks are named with their sockets, and twins are warned of", () => {
  expect(checkDevices(root, makeConfig())).toMatchObject({ verdict: "warning", found: "No joystick" });
  plugIn("js0", "DragonRise");
  put(SOCKET);
  put(SOCKET.replace("-joystick", "-event-joystick"));
  expect(checkDevices(root, makeConfig())).toEqual({ verdict: "ok", found: `DragonRise\n${SOCKET}` });
  plugIn("js1", "DragonRise");
  expect(checkDevices(root, makeConfig()).remedy).toContain("swap sides");
});

test("a wired stick in the wrong socket is a failure that names the right one", () => {
  put(SOCKET);
  const config = makeConfig({ controls: { pads: [{ wired: "/dev/input/by-path/usb-1.3-joystick" }] } });
  expect(checkDevices(root, config)).toMatchObject({ verdict: "failure", remedy: expect.stringContaining(SOCKET) });
});

test("sound needs an output, and one that is not the default needs choosing", () => {
  expect(checkSound(root).found).toBe("No sound output");
  put("dev/snd/pcmC0D3p");
  put("proc/asound/cards", " 0 [HDMI           ]: HDA-Intel - HDA Intel HDMI\n      HDA Intel HDMI at 0xf7c14000\n");
  expect(checkSound(root).remedy).toContain("service menu");
  expect(checkSound(root, "HDMI,3").found).toContain("is not there");
  put("proc/asound/pcm", "00-03: HDMI 0 : HDMI 0 : playback 1\n");
  expect(checkSound(root, "HDMI,3")).toEqual({ verdict: "ok", found: "HDMI 0 (HDMI,3)" });
  put("etc/asound.conf");
  expect(checkSound(root)).toEqual({ verdict: "ok", found: "card 0: HDA Intel HDMI" });
});

test("a disk is judged by its room, and memory is no place for books", () => {
  const findings = [5000, 500, 50].map((free) => judgeSpace("/data", free, false));
  expect(findings.map(({ verdict }) => verdict)).toEqual(["ok", "warning", "failure"]);
  expect(judgeSpace("/data", 5000, true).verdict).toBe("failure");
});

test("a clock must be set, kept and in the venue's zone", () => {
  const good = { now: Date.UTC(2027, 0), zone: "Asia/Tokyo", isKept: true };
  const clocks = [good, { ...good, now: 0 }, { ...good, isKept: false }, { ...good, zone: "UTC" }];
  expect(clocks.map((clock) => judgeClock(clock).verdict)).toEqual(["ok", "failure", "warning", "warning"]);
});

test("only a real GPU counts as WebGPU", () => {
  const adapters = [{ name: "intel", isSoftware: false }, { name: "swiftshader", isSoftware: true }, null];
  const verdicts = adapters.map((adapter) => judgeRenderer({ version: "1", adapter }).verdict);
  expect(verdicts).toEqual(["ok", "warning", "warning"]);
});

test("a cabinet that has run is judged by what it drew with, and a dark one fails", () => {
  const best = {
    machine: "",
    step: "vulkan",
    reason: null,
    renderer: "webgpu",
    driver: "Intel",
    startSeconds: 3,
    darkStarts: 0,
  };
  const reason = { cause: "compositor-died", detail: "It crashed." } as const;
  const lower = { ...best, step: "software-compositor", reason, renderer: "canvas", driver: "" };
  expect(judgeNote(best, "auto").verdict).toBe("ok");
  expect(judgeNote(lower, "auto")).toMatchObject({ verdict: "warning", found: expect.stringContaining("It crashed.") });
  expect(judgeNote({ ...best, renderer: null }, "auto").verdict).toBe("failure");
});

test("a cabinet that speaks Japanese needs a font for it, and no other does", () => {
  const verdictOf = (cabinet, families) => judgeFonts(makeConfig({ cabinet }), families).verdict;
  expect([{ language: "ja" }, { secondLanguage: "ja" }, { language: "fr" }].map((it) => verdictOf(it, ""))).toEqual([
    "failure",
    "failure",
    "ok",
  ]);
  expect(judgeFonts(makeConfig(), "Noto Serif CJK SC\nNoto Sans CJK JP,Noto Sans CJK JP Bold").found).toBe(
    "Noto Sans CJK JP, for Japanese",
  );
});
