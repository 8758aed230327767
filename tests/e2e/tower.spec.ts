import { expect } from "@playwright/test";
import { LETTERS } from "../../src/engine/tetrimino.ts";
import { findGaps } from "../../src/games/tower/cpu/judge.ts";
import { cloneTower, createTower, land, MINO, placements } from "../../src/games/tower/rules/tower.ts";
import { test } from "./cabinet.ts";

/** The placement that leaves the fewest gaps, and of those the lowest, judged only from what `inspect` shows. */
function tidiest(rows, card) {
  const tower = createTower(rows, false);
  for (const [cell, mark] of [...tower.icons].entries()) {
    if (mark !== ".") land(tower, { type: MINO, cells: [[cell % tower.width, Math.floor(cell / tower.width)]] });
  }
  const cost = ({ landed }) => {
    const after = cloneTower(tower);
    land(after, landed);
    return 100 * findGaps(after).count + landed.cells.reduce((sum, [, y]) => sum + y, 0);
  };
  return placements(tower, LETTERS.indexOf(card)).reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

async function takeTurn(cabinet, seat) {
  const table = async () => (await cabinet.station(seat)).table;
  const { seats, card } = await table();
  if (seats[seat].ready) return;
  const { rotation, column } = tidiest(seats[seat].tower, card);
  await cabinet.press(seat, ["", "cw", "cw cw", "ccw"][rotation]);
  const distance = column - (await table()).seats[seat].aim.column;
  await cabinet.press(seat, `${(distance < 0 ? "left " : "right ").repeat(Math.abs(distance))}up`);
  expect((await table()).seats[seat].ready).toBe(true);
}

test("two sticks and two CPU seats play a whole Advanced game of Tower", async ({ open }) => {
  const cabinet = await open({ config: { modes: { offered: ["tower"] } } });
  const untilTable = async (condition) =>
    (await cabinet.until(({ stations }) => stations[0].table && condition(stations[0].table))).stations[0].table;
  await cabinet.untilScreen("attract");
  await cabinet.press(0, "coin coin start start right down right right down right right start");
  await cabinet.press(1, "start");
  await cabinet.confirm(1);
  expect(await cabinet.untilScreen("play")).toMatchObject({
    credits: 0,
    text: expect.arrayContaining(["SKIP THE GUIDE"]),
    stations: [{ cpus: [0, 0, 3, 3], table: { phase: "guide", achievements: { length: 2 } } }, { seat: 1 }],
  });
  await cabinet.press(0, "up");
  await cabinet.press(1, "up right up");
  await cabinet.press(0, "up");

  // In round 1 the first player holds, and the second plays a Mino, takes it back and plays it at the wall.
  const { card } = await untilTable(({ phase }) => phase === "turn");
  await cabinet.press(0, "hold hold");
  await cabinet.press(1, "down up hold down left left left up up");
  let table = await untilTable(({ rounds }) => rounds === 1);
  expect(table.seats).toMatchObject([
    { hold: card, flipped: false },
    { flipped: true, tower: { 13: expect.stringMatching(/^\*[^*]+$/) } },
    {},
    {},
  ]);

  for (let round = 1; ; round++) {
    table = await untilTable(({ phase, rounds }) => phase === "count" || (phase === "turn" && rounds >= round));
    if (table.phase === "count") break;
    await takeTurn(cabinet, 0);
    await takeTurn(cabinet, 1);
  }
  expect(table.rounds).toBe(27);
  for (const { tower, rows, bonus, claims, score } of table.seats) {
    expect(tower.filter((row) => !row.includes(".")).length).toBe(rows);
    expect(rows).toBeGreaterThan(0);
    expect(Object.values(claims).reduce((sum, points) => sum + points, 2 * rows + bonus)).toBe(score);
  }

  const { stations, text } = await cabinet.untilScreen("result");
  const scores = table.seats.map(({ score }) => score);
  expect(scores[stations[0].winners[0]]).toBe(Math.max(...scores));
  expect(text).toEqual(expect.arrayContaining(["1ST", "PLAYER 2", "CPU C", "CPU D", ...scores.map(String)]));
  await cabinet.confirm(0, 2);
  await cabinet.confirm(1);
  // Other initials than the first player's, since a table has one row for each.
  await cabinet.run(520);
  await cabinet.press(1, "up");
  await cabinet.confirm(1);
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ credits: 0, lifetime: { coins: 2, spent: 2 } });

  // The host plays each replay through before it lists the score.
  const { signals } = await cabinet.host.link();
  await expect
    .poll(() =>
      signals.findLast(({ table }) => table?.key === "tower-advanced")?.table.allTime.map(({ value }) => value),
    )
    .toEqual(scores.slice(0, 2).sort((a, b) => b - a));
});
