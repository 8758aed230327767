import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { HostedLink } from "../../src/platform/link/hosted.ts";
import { eventually, nextSignal, reportOf } from "../host/rig.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { freePort, MOSQUITTO, startBroker } from "../venue/mosquitto.ts";
import { HAS_FIFOS, Joystick } from "../wired/joystick.ts";

const named = (name: string, more = {}) => JSON.stringify({ version: 1, cabinet: { name }, ...more }, null, 2);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

let host: TestHost;
let link: HostedLink;
let file: string;

/** The cabinet's name in the next settings that the page is sent. */
const nextName = async () => (await nextSignal(link, { type: "config", waits: true })).config.cabinet.name;
const nextAlerts = async () => (await nextSignal(link, { type: "alerts" })).alerts.map(({ text }) => text);

beforeAll(async () => {
  host = await startHost({ prepare: (folder) => rmSync(join(folder, "cabinet-config.json")), namesConfig: false });
  [link, file] = [await host.link(), host.configFile];
});

afterAll(() => host.stop());

// Each test goes on from the one before.

test("a file that was not there at the start is found once it is made", async () => {
  writeFileSync(file, named("New"));
  expect(await nextName()).toBe("New");
});

test("each way in which an editor saves is taken up, with no alarm", async () => {
  const elsewhere = join(host.folder, "shared", "bar.json");
  const saves = {
    "in place": (text) => writeFileSync(file, text),
    "renamed over": (text) => {
      writeFileSync(`${file}.tmp`, text);
      renameSync(`${file}.tmp`, file);
    },
    "moved aside, and slowly written anew": async (text) => {
      renameSync(file, `${file}~`);
      await sleep(300);
      writeFileSync(file, text.slice(0, 20));
      await sleep(600);
      appendFileSync(file, text.slice(20));
    },
    "by Notepad, für Gäste": (text) => writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    "as a link": (text) => {
      mkdirSync(join(host.folder, "shared"));
      writeFileSync(elsewhere, text);
      rmSync(file);
      symlinkSync(elsewhere, file);
    },
    "at the far end of the link": (text) => writeFileSync(elsewhere, `\ufeff${text}`),
  };
  let slowest = 0;
  for (const [how, save] of Object.entries(saves)) {
    const began = performance.now();
    await save(named(how));
    slowest = Math.max(slowest, performance.now() - began);
    expect(await nextName()).toBe(how);
  }
  // A machine that stalled this test in the middle of a save has rightly raised one.
  const { faults } = await reportOf(link);
  expect(faults.length).toBeLessThanOrEqual(slowest < 1900 ? 0 : 2);
  link.signals.length = 0;
});

test("a file that is broken or gone is told of, changes nothing, and is forgiven", async () => {
  writeFileSync(file, named("Broken", { coins: { perCredit: "lots" } }));
  expect(await nextAlerts()).toEqual([expect.stringMatching(/line 7: coins.perCredit must be/)]);
  expect(host.output()).toContain("The last good settings stay in use.");
  rmSync(file);
  expect(await nextAlerts()).toEqual([expect.stringContaining("there is no such file")]);
  link = await host.link();
  expect(link.welcome.config.cabinet.name).toBe("at the far end of the link");
  writeFileSync(file, named("Mended"));
  expect([await nextName(), await nextAlerts()]).toEqual(["Mended", []]);
});

test("the panel and an editor keep each other's changes", async () => {
  const save = () => {
    link.send([], [{ type: "save-settings", changes: [{ path: ["sound", "music"], value: 5 }] }]);
    return nextSignal(link, { type: "config" });
  };
  // In the middle of the editor's save the panel's is refused, rather than leave a file with only that in it.
  renameSync(file, `${file}~`);
  expect([(await save()).refused, existsSync(file)]).toEqual([expect.stringContaining("no such file"), false]);
  writeFileSync(file, "");
  expect([(await save()).refused, readFileSync(file, "utf8")]).toEqual([expect.any(String), ""]);
  writeFileSync(file, named("Edited"));
  await save();
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ cabinet: { name: "Edited" }, sound: { music: 5 } });
});

test.skipIf(!HAS_FIFOS)("a wired stick changes only once the page has taken the edit", async () => {
  const stick = new Joystick(join(host.folder, "1-joystick"));
  onTestFinished(() => stick.unplug());
  stick.plug();
  const heard = [];
  link.onWired(({ type }) => heard.push(type));
  writeFileSync(file, named("Wired", { controls: { pads: [{ wired: stick.path }] } }));
  await nextName();
  await sleep(300);
  expect(heard).toEqual([]);
  link.send([], [{ type: "config-in-force" }]);
  await eventually(() => expect(heard).toContain("wired-levels"));
});

test("the metrics listener moves, and closes", async () => {
  const [first, second] = [await freePort(), await freePort()];
  const metrics = (port) => ({ metrics: { address: "127.0.0.1", port } });
  const answers = (port) =>
    fetch(`http://127.0.0.1:${port}/metrics`).then(
      ({ ok }) => ok,
      () => false,
    );
  const both = (...wanted) =>
    eventually(async () => expect([await answers(first), await answers(second)]).toEqual(wanted));
  writeFileSync(file, named("Opened", metrics(first)));
  await both(true, false);
  writeFileSync(file, named("Moved", metrics(second)));
  await both(false, true);
  writeFileSync(file, named("Closed"));
  await both(false, false);
});

test.skipIf(!MOSQUITTO)("a cabinet joins a venue, and leaves it", async () => {
  const broker = await startBroker();
  onTestFinished(() => broker.stop());
  const office = await broker.connect();
  const statuses = [];
  office.on("message", (_, payload) => statuses.push(String(payload)));
  await office.subscribeAsync("stackade/+/+/status");
  const venue = { broker: broker.url };
  writeFileSync(file, named("Joined", { venue }));
  await eventually(() => expect(statuses.at(-1)).toBe("up"));
  writeFileSync(file, named("Left"));
  await eventually(() => expect(statuses.at(-1)).toBe("down"));
});
