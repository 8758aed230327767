import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { joinVenue, type VenueClient, type VenueClientOptions } from "../../kiosk/venue/client.ts";
import { Leaderboard } from "../../kiosk/venue/leaderboard.ts";
import { MOST_REPLAY_BYTES } from "../../kiosk/venue/messages.ts";
import { prove } from "../../kiosk/venue/proof.ts";
import { ownScoresOf, type PlayedGame, playGame } from "./games.ts";
import { MOSQUITTO, startBroker, type TestBroker } from "./mosquitto.ts";

const PATIENCE = { timeout: 50_000, interval: 20 };
const [ann, bob] = [playGame(1, "ANN"), playGame(2, "BOB")];

let broker: TestBroker;
let clients: VenueClient[];
let faults: string[];
/** What the broker holds, by topic. */
let held: Map<string, string>;

function join(games: PlayedGame[], self = "a/1", onTables: VenueClientOptions["onTables"] = () => {}): VenueClient {
  const client = joinVenue({
    broker: { address: broker.url, username: "", password: "" },
    self,
    leaderboard: new Leaderboard(),
    log: { info: () => {}, warn: () => {} },
    prove: async (text) => prove(text),
    onTables,
    onFault: (detail) => faults.push(detail),
  });
  client.shareScores(ownScoresOf("a", games));
  clients.push(client);
  return client;
}

function holdsReplaysOf(...games: PlayedGame[]): Promise<void> {
  const replays = (): string[] =>
    [...held].flatMap(([topic, text]) => (topic.includes("/replays/") && text ? [text] : []));
  return expect.poll(() => replays().sort(), PATIENCE).toEqual(games.map(({ text }) => text).sort());
}

describe.skipIf(!MOSQUITTO)("a cabinet on the broker", () => {
  beforeEach(async () => {
    [clients, faults, held] = [[], [], new Map()];
    broker = await startBroker();
    const watcher = await broker.connect();
    await watcher.on("message", (topic, text) => void held.set(topic, String(text))).subscribeAsync("stackade/#");
  });

  afterEach(async () => {
    for (const client of clients) client.leave();
    await broker.stop();
  });

  test("a deleted score's replay leaves the broker, even if it was deleted while the cabinet was away", async () => {
    const first = join([ann, bob]);
    await holdsReplaysOf(ann, bob);
    first.shareScores(ownScoresOf("a", [ann]));
    await holdsReplaysOf(ann);
    first.leave();
    await expect.poll(() => held.get("stackade/a/1/status"), PATIENCE).toBe("down");
    join([bob]);
    await holdsReplaysOf(bob);
    expect(faults).toEqual([]);
  });

  test("a will that falls after the cabinet is back does not leave it down", async () => {
    join([ann]);
    await holdsReplaysOf(ann);
    held.clear();
    await (await broker.connect()).publishAsync("stackade/a/1/status", "down", { qos: 1, retain: true });
    await expect.poll(() => held.get("stackade/a/1/status"), PATIENCE).toBe("up");
  });

  test("a flood of oversized messages does not cut it off from the others", async () => {
    const other = await broker.connect();
    const oversized = Buffer.alloc(MOST_REPLAY_BYTES + 2000);
    for (let n = 0; n < 25; n++)
      await other.publishAsync(`stackade/b/${n}/scores`, oversized, { qos: 1, retain: true });
    let shown: unknown;
    join([ann]);
    join([], "a/2", (tables) => {
      shown = tables.get("marathon");
    });
    await expect.poll(() => shown, PATIENCE).toMatchObject([{ initials: "ANN" }]);
  });

  test("two cabinets with one id are reported", async () => {
    join([ann]);
    await holdsReplaysOf(ann);
    join([bob]);
    await expect.poll(() => faults[0], PATIENCE).toContain("Give each a venue.id");
  });
});
