import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BadInput } from "../../kiosk/bad-input.ts";
import { scores } from "../../kiosk/commands/scores.ts";
import { score } from "../books/entries.ts";
import { commit, nextSignal } from "../host/rig.ts";
import { CLI, startHost, type TestHost } from "../support/host.ts";
import { drawn, played } from "../tournament/records.ts";
import { bestFirst, entriesOf, playGame } from "../venue/games.ts";

const GAMES = bestFirst([playGame(1, "ANN"), playGame(2, "B.B")]);
let host: TestHost;

async function stackade(...words: string[]): Promise<{ code?: number; stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, [CLI, ...words]).catch((error) => error);
}

const run = (...words: string[]) => stackade("scores", "--data", host.data, ...words);

beforeAll(async () => {
  host = await startHost();
  const link = await host.link();
  const cup = { ...played(drawn(4, "single", "cup.1")), state: "finished" };
  await commit(link, score("at-night", { event: "night.1" }), { type: "tournament-set", tournament: cup });
  await commit(link, ...GAMES.flatMap(entriesOf));
  await nextSignal(link, { table: expect.objectContaining({ allTime: [expect.anything(), expect.anything()] }) });
});
afterAll(() => host.stop());

test("it lists the tables and past events, while the cabinet runs and after it has been killed", async () => {
  const running = JSON.parse((await run("--json")).stdout);
  const rows = GAMES.map(({ claim: { initials, value } }, index) => ({
    rank: index + 1,
    id: initials,
    initials,
    value,
  }));
  expect(running).toMatchObject({
    tables: [{ key: "marathon", name: "Marathon", today: rows, month: rows, allTime: rows }],
    eventNights: [{ id: "night.1", tables: [{ rows: [{ id: "at-night" }] }] }],
    tournaments: [{ id: "cup.1", places: { 0: { player: running.tournaments[0].champion, place: 1 }, length: 4 } }],
  });
  await host.kill();
  const { stdout } = await run();
  expect(stdout).toMatch(new RegExp(`All time.*\\n 1\\. ${rows[0].initials} +${rows[0].value} +\\d{4}-\\d\\d-\\d\\d`));
  expect(stdout).toMatch(/Event night of .*\(night\.1\)[^$]*Tournament of .*4 players, single elimination, finished/);
});

test("a mode may be spelt as the listing has it, and one with no scores is not taken for empty books", async () => {
  expect((await run("--mode", "Marathon")).stdout).toContain("ANN");
  expect((await run("--mode", "40 lines")).stdout).toBe("There are no scores of that mode.\n");
});

test("what it exports is played by stackade replay, to the score in the table", async () => {
  const folder = join(host.folder, "new", "replays");
  const { files } = JSON.parse((await run("--export", folder, "--json")).stdout);
  expect([files.length, readdirSync(folder).length]).toEqual([3, 3]);
  const file = files.find((name) => name.includes("marathon-ANN-"));
  const { value } = GAMES.find(({ claim }) => claim.initials === "ANN")!.claim;
  expect(JSON.parse((await stackade("replay", file, "--json")).stdout).players[0].score).toBe(value);
  expect(JSON.parse((await run("--replay", GAMES[0]!.claim.initials)).stdout)).toEqual(GAMES[0]!.replay);
});

test("bad input names its cause, with exit status 2", async () => {
  expect(await run("--replay", "nobody")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("no score has the id"),
  });
  const taken = join(host.folder, "a-file");
  writeFileSync(taken, "");
  for (const [options, cause] of [
    [{ mode: "chess" }, /"chess" is not one of marathon/],
    [{ event: "1999-01-01" }, /no event night or tournament .* The latest were on \d{4}/],
    [{ export: taken }, /a-file cannot be written/],
    [{ data: host.folder }, /There are no books at/],
  ]) {
    const attempt = (): void => scores({ data: host.data, ...options });
    expect(attempt).toThrow(BadInput);
    expect(attempt).toThrow(cause);
  }
});
