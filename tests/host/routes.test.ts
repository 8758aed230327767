import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { MOST_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { coin, score } from "../books/entries.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { commit, nextSignal, openSocket, reportOf } from "./rig.ts";

const FILMS = ["turn.gif", "turn.webp", "turn.mp4", "turn.webm", "long.mp4", "phone.mov"];

const PNG = Buffer.from("89504e470d0a1a0a0000", "hex");
const PASSWORD = "swordfish";
/** Stands in for the venue's broker, and hangs up. */
const broker = createServer((socket) => socket.destroy());
let host: TestHost;

beforeAll(async () => {
  await once(broker.listen(0, "127.0.0.1"), "listening");
  host = await startHost({
    seed: 7,
    args: ["--gpu", "software", "--kiosk", "--page", "page"],
    config: {
      attract: {
        slides: ["art/a b&c.png", "photo.jpg", "cabinet-config.json", "huge.png", "gone.png", "art", ...FILMS],
      },
      venue: { broker: `mqtt://127.0.0.1:${broker.address().port}`, username: "bar", password: PASSWORD },
    },
    prepare(folder) {
      for (const name of ["art", "page"]) mkdirSync(join(folder, name));
      for (const name of ["art/a b&c.png", "unnamed.png", "huge.png"]) writeFileSync(join(folder, name), PNG);
      truncateSync(join(folder, "huge.png"), 21 * 1024 * 1024);
      cpSync(new URL("../fixtures/slides", import.meta.url), folder, { recursive: true });
      copyFileSync(join(folder, "turn.mp4"), join(folder, "long.mp4"));
      truncateSync(join(folder, "long.mp4"), 51 * 1024 * 1024);
      writeFileSync(join(folder, "phone.mov"), "\0\0\0\x14ftypqt  ");
      writeFileSync(join(folder, "photo.jpg"), Buffer.from("ffd8ffe0", "hex"));
      writeFileSync(join(folder, "page/index.html"), "<html><head></head></html>");
      writeFileSync(join(folder, "page/main.js"), "");
    },
  });
});
afterAll(async () => {
  await host.stop();
  broker.close();
});

/** Sends the path and headers exactly as given, which `fetch` will not. */
async function ask(path, headers = {}) {
  const [response] = await once(get(host.url, { path, headers }), "response");
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, type: response.headers["content-type"], headers: response.headers, body };
}

describe("files", () => {
  test("the page is served on loopback, marked as hosted, and cannot be framed", async () => {
    expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const { body, headers } = await ask("/");
    expect(body).toMatch(/<meta name="stackade-host" content="\w+"><\/head>/);
    expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'");
    expect((await ask("/main.js", { host: `localhost:${new URL(host.url).port}` })).status).toBe(200);
  });

  test.each([
    "/cabinet-config.json",
    "/../cabinet-config.json",
    "/%2e%2e/cabinet-config.json",
    "/..%2fdata/books.sqlite",
  ])("%s is not served", async (path) => expect([400, 403, 404]).toContain((await ask(path)).status));

  test.each([
    ["art/a b&c.png", 200, "image/png"],
    ["photo.jpg", 200, "image/jpeg"],
    ["turn.gif", 200, "image/gif"],
    ["turn.webp", 200, "image/webp"],
    ["turn.mp4", 200, "video/mp4"],
    ["turn.webm", 200, "video/webm"],
    ["long.mp4", 413, "50 MB"],
    ["phone.mov", 415, "a QuickTime video. Save it as an MP4"],
    ["unnamed.png", 404, "names no such picture"],
    ["", 404, "names no such picture"],
    ["gone.png", 404, "no such file"],
    ["art", 404, "no such file"],
    ["huge.png", 413, "20 MB"],
    ["cabinet-config.json", 415, "not a PNG or a JPEG"],
  ])("the picture %j gives %i, %s", async (name, status, words) => {
    const answer = await ask((await host.link()).pictureUrl(name));
    expect([answer.status, status === 200 ? answer.type : answer.body]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  });
});

describe("only its own page", () => {
  test.each([
    { host: "rebound.example" },
    { host: "127.0.0.1:1" },
    { origin: "https://elsewhere.example" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("a request with %j is refused", async (headers) => {
    for (const path of ["/", "/main.js", "/picture?name=photo.jpg"])
      expect((await ask(path, headers)).status).toBe(403);
  });

  test.each([
    {},
    { origin: "https://elsewhere.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "http://rebound.example", headers: { host: "rebound.example" } },
  ])("a link opened with %j is refused", async (options) => {
    const [error] = await once(new WebSocket(`${host.url}/link`, options), "error");
    expect(error.message).toContain("403");
  });

  test("the welcome follows the command's options, and the venue's password never reaches the page", async () => {
    const link = await host.link();
    expect(link.welcome).toMatchObject({ host: "kiosk", seed: 7, config: { display: { renderer: "webgpu" } } });
    link.send([], [{ type: "save-settings", changes: [{ path: ["cabinet", "name"], value: "Bar" }] }]);
    const news = await nextSignal(link, { type: "config" });
    expect(news.config.cabinet.name).toBe("Bar");
    expect(JSON.stringify([link.welcome, news, await reportOf(link)])).not.toContain(PASSWORD);
  });

  test.each(["browser.path", "venue.broker", "metrics.address"])("the page cannot set %s", async (setting) => {
    const link = await host.link();
    link.send([], [{ type: "save-settings", changes: [{ path: setting.split("."), value: "" }] }]);
    expect((await nextSignal(link, { type: "config" })).refused).toContain("only in the config file");
  });
});

describe("messages", () => {
  test.each([
    ["that is not JSON", "{", 1008, "not JSON"],
    ["of no known type", '{"type":"credit"}', 1008, "type"],
    ["with a bad number", '{"type":"entries","run":"a","first":0,"entries":[{}]}', 1008, "first"],
    ["over the limit", " ".repeat(MOST_MESSAGE_BYTES + 1), 1009, ""],
  ])("one %s closes the link, and says why", async (_, text, code, words) => {
    const socket = await openSocket(host);
    socket.send(text);
    const [closedWith, reason] = await once(socket, "close");
    expect([closedWith, String(reason)]).toEqual([code, expect.stringContaining(words)]);
  });

  test("a bad entry adds no credit, goes in the fault log, and does not hold up the coin behind it", async () => {
    const link = await host.link();
    await commit(link, coin({ bought: -5 }), coin());
    const { credits, faults } = await reportOf(link);
    expect([credits, faults.find(({ code }) => code === "bad-entry").detail]).toEqual([
      1,
      expect.stringMatching(/^bought/),
    ]);
  });

  test("the score of a ten-hour game fits in a message", async () => {
    const link = await host.link();
    const { replay } = score("");
    const busy = Array.from({ length: 360_000 }, (_, index) => [6, ["left", "", "right+cw", "hard"][index % 4]]);
    const players = [{ ...replay.players[0], inputs: [...replay.players[0].inputs, ...busy] }];
    await commit(link, score("long", { replay: { ...replay, players } }));
    await nextSignal(link, { table: expect.objectContaining({ allTime: [expect.objectContaining({ id: "long" })] }) });
  });

  test("a socket that has not been welcomed cannot stop the cabinet", async () => {
    const socket = await openSocket(host);
    for (const text of ['{"type":"quit"}', "{"]) socket.send(text);
    await once(socket, "close");
    expect((await host.link()).welcome.takesMoney).toBe(true);
  });
});
