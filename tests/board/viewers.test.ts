import { once } from "node:events";
import { createServer, Server, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { setImmediate as turn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createListener } from "../../kiosk/board/listener.ts";
import { FEED_BEATS, MOST_BEATS_BEHIND, MOST_WAITING_BYTES, Viewers } from "../../kiosk/board/viewers.ts";
import { eventually } from "../host/rig.ts";
import { OUTSIDE, openViewer } from "./rig.ts";

const PIECE = Buffer.from(`data: "${"x".repeat(64 * 1024)}"\n\n`);

/** Real sockets: one viewer that reads, and one that never does. */
async function withStalledViewer() {
  const viewers = new Viewers();
  const feeds: ServerResponse[] = [];
  const server = createServer((_, feed) => {
    feeds.push(feed.writeHead(200));
    viewers.add(feed, [Buffer.from("data: 1\n\n")]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const reader = await openViewer(`http://127.0.0.1:${port}`);
  const stalled = connect(port, "127.0.0.1").on("error", () => {});
  stalled.pause().write("GET / HTTP/1.1\r\nHost: board\r\n\r\n");
  await eventually(() => expect(viewers.count).toBe(2));
  onTestFinished(() => {
    stalled.destroy();
    server.close().closeAllConnections();
  });
  async function tell(): Promise<void> {
    const heard = reader.news.length;
    viewers.tell(PIECE);
    while (reader.news.length === heard) await turn();
  }
  await eventually(() => expect(reader.news).toEqual([1]));
  return { viewers, reader, tell, behind: () => feeds[1]!.writableLength };
}

test("a viewer that stops reading is dropped before much waits for it, and the other misses nothing", async () => {
  const { viewers, reader, tell, behind } = await withStalledViewer();
  let [most, told] = [0, 0];
  for (; viewers.count === 2 && told < 1000; told++) {
    await tell();
    most = Math.max(most, behind());
  }
  expect([viewers.count, reader.isOpen, reader.news.length]).toEqual([1, true, 1 + told]);
  expect(most).toBeLessThan(MOST_WAITING_BYTES + 2 * PIECE.length);
});

test("one that is only a little behind is dropped if it stays so, and every feed ends in time", async () => {
  const { viewers, tell, behind } = await withStalledViewer();
  while (behind() < 4 * PIECE.length) await tell();
  const counts = [];
  for (let beat = 0; beat < FEED_BEATS; beat++) {
    viewers.beat();
    counts.push(viewers.count);
    await turn();
  }
  expect([counts.indexOf(1) + 1, counts.indexOf(0) + 1]).toEqual([MOST_BEATS_BEHIND, FEED_BEATS]);
});

test("an address that the machine does not have yet is one fault, and is served once it comes", async () => {
  // What the system says of such an address. A test may not take one away.
  const absent = vi.spyOn(Server.prototype, "listen").mockImplementation(function () {
    process.nextTick(() => this.emit("error", Object.assign(new Error("not yet"), { code: "EADDRNOTAVAIL" })));
    return this;
  });
  const problems = [];
  const listener = createListener(
    (_, response) => response.end("the board"),
    () => {},
    (problem) => problems.push(problem),
  );
  onTestFinished(listener.stop);
  const place = { address: OUTSIDE, port: 0 };
  for (let tries = 0; tries < 3; tries++) {
    listener.follow(place);
    await turn();
  }
  expect([problems, absent.mock.calls.length, listener.status().problem]).toEqual([["no-address"], 3, "no-address"]);
  absent.mockRestore();
  listener.follow(place);
  await eventually(() => expect(listener.status().problem).toBeNull());
});
