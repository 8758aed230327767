import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { MqttClient } from "mqtt";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { CabinetReport } from "../../kiosk/venue/cabinet-list.ts";
import { MOST_REPLAY_BYTES } from "../../kiosk/venue/messages.ts";
import type { HostedLink } from "../../src/platform/link/hosted.ts";
import { CLI, type HostOptions, startHost, type TestHost } from "../support/host.ts";
import { bestFirst, disguised, entriesOf, inflated, ownScoresOf, type PlayedGame, playGame } from "./games.ts";
import { MOSQUITTO, OPENSSL, passwordOf, startBroker, type TestBroker } from "./mosquitto.ts";

const NAMES = ["front", "bar", "cellar"] as const;
const PATIENCE = { timeout: 50_000, interval: 50 };
const RETAINED = { qos: 1, retain: true } as const;
const [ann, bob, cat, dan, eve] = ["ANN", "BOB", "CAT", "DAN", "EVE"].map((initials, seed) => playGame(seed, initials));

let broker: TestBroker;
const hosts: TestHost[] = [];
let pages: HostedLink[];

async function addHost(
  name: string,
  venue: Partial<NonNullable<HostOptions["config"]>["venue"]> = {},
): Promise<TestHost> {
  const login = { username: name, password: passwordOf(name), ca: broker.certificate };
  const config = { cabinet: { name }, coins: { currency: "$" }, venue: { broker: broker.url, ...login, ...venue } };
  const host = await startHost({ config });
  hosts.push(host);
  return host;
}

function tableOn({ signals }: HostedLink): string[] {
  const news = signals.findLast((signal) => signal.type === "venue-table" && signal.key === "marathon");
  return news?.type === "venue-table" ? news.rows.map((row) => `${row.initials} ${row.value}`) : [];
}

function linesOf(games: readonly (PlayedGame | undefined)[]): string[] {
  return bestFirst(games as PlayedGame[]).map(({ claim }) => `${claim.initials} ${claim.value}`);
}

function allShow(...games: (PlayedGame | undefined)[]): Promise<void> {
  return expect.poll(() => pages.map(tableOn), PATIENCE).toEqual(pages.map(() => linesOf(games)));
}

async function publish(client: MqttClient, cabinet: string, games: PlayedGame[]): Promise<void> {
  const { scores, replays } = ownScoresOf("Guest", games);
  for (const [hash, text] of replays) await client.publishAsync(`stackade/${cabinet}/replays/${hash}`, text, RETAINED);
  await client.publishAsync(`stackade/${cabinet}/scores`, JSON.stringify(scores), RETAINED);
}

/** All that the command prints, whether or not it succeeds. */
async function stackade(...words: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [CLI, ...words]).catch((error) => error);
  return stdout + stderr;
}

async function survey(): Promise<CabinetReport[]> {
  return JSON.parse(await stackade("venue", "--json", "--config", hosts[0]!.configFile)).cabinets;
}

function logOf(host: TestHost): string {
  return readFileSync(join(host.data, "logs/host.log"), "utf8");
}

