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
import { expect, test } from "vitest";
import { eventually, nextSignal, reportOf } from "../host/rig.ts";
import { startHost } from "../support/host.ts";
import { freePort, MOSQUITTO, startBroker } from "../venue/mosquitto.ts";
import { HAS_FIFOS, Joystick } from "../wired/joystick.ts";

const named = (name: string, more = {}) => JSON.stringify({ version: 1, cabinet: { name }, ...more }, null, 2);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function running(whenFinished, options = {}) {
  const host = await startHost({ config: { cabinet: { name: "First" } }, ...options });
  whenFinished(() => host.stop());
  const link = await host.link();
  return {
    host,
    link,
    file: host.configFile,
    /** The cabinet's name in the next settings that the page is sent. */
    nextName: async () => (await nextSignal(link, { type: "config", waits: true })).config.cabinet.name,
    nextAlerts: async () => (await nextSignal(link, { type: "alerts" })).alerts.map(({ text }) => text),
  };
}

test.concurrent("each way in which an editor saves is taken up, with no alarm", async ({ onTestFinished }) => {
  const { host, link, file, nextName } = await running(onTestFinished);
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
  for (const [how, save] of Object.entries(saves)) {
    await save(named(how));
    expect(await nextName()).toBe(how);
  }
  expect((await reportOf(link)).faults).toEqual([]);
});

test.concurrent("a file that is broken or gone is told of, changes nothing, and is forgiven", async ({
  onTestFinished,
}) => {
  const { host, file, nextAlerts } = await running(onTestFinished);
  writeFileSync(file, named("Broken", { coins: { perCredit: "lots" } }));
  expect(await nextAlerts()).toEqual([expect.stringMatching(/line 7: coins.perCredit must be/)]);
  expect(host.output()).toContain("The last good settings stay in use.");
  rmSync(file);
  expect(await nextAlerts()).toEqual([expect.stringContaining("there is no such file")]);
  expect((await host.link()).welcome.config.cabinet.name).toBe("First");
  const newest = await host.link();
  writeFileSync(file, named("Mended"));
  expect((await nextSignal(newest, { type: "config" })).config.cabinet.name).toBe("Mended");
  expect((await nextSignal(newest, { type: "alerts" })).alerts).toEqual([]);
});

test.concurrent("the panel and an editor keep each other's changes", async ({ onTestFinished }) => {
  const { link, file } = await running(onTestFinished);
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

test.concurrent("a file that was not there at the start is found once it is made", async ({ onTestFinished }) => {
  const prepare = (folder) => rmSync(join(folder, "cabinet-config.json"));
  const { file, nextName } = await running(onTestFinished, { prepare, namesConfig: false });
  writeFileSync(file, named("New"));
  expect(await nextName()).toBe("New");
});

test
  .skipIf(!HAS_FIFOS)
  .concurrent("a wired stick changes only once the page has taken the edit", async ({ onTestFinished }) => {
    const { host, link, file, nextName } = await running(onTestFinished);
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

test.concurrent("the metrics listener moves, and closes", async ({ onTestFinished }) => {
  const [first, second] = [await freePort(), await freePort()];
  const metrics = (port) => ({ metrics: { address: "127.0.0.1", port } });
  const { file } = await running(onTestFinished, { config: metrics(first) });
  const answers = (port) =>
    fetch(`http://127.0.0.1:${port}/metrics`).then(
      ({ ok }) => ok,
      () => false,
    );
  const both = (...wanted) =>
    eventually(async () => expect([await answers(first), await answers(second)]).toEqual(wanted));
  await both(true, false);
  writeFileSync(file, named("Moved", metrics(second)));
  await both(false, true);
  writeFileSync(file, named("Closed"));
  await both(false, false);
});

test.skipIf(!MOSQUITTO).concurrent("a cabinet joins a venue, and leaves it", async ({ onTestFinished }) => {
  const broker = await startBroker();
  onTestFinished(() => broker.stop());
  const { file } = await running(onTestFinished);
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
