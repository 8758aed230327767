import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeReplay, replaySchema } from "../../src/games/index.ts";
import { runTower, towerResult } from "../../src/games/tower/replay.ts";
import { formatTower } from "../../src/games/tower/rules/tower.ts";
import type { TowerReplay } from "../../src/games/tower/schemas.ts";
import { rowsOf } from "./drawn.ts";

// It gives no deck and no figures, so it pins the shuffle, the draw of cards and the default layout. Never record it anew.
const file = readFileSync(new URL("fixtures/advanced.json", import.meta.url), "utf8");
const replay = replaySchema.parse(JSON.parse(file)) as TowerReplay;

test("a recorded game ends as it always has", () => {
  expect(towerResult(replay)).toEqual({
    rounds: 27,
    winners: [1],
    players: [
      { score: 19, rows: 7, bonus: 1, minos: 1, out: true, claims: { "four-pairs": 4 } },
      { score: 45, rows: 13, bonus: 7, minos: 2, out: false, claims: { "four-pairs": 6, "connect-io": 6 } },
      { score: 35, rows: 9, bonus: 5, minos: 0, out: true, claims: { "four-pairs": 6, "connect-io": 6 } },
    ],
  });
  expect(formatTower(runTower(replay).seats[1]!.tower)).toEqual(
    rowsOf(`
      ZZ.J..T.
      IZZJ*TTT
      IJJJOOS*
      IJJJOOSS
      IIIIIT*S
      OOLOOTTT
      OOLOOTTT
      J*LLSZZT
      JJJTSSZZ
      ZZTTLSSS
      SZZTLSSI
      SSOOLLLI
      JSOOLLLI
      JJJIIIII`),
  );
});

test("it keeps its standing, which it loses with cards that its seed did not draw", () => {
  expect(judgeReplay(replay)[1].standing).toEqual({ table: "tower-advanced", mode: "tower", merit: 4513, value: 45 });
  expect(judgeReplay({ ...replay, start: { achievements: ["column"] } })[1].standing).toBeNull();
});