// Each test goes on from the one before.
describe.skipIf(!MOSQUITTO || !OPENSSL)("three hosts and a Mosquitto with TLS, passwords and an access list", () => {
  beforeAll(async () => {
    broker = await startBroker([...NAMES, "guest", "office"]);
    await addHost("front");
    await addHost("bar");
    const inAddress = broker.url.replace("//", `//cellar:${encodeURIComponent(passwordOf("cellar"))}@`);
    await addHost("cellar", { broker: inAddress, username: "", password: "" });
    pages = await Promise.all(hosts.map((host) => host.link()));
  });

  afterAll(async () => {
    await Promise.all([...hosts.map((host) => host.stop()), broker?.stop()]);
  });

  test("a score on one reaches the others, with its cabinet's name", async () => {
    pages[0]!.send(entriesOf(ann!), []);
    pages[2]!.send(entriesOf(bob!), []);
    await allShow(ann, bob);
    const news = pages[1]!.signals.findLast(({ type }) => type === "venue-table");
    expect(news).toMatchObject({
      rows: expect.arrayContaining([expect.objectContaining({ initials: "ANN", cabinet: "front" })]),
    });
  });

  test("a forged score, a copied one and rubbish reach no table, and an honest score beside them does", async () => {
    const guest = await broker.connect("guest");
    await guest.publishAsync("stackade/guest/2/scores", '{"type":"service-credit","wallet":0,"credits":9}', RETAINED);
    await guest.publishAsync("stackade/guest/3/scores", Buffer.alloc(2 * MOST_REPLAY_BYTES), RETAINED);
    await publish(guest, "guest/1", [inflated(eve!), disguised(ann!, "CPY"), cat!]);
    for (const host of hosts) await expect.poll(() => logOf(host), PATIENCE).toContain("Refused a score of 999999");
    await allShow(ann, bob, cat);
    expect(JSON.stringify(pages.map(({ signals }) => signals))).not.toMatch(/EVE|CPY/);
    expect((await hosts[0]!.audit()).credits).toBe(0);
  });

  test("the access list keeps one account from speaking for another", async () => {
    const front = (await survey()).find(({ name }) => name === "front")!;
    await expect(publish(await broker.connect("guest"), front.cabinet, [eve!])).rejects.toThrow("Not authorized");
  });

  test("the office can forget a retired cabinet, but not one that is up", async () => {
    const office = join(hosts[0]!.folder, "office.json");
    const venue = { broker: broker.url, username: "office", password: passwordOf("office"), ca: broker.certificate };
    writeFileSync(office, JSON.stringify({ version: 1, venue }));
    expect(await stackade("venue", "--config", office, "--forget", (await survey())[0]!.cabinet)).toContain("is up");
    expect(await stackade("venue", "--config", office, "--forget", "guest/1")).toContain("have left");
    await allShow(ann, bob);
  });

  test("with the broker away, a cabinet takes coins, and shows the others' scores after a restart", async () => {
    const kept = join(hosts[1]!.data, "venue-tables.json");
    await expect.poll(() => existsSync(kept) && readFileSync(kept, "utf8"), PATIENCE).toMatch(/^(?!.*CAT).*BOB/);
    await broker.kill();
    await hosts[1]!.restart();
    pages[1] = await hosts[1]!.link();
    pages[1].send(
      [{ type: "coin", slot: 0, value: 150, wallet: 0, bought: 1, bonus: 0, change: 0, towardsBonus: 0 }],
      [],
    );
    await allShow(ann, bob);
    expect((await hosts[1]!.audit()).credits).toBe(1);
    expect(await stackade("venue", "--config", hosts[0]!.configFile)).toMatch(/cannot be used: .*ECONNREFUSED/);
  });

  test("when the broker comes back empty all three agree again, on what was scored and deleted meanwhile too", async () => {
    pages[1]!.send(entriesOf(dan!), []);
    pages[0]!.send([{ type: "score-deleted", id: "ANN" }], []);
    await expect
      .poll(() => pages.slice(0, 2).map(tableOn), PATIENCE)
      .toEqual([linesOf([bob]), linesOf([ann, bob, dan])]);
    await broker.start();
    await allShow(bob, dan);
  });

  test("stackade venue shows takings and faults, and that a killed cabinet is down", async () => {
    await expect.poll(async () => (await survey()).length, PATIENCE).toBe(3);
    await hosts[2]!.kill();
    await expect.poll(survey, PATIENCE).toMatchObject([
      { name: "bar", up: true, today: { coins: 1, cash: 150 }, openFaults: 1, faults: [{ code: "host-died" }] },
      { name: "cellar", up: false },
      { name: "front", up: true, openFaults: 0 },
    ]);
    expect(await stackade("venue", "--config", hosts[0]!.configFile)).toMatch(/^bar +bar\/\w+ +up +\$ 1\.50 +0 +1$/m);
  });

  test.each([
    ["a wrong password", { password: "s3cret but wrong" }, /Not authorized/],
    ["a certificate that is not trusted", { ca: "" }, /self.signed certificate/],
    ["a certificate file that is missing", { ca: "lost.crt" }, /lost\.crt cannot be read/],
  ])("%s is a line in the fault log of a cabinet that still runs", async (_, venue, cause) => {
    const host = await addHost("guest", venue);
    await expect.poll(() => logOf(host), PATIENCE).toMatch(cause);
    expect((await host.audit()).faults).toMatchObject([{ code: "venue", detail: expect.stringMatching(cause) }]);
    await host.kill("SIGTERM");
  });

  test("no password is logged, printed by check or sent to the page, even from inside an address", async () => {
    const checks = await Promise.all([hosts[0]!, hosts[2]!].map(({ configFile }) => stackade("check", configFile)));
    expect(checks[1]).toContain("cellar:***@127.0.0.1");
    const sent = JSON.stringify(pages.map(({ welcome, signals }) => [welcome, signals]));
    const kept = readFileSync(join(hosts[2]!.data, "venue-tables.json"), "utf8");
    expect([...checks, sent, kept, ...hosts.flatMap((host) => [logOf(host), host.output()])].join()).not.toContain(
      "s3cret",
    );
  });
});
