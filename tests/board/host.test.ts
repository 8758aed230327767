import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BURST } from "../../kiosk/board/routes.ts";
import { judgeReplay, replaySchema } from "../../src/games/index.ts";
import type { HostedLink } from "../../src/platform/link/hosted.ts";
import { BOARD_FEED_PATH, BOARD_TV_FEED_PATH } from "../../src/protocol/board.ts";
import { coin, inputs, opened, score } from "../books/entries.ts";
import { commit, eventually, nextSignal, reportOf } from "../host/rig.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { drawn, played } from "../tournament/records.ts";
import { entriesOf, ownScoresOf, playGame } from "../venue/games.ts";
import { MOSQUITTO, startBroker, type TestBroker } from "../venue/mosquitto.ts";
import { freePort, latest, OUTSIDE, openViewer } from "./rig.ts";

const [PIN, PASSWORD, CASH] = ["90817263", "swordfish", 73_519];
const NIGHT = { id: "night.a", seed: 1, startedAt: Date.now(), endsAt: Date.now() + 3_600_000 };

let host: TestHost;
let link: HostedLink;
let broker: TestBroker | null;
let outside: string;

/** Sends the path and headers exactly as given, which `fetch` will not. */
async function ask(origin: string, path: string, { body = undefined, ...options } = {}) {
  const sent = request(origin, { path, agent: false, ...options }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

async function view(origin = outside, path = BOARD_FEED_PATH) {
  const viewer = await openViewer(origin, undefined, path);
  onTestFinished(viewer.close);
  await eventually(() => expect(latest(viewer, "games") ?? latest(viewer, "full")).toBeDefined());
  return viewer;
}

async function save(...changes: [key: string, value: unknown][]): Promise<void> {
  link.signals.length = 0;
  link.send([], [{ type: "save-settings", changes: changes.map(([key, value]) => ({ path: ["board", key], value })) }]);
  expect((await nextSignal(link, { type: "config" })).refused).toBeUndefined();
}

beforeAll(async () => {
  const port = await freePort();
  outside = `http://${OUTSIDE}:${port}`;
  broker = MOSQUITTO && (await startBroker());
  host = await startHost({
    config: {
      board: { address: OUTSIDE, port },
      service: { pin: PIN },
      attract: { slides: ["cabinet-config.json"] },
      ...(broker && { venue: { broker: broker.url, username: "bar", password: PASSWORD } }),
    },
  });
  link = await host.link();
  await nextSignal(link, { type: "board", status: expect.objectContaining({ urls: [`${outside}/board`] }) });
});
afterAll(async () => {
  await host.stop();
  await broker?.stop();
});

describe("the listener on the network", () => {
  test.each([
    "/index.html",
    "/link",
    "/metrics",
    "/picture?name=cabinet-config.json",
    "/cabinet-config.json",
    "/board/../metrics",
    "/board/../index.html",
    "/board/..%2fpage%2findex.html",
    "/board/replays/../../link.json",
    "/board/constructor",
  ])("does not serve %s", async (path) => expect((await ask(outside, path)).status).toBe(404));

  test("takes no input", async () => {
    for (const method of ["POST", "PUT", "DELETE"]) expect((await ask(outside, "/board", { method })).status).toBe(405);
    expect((await ask(outside, "/board", { body: "{}", headers: { "content-length": 2 } })).status).toBe(405);
    const headers = { connection: "upgrade", upgrade: "websocket", origin: outside };
    expect((await ask(outside, "/link", { headers })).status).toBe(404);
  });

  test("gives the page, under a policy that lets no string become markup, at the bare address too", async () => {
    expect((await ask(outside, "/")).headers.location).toBe("/board");
    expect((await ask(outside, "/?tv")).headers.location).toBe("/board?tv");
    expect((await ask(outside, "/?anything=else")).headers.location).toBe("/board");
    for (const origin of [outside, host.url]) {
      const { text, headers } = await ask(origin, "/board");
      expect(headers["content-security-policy"]).toMatch(
        /default-src 'none'; script-src 'self';.*trusted-types 'none'/,
      );
      expect((await ask(origin, /src="([^"]+)"/.exec(text)![1]!)).headers["content-type"]).toContain("javascript");
    }
  });
});

test("another site may link to the board on the cabinet's own port, and do no more", async () => {
  const status = async (path, dest) =>
    (await ask(host.url, path, { headers: { "sec-fetch-site": "cross-site", "sec-fetch-dest": dest } })).status;
  expect([await status("/board", "document"), await status("/board?tv", "document")]).toEqual([200, 200]);
  const others = [status("/", "document"), status("/board", "iframe"), status("/board/feed", "empty")];
  expect(await Promise.all(others)).toEqual([403, 403, 403]);
});

test("viewers are told of tables, events and games, and of no money or secret", async () => {
  const viewer = await view();
  const paid = (tournament) => ({
    ...tournament,
    price: 2,
    players: tournament.players.map((player) => ({ ...player, credits: 2 })),
  });
  await commit(
    link,
    coin({ value: CASH, bought: 50 }),
    ...entriesOf(playGame(1, "ANN")),
    score("earlier", { event: "night.0" }),
    { type: "event-night", night: NIGHT },
    score("tonight", { event: NIGHT.id }),
    { type: "tournament-set", tournament: { ...paid(played(drawn(4, "single", "cup.1"))), state: "finished" } },
    { type: "tournament-set", tournament: paid(drawn(6, "double", "cup.2")) },
    opened("game.1", { clock: { length: "normal", left: 9000 } }),
    inputs("game.1", [30, 0]),
  );
  await eventually(() =>
    expect(latest(viewer, "standings")!.standings).toMatchObject({
      night: { id: NIGHT.id, tables: [{ lists: [{ rows: [{ id: "tonight" }] }] }] },
      tournament: { id: "cup.2", state: "play" },
      past: [{ id: "cup.1", champion: expect.any(String) }, { id: "night.0" }],
    }),
  );
  const latecomer = await view();
  expect(latest(latecomer, "games")!.games).toMatchObject([{ id: "game.1", inputs: [[[30, 0]]] }]);
  expect(latest(latecomer, "standings")!.standings.tables[0]!.lists[0]).toMatchObject({ rows: [{ initials: "ANN" }] });

  const paths = ["/board/past/cup.1.json", "/board/past/night.0.json", "/board/replays/ANN.json"];
  const answers = await Promise.all(paths.map((path) => ask(outside, path)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(JSON.parse(answers[1]!.text).tables[0].lists[0].rows).toMatchObject([{ id: "earlier" }]);
  const all = [viewer, latecomer, ...answers].map(({ text }) => text).join("\n");
  expect(all).not.toMatch(/credit|charge|stake|wallet|price|coin|cash|clock"|"pin"|password|broker/i);
  for (const secret of [PIN, PASSWORD, String(CASH)]) expect(all).not.toContain(secret);
});

test("a score that its replay does not bear out cannot be fetched", async () => {
  await commit(link, score("liar", { merit: 999_999, value: 999_999 }));
  expect((await ask(outside, "/board/replays/liar.json")).status).toBe(404);
});

test("an older page's late inputs are not spliced into a game that a newer one has", async () => {
  const viewer = await view();
  const older = link;
  link = await host.link();
  await commit(older, inputs("game.1", [30, 1]));
  await commit(link, inputs("game.1", [30, 2]));
  await eventually(() => expect(latest(viewer, "game-inputs")!.seats).toEqual([[[30, 2]]]));
  expect(viewer.news.filter(({ type }) => type === "game-inputs")).toHaveLength(1);
  expect(latest(await view(), "games")!.games[0]!.inputs[0]!.map(([, buttons]) => buttons)).toEqual([0, 2]);
});

test.skipIf(MOSQUITTO === null)(
  "another cabinet's score is listed, and its replay fetched from the broker",
  async () => {
    const viewer = await view();
    const guest = await broker.connect();
    const game = playGame(2, "BOB");
    const { scores } = ownScoresOf("Cellar", [game]);
    const retained = { qos: 1, retain: true };
    await guest.publishAsync(`stackade/guest/1/replays/${game.claim.replay}`, game.text, retained);
    await guest.publishAsync("stackade/guest/1/scores", JSON.stringify(scores), retained);
    const rows = await eventually(() => {
      const { rows } = latest(viewer, "standings")!.standings.tables[0]!.lists.find(({ name }) => name === "venue")!;
      expect(rows.map(({ initials }) => initials).sort()).toEqual(["ANN", "BOB"]);
      return rows;
    });
    for (const { id, value } of rows) {
      const { text } = await ask(outside, `/board/replays/${id}.json`);
      expect(judgeReplay(replaySchema.parse(JSON.parse(text)))[0]!.standing!.value).toBe(value);
    }
    expect((await ask(outside, `/board/replays/${"0".repeat(32)}.0.json`)).status).toBe(404);
  },
);

test("the viewer who is one too many is told so, and gets in when another leaves", async () => {
  await save(["viewers", 2]);
  const [first] = [await view(), await view(host.url)];
  const extra = await view();
  expect(extra.news.map(({ type }) => type)).toEqual(["settings", "full"]);
  await eventually(() => expect(extra.isOpen).toBe(false));
  first.close();
  await expect.poll(async () => latest(await view(), "games")).toBeDefined();
});

test("phones cannot keep the TV out, and nor can TVs keep all phones out", async () => {
  await save(["viewers", 6]);
  const phones = [];
  while (phones.length < 6) phones.push(await view());
  const tvs = [];
  while (tvs.length < 5) tvs.push(await view(outside, BOARD_TV_FEED_PATH));
  const open = (viewers) => viewers.map(({ isOpen }) => Number(isOpen)).join("");
  await eventually(() => expect([open(phones), open(tvs)]).toEqual(["110000", "11110"]));
  await save(["viewers", 5]);
  await eventually(() => expect([open(phones), open(tvs)]).toEqual(["100000", "11110"]));
});

test("it moves with its setting, waits for a port that is taken, and stops", async () => {
  const squatter = createServer().listen(0, OUTSIDE);
  await once(squatter, "listening");
  const { port } = squatter.address();
  const before = await view();
  await save(["port", port]);
  await nextSignal(link, { type: "board", status: expect.objectContaining({ problem: "port-taken", urls: [] }) });
  await eventually(() => expect(before.isOpen).toBe(false));
  await expect(ask(outside, "/board")).rejects.toThrow("ECONNREFUSED");
  expect((await reportOf(link)).faults[0]).toMatchObject({ code: "board-port-taken" });

  squatter.close();
  const moved = `http://${OUTSIDE}:${port}`;
  await nextSignal(link, { type: "board", status: expect.objectContaining({ urls: [`${moved}/board`] }) });
  expect((await ask(moved, "/board")).status).toBe(200);
  await save(["address", ""]);
  await nextSignal(link, { type: "board", status: expect.objectContaining({ problem: null, urls: [] }) });
  await expect(ask(moved, "/board")).rejects.toThrow("ECONNREFUSED");
});

test("a flood of requests for replays is turned away, and the page is still served", async () => {
  const statuses = new Set();
  for (let asked = 0; asked < 10 * BURST && !statuses.has(429); asked += 50) {
    const flood = Array.from({ length: 50 }, () => ask(host.url, "/board/replays/ANN.json"));
    for (const { status } of await Promise.all(flood)) statuses.add(status);
  }
  expect(statuses).toEqual(new Set([200, 429]));
  expect((await ask(host.url, "/board")).status).toBe(200);
});
