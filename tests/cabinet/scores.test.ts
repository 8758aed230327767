import { expect, test } from "vitest";
import { deleteScores, hasPlace, nameScore, recordScores, whyNoPlace } from "../../src/cabinet/scores.ts";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createMatch } from "../../src/games/index.ts";
import { entrySchema } from "../../src/protocol/entries.ts";
import { noPlaceWords, placingWords } from "../../src/scene/screens/summary.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { playUntil, towerMatch } from "../tower/rig.ts";
import { createRig } from "./rig.ts";

function playedTower(seed: number) {
  const match = towerMatch([1, 3], { seed, advanced: false });
  playUntil(match);
  return match;
}

/** Seat 1 wins it. */
const uneven = playedTower(1);
const [low, high] = [uneven.standing(0)!, uneven.standing(1)!];

function hardDropped(mode: string, strengths = [0]) {
  const match = createMatch(cpuSetup(createRig().cabinet.config, mode, 1, strengths));
  while (match.result() === null) match.step(strengths.map(() => (match.tick % 2 ? Button.hard : 0)));
  return match;
}

/** A cabinet whose table has rows of these initials, each with the same merit. */
function withRows(names: string[], merit: number, { table: key, mode } = high, value = 77) {
  const rows = names.map((initials, id) => ({ id: `old${id}`, initials, merit, value }));
  const table = { key, mode, event: null, allTime: rows, month: rows, today: rows, champion: null };
  return createRig().signal({ type: "table", table });
}
const strangers = (count: number) => Array.from({ length: count }, (_, index) => `AA${index}`);
const said = (placings) => placings.map((placing) => placingWords(ENGLISH, placing));
const why = (scores, match, more = {}) =>
  noPlaceWords(whyNoPlace(scores, { match, seat: 0, event: null, placing: null, ...more }), ENGLISH);

test("two players of one game are ranked against each other, though the host has listed neither", () => {
  expect(high.merit).toBeGreaterThan(low.merit);
  const { scores } = createRig().cabinet;
  expect(said(recordScores(scores, uneven, [0, 1], null))).toEqual(["2ND ALL TIME", "1ST ALL TIME"]);
});

test("a true tie shares a rank", () => {
  const tied = towerMatch([3, 3], { seed: 1, advanced: false });
  playUntil(tied);
  Object.assign(tied, { standing: () => high, result: () => ({ winners: [0, 1] }) });
  expect(said(recordScores(createRig().cabinet.scores, tied, [0, 1], null))).toEqual(["1ST ALL TIME", "1ST ALL TIME"]);
});

test("a better game that ends a moment later moves the first one down on its screen", () => {
  const { scores } = createRig().cabinet;
  const [first] = recordScores(scores, uneven, [0], null);
  expect(said([first])).toEqual(["1ST ALL TIME"]);
  recordScores(scores, playedTower(1), [1], null);
  expect(said([first])).toEqual(["2ND ALL TIME"]);
});

test("of two who reach for the last place, the lower is told what it needed, and is not written down", () => {
  const { cabinet } = withRows(strangers(9), 1e6);
  expect(said(recordScores(cabinet.scores, uneven, [0, 1], null))).toEqual(["", "10TH ALL TIME"]);
  expect(cabinet.entries).toMatchObject([{ type: "score", seat: 1 }]);
  expect(why(cabinet.scores, uneven)).toBe(`FOR A PLACE, BEAT ${high.value}`);
});

test("initials that have a better row keep that row, and the player below moves up", () => {
  const { scores } = withRows(["BOB", "ANN"], 1e6).cabinet;
  const placings = recordScores(scores, uneven, [0, 1], null);
  expect(said(placings)).toEqual(["4TH ALL TIME", "3RD ALL TIME"]);
  nameScore(scores, placings[1]!, "ANN");
  expect(said(placings)).toEqual(["3RD ALL TIME", ""]);
  expect(why(scores, uneven, { seat: 1, placing: placings[1] })).toBe("ANN STAYS 2ND WITH 77");
  expect(why(scores, uneven, { placing: placings[0] })).toBe("");
});

test("a score that was deleted, or that the host never listed, stops counting", () => {
  for (const forget of [(rig) => deleteScores(rig.cabinet.scores, null), (rig) => rig.step(31 * 60)]) {
    const rig = createRig();
    nameScore(rig.cabinet.scores, recordScores(rig.cabinet.scores, uneven, [1], null)[1]!, "ANN");
    forget(rig);
    expect(recordScores(rig.cabinet.scores, playedTower(1), [0], null)[0]).toMatchObject({ allTime: 1 });
  }
});

test("a team has one score, which each member names", () => {
  const team = hardDropped("together", [0, 0]);
  const { cabinet } = withRows(["BOB+ANN"], 1e9, team.standing(0)!);
  const [left, right] = recordScores(cabinet.scores, team, [0, 1], null);
  nameScore(cabinet.scores, right!, "BOB");
  expect(said([left, right])).toEqual(["2ND ALL TIME", "2ND ALL TIME"]);
  nameScore(cabinet.scores, left!, "ANN");
  expect([left, right].map(hasPlace)).toEqual([false, false]);
  expect(why(cabinet.scores, team, { placing: left })).toBe("BOB+ANN STAYS 1ST WITH 77");
  expect(cabinet.entries.map((entry) => entrySchema.parse(entry))).toMatchObject([
    { type: "score", id: left!.id },
    { type: "score-initials", id: left!.id, member: 1, initials: "BOB" },
    { type: "score-initials", id: left!.id, member: 0, initials: "ANN" },
  ]);
});

test("a game with no place says why, and Master's number says that it is a grade", () => {
  const { scores } = withRows(strangers(10), 1e12, { table: "master", mode: "master" }, 2).cabinet;
  const master = Object.assign(hardDropped("master"), {
    standing: () => ({ ...low, table: "master", mode: "master" }),
  });
  expect(why(scores, master)).toBe("FOR A PLACE, BEAT GRADE 7");
  expect(why(scores, hardDropped("sprint"))).toBe("FINISH TO EARN A PLACE");
  expect(why(scores, uneven, { continued: true })).toBe("NOT RANKED AFTER A CONTINUE");
  expect(why(scores, towerMatch([0, 1]), { gaveUp: true })).toBe("NOT RANKED AFTER GIVING UP");
});

test.each([
  [{ today: 1, month: 1, allTime: 4 }, "1ST THIS MONTH, 4TH ALL TIME"],
  [{ today: 2, month: 9, allTime: null }, "2ND TODAY, 9TH THIS MONTH"],
  [{ today: 3, month: null, allTime: null }, "3RD TODAY"],
  [{ today: 1, month: 2, allTime: 2, eventNight: true }, "2ND TONIGHT"],
])("the places %j read %s", (placing, words) => {
  expect(said([placing])).toEqual([words]);
});
