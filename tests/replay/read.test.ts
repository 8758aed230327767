import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readReplay } from "../../kiosk/read-replay.ts";
import { Refusal } from "../../src/config/problems.ts";
import { describeReplay } from "../../src/games/index.ts";
import { IllegalTurn } from "../../src/games/tower/rules/game.ts";
import { folderWith, mistyped, misvalued, refusalOf } from "../config/support.ts";
import { CLI } from "../support/host.ts";

const VERSUS = `{ "format": 1, "mode": "versus", "seed": 7,
  "rules": { "hold": true, "entryDelayTicks": 0, "clearDelayTicks": 2, "bag": "IOT" },
  "start": { "level": 1, "queue": "IO", "matrix": ["XXX....XXX"] },
  "players": [{ "inputs": [[3, "cw+soft"], [9000, "soft"]], "handicap": 0 },
              { "inputs": [[1, "hard"]], "handling": { "arrTicks": 0 } }] }`;

const TOWER = `{ "format": 1, "mode": "tower", "seed": 7, "figures": { "minoSupply": 9, "cardsOfEach": 1 },
  "start": { "deck": "IO", "achievements": ["two-rows"], "layout": ["....", "..m.", "I..d"] },
  "players": [{ "flipped": false, "turns": [{ "minos": [3], "rotation": 0, "column": 0 }] },
              { "turns": ["hold", { "rotation": 0, "column": 2 }] }] }`;

test("a replay is read as forgivingly as a config", () => {
  const typed = VERSUS.replace('"seed": 7,', '"Seed": "7", // lucky').replace("versus", "Versus").replace("cw+", "CW+");
  expect(readReplay(typed)).toEqual(readReplay(VERSUS));
});

test.each([
  ['"seed": 7', '"seed": 7, "seed": 8', "line 1: seed is a duplicate key"],
  ['"format": 1', '"format": 2', "line 1: format must be 1 (it is 2)"],
  ['"format": 1', '"format": 1, "revision": 99', "line 1: revision is newer than this engine"],
  ["versus", "verses", 'line 1: mode must be "marathon",'],
  ["versus", "marathon", "line 4: players must be a list of 1 item (it is a list of 2)"],
  ["XXX....XXX", "XXX", "line 3: start.matrix[0] must be 10 of the marks"],
  ["9000", "9000000000", "line 4: players[0].inputs must last at most 5184000 ticks"],
  ["arrTicks", "arr", 'line 5: players[1].handling.arr is not a known key. The nearest is "arrTicks"'],
])("%s as %s is refused with its line and cause", (from, to, message) => {
  expect(refusalOf(() => readReplay(VERSUS.replace(from, to)))).toContain(`file, ${message}`);
});

test("a list of nothing but mistakes is refused by its first", () => {
  const refusal = refusalOf(() => readReplay(VERSUS.replace('[1, "hard"]', `${"1,".repeat(150_000)}1`)));
  expect(refusal).toContain("line 5: players[1].inputs[0] must be a list of 2 items (it is 1)");
});

test.each(["1", '[1,"x"]'])("3 MB of %s is refused in a small heap", (item) => {
  const folder = folderWith({
    "a.json": VERSUS.replace('[1, "hard"]', `${item},`.repeat(3e6 / (item.length + 1)) + item),
  });
  const command = ["--max-old-space-size=128", CLI, "replay", "a.json"];
  expect(spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.json, line 5: players[1].inputs[0]"),
  });
});

test("a long replay that only the forgiving reader takes is read whole", () => {
  const long = VERSUS.replace('[1, "hard"]', `${'[1, "hard"],'.repeat(5000)}[2, ""]`);
  expect(readReplay(long.replaceAll('[1, "hard"]', '["1", "HARD"]'))).toEqual(readReplay(long));
});

test("a summary names the winner", () => {
  expect(describeReplay(readReplay(VERSUS))).toMatch(/^Versus, seed 7: .*Player 1: .*; ended by .*Player 2 wins$/s);
  expect(describeReplay(readReplay(TOWER))).toMatch(
    /^Tower, seed 7: 2 rounds\nSeat 1: 2 points, 1 full row.*Seat 1 wins$/s,
  );
});

test("any text is played, or refused with a reason", () => {
  const master = JSON.stringify({ ...JSON.parse(VERSUS), mode: "master", players: [{ inputs: [[900, "soft+left"]] }] });
  const samples = [VERSUS, TOWER, master, master.replace("master", "cascade")];
  const texts = fc.oneof(...samples.flatMap((sample) => [mistyped(sample), misvalued(sample)]), fc.json());
  const outcomes = new Set<string>();
  const check = (text: string): void => {
    try {
      expect(describeReplay(readReplay(text))).not.toMatch(/NaN|undefined/);
      outcomes.add("played");
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof IllegalTurn)) throw error;
      expect(error.message).not.toMatch(/^$|must be $|must be \(|undefined|stock/m);
      outcomes.add(error.constructor.name);
    }
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 2000 });
  expect([...outcomes].sort()).toEqual(["IllegalTurn", "Refusal", "played"]);
});
