// How long 20 and 200 cabinets take to agree, through a real Mosquitto. `npm run bench:venue`
// They all run in this one process, which so does the work that a venue shares among its machines.
import { joinVenue } from "../../kiosk/venue/client.ts";
import { Leaderboard } from "../../kiosk/venue/leaderboard.ts";
import { prove } from "../../kiosk/venue/proof.ts";
import { TABLE_LENGTH } from "../../src/protocol/books.ts";
import { bestFirst, ownScoresOf, playGame } from "../venue/games.ts";
import { MOSQUITTO, startBroker } from "../venue/mosquitto.ts";

const SIZES = [20, 200];
const GAMES = Array.from({ length: Math.max(...SIZES) * TABLE_LENGTH }, (_, seed) => playGame(seed));

interface Figures {
  cabinets: number;
  seconds: number;
  cpuSeconds: number;
  /** Every cabinet's list, delivered to every other. */
  listMegabytes: number;
  replaysPlayedEach: number;
}

async function agree(cabinets: number): Promise<Figures> {
  const broker = await startBroker();
  const games = GAMES.slice(0, cabinets * TABLE_LENGTH);
  const owns = Array.from({ length: cabinets }, (_, n) =>
    ownScoresOf(`Cabinet ${n}`, games.slice(n * TABLE_LENGTH, (n + 1) * TABLE_LENGTH)),
  );
  // Cabinets are named in the order of their games, so equal scores fall as they do here.
  const right = String(
    bestFirst(games)
      .map(({ claim }) => `${claim.replay}.0`)
      .slice(0, TABLE_LENGTH),
  );
  const agreed = new Set<number>();
  let played = 0;
  let finish = (): void => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  const clients = owns.map((own, n) => {
    const client = joinVenue({
      broker: { address: broker.url, username: "", password: "" },
      self: `bench/${String(n).padStart(3, "0")}`,
      leaderboard: new Leaderboard(),
      log: { info: () => {}, warn: console.warn },
      onFault: console.error,
      async prove(text) {
        played++;
        return prove(text);
      },
      onTables(tables): void {
        if (String(tables.get("marathon")?.map(({ id }) => id)) === right) agreed.add(n);
        else agreed.delete(n);
        if (agreed.size === cabinets) finish();
      },
    });
    client.shareScores(own);
    return client;
  });
  await finished;
  const [seconds, { user, system }] = [(performance.now() - start) / 1000, process.cpuUsage(cpuAtStart)];
  for (const client of clients) client.leave();
  await broker.stop();
  const listMegabytes =
    (owns.reduce((sum, { scores }) => sum + JSON.stringify(scores).length, 0) * (cabinets - 1)) / 1e6;
  return { cabinets, seconds, cpuSeconds: (user + system) / 1e6, listMegabytes, replaysPlayedEach: played / cabinets };
}

if (MOSQUITTO === null) throw new Error("This needs Mosquitto: sudo apt install mosquitto");
// Once to warm the compiler up.
await agree(SIZES[0]!);
const [few, many] = [await agree(SIZES[0]!), await agree(SIZES[1]!)];
console.table(
  [few, many].map((row) => Object.fromEntries(Object.entries(row).map(([key, n]) => [key, +n.toFixed(2)]))),
);
const [time, data] = [many.seconds / few.seconds, many.listMegabytes / few.listMegabytes];
console.log(`The time grew ${time.toFixed(1)} times, and the data delivered ${data.toFixed(1)} times.`);
if (time > data) process.exitCode = 1;
