import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { momentOf } from "../../kiosk/books/calendar.ts";
import { forgetCabinet, listCabinets } from "../../kiosk/venue/cabinet-list.ts";
import { BrokerConnection } from "../../kiosk/venue/connection.ts";
import { ownTotals } from "../../kiosk/venue/own-messages.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { MOSQUITTO, startBroker } from "./mosquitto.ts";

const PATIENCE = { timeout: 50_000, interval: 50 };
const RETAINED = { qos: 1, retain: true };
const YESTERDAY = Date.now() - 24 * 3_600_000;
const [PUBLISH, PUBACK] = [3, 4];

const login = (address) => ({ address, username: "", password: "" });
const totalsAt = (now) =>
  JSON.stringify({ ...ownTotals(null, makeConfig(), [], now), today: { coins: 4, cash: 100, plays: 4 } });

async function brokerWith(settings) {
  const broker = await startBroker(undefined, settings);
  onTestFinished(() => broker.stop());
  return broker;
}

function cabinet(url, key, upSeconds) {
  const connection = new BrokerConnection(login(url), key, upSeconds);
  onTestFinished(() => connection.close());
  return connection;
}

/** Calls back with the type of each MQTT packet in a stream. */
function onPackets(socket, hear) {
  let bytes = Buffer.alloc(0);
  socket.on("data", (more) => {
    for (bytes = Buffer.concat([bytes, more]); ; ) {
      const last = bytes.findIndex((byte, index) => index > 0 && byte < 0x80);
      const end = last + 1 + bytes.subarray(1, last + 1).reduceRight((sum, byte) => sum * 128 + (byte & 0x7f), 0);
      if (last < 0 || end > bytes.length) return;
      hear(bytes[0] >> 4);
      bytes = bytes.subarray(end);
    }
  });
}

/** Stands before a broker, and counts the most messages that were ever waiting for its acknowledgement. */
async function countingProxy(url) {
  const seen = { most: 0, acknowledged: 0, sockets: [] };
  const server = createServer((client) => {
    const broker = connect(Number(new URL(url).port), "127.0.0.1");
    let waiting = 0;
    onPackets(client, (type) => {
      if (type === PUBLISH) seen.most = Math.max(seen.most, ++waiting);
    });
    onPackets(broker, (type) => type === PUBACK && waiting-- && seen.acknowledged++);
    for (const socket of [client, broker]) socket.setNoDelay().on("error", () => {});
    client.pipe(broker).pipe(client);
    seen.sockets.push(client, broker);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return Object.assign(seen, { url: `mqtt://127.0.0.1:${server.address().port}` });
}

describe.skipIf(!MOSQUITTO)("the connection to a real Mosquitto", () => {
  test("after a power cut to the whole venue, a cabinet that does not come back is down, and one that does stays up", async () => {
    const broker = await brokerWith("persistence true\nautosave_interval 1\nautosave_on_changes true\n");
    const [dead, alive] = [cabinet(broker.url, "a/dead", 3), cabinet(broker.url, "a/alive", 3)];
    dead.set("totals", totalsAt(YESTERDAY));
    alive.set("totals", totalsAt(Date.now()));
    const list = () => listCabinets(login(broker.url));
    await expect.poll(list, PATIENCE).toMatchObject([{ up: true }, { up: true }]);
    await broker.kill();
    dead.close();
    await broker.start();
    await expect.poll(list, PATIENCE).toMatchObject([
      { cabinet: "a/alive", up: true, today: { cash: 100 } },
      { cabinet: "a/dead", up: false, today: null, day: momentOf(YESTERDAY, 6).day },
    ]);
    await forgetCabinet(login(broker.url), "a/dead");
  });

  test("an old `up` is not believed from release 0.1, or from a broker whose clock has gone back", async () => {
    const broker = await brokerWith("");
    const client = await broker.connect();
    for (const [id, at, properties] of [
      ["1", Date.now(), {}],
      ["2", YESTERDAY, {}],
      ["3", YESTERDAY, { messageExpiryInterval: 3600 }],
    ]) {
      await client.publishAsync(`stackade/a/${id}/status`, "up", { ...RETAINED, properties });
      await client.publishAsync(`stackade/a/${id}/totals`, totalsAt(at), RETAINED);
    }
    expect((await listCabinets(login(broker.url))).map(({ up, today }) => [up, today?.cash])).toEqual([
      [true, 100],
      [false, undefined],
      [false, undefined],
    ]);
  });

  test("no more messages are in flight than the broker's Receive Maximum, through a dropped connection too", async () => {
    const broker = await brokerWith("max_inflight_messages 2\n");
    const proxy = await countingProxy(broker.url);
    const connection = cabinet(proxy.url, "a/1");
    for (let replay = 0; replay < 60; replay++) connection.set(`replays/${replay}`, "{}");
    await once(connection, "connected");
    for (const socket of proxy.sockets) socket.destroy();
    await expect.poll(() => proxy.acknowledged, PATIENCE).toBeGreaterThan(60);
    expect(proxy.most).toBe(2);
  });

  test("a message over the broker's largest size is a fault, and holds up no other", async () => {
    const broker = await brokerWith("max_packet_size 2000\nmax_inflight_messages 1\n");
    const connection = cabinet(broker.url, "a/1");
    connection.set("replays/long", "x".repeat(3000));
    expect(String(await once(connection, "fault"))).toContain("Maximum Packet Size");
    connection.set("totals", totalsAt(Date.now()));
    await expect.poll(() => listCabinets(login(broker.url)), PATIENCE).toHaveLength(1);
  });
});
