import { expect, test } from "vitest";
import { GIVE_UP_TICKS } from "../../src/cabinet/party/game.ts";
import { offeredModes } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { judgeReplay, kindOf, MODE_IDS } from "../../src/games/index.ts";
import { afterPowerCut } from "../cabinet/books.ts";
import { createRig } from "../cabinet/rig.ts";

test("Marathon is first, Versus is the first for more than one, and a list of modes is kept", () => {
  expect([MODE_IDS[0], MODE_IDS.find((mode) => kindOf(mode).seats.max > 1)]).toEqual(["marathon", "versus"]);
  expect(offeredModes(makeConfig({}))).toEqual(expect.arrayContaining(["together", "easy"]));
  expect(offeredModes(makeConfig({ modes: { offered: ["marathon", "tower"] } }))).toEqual(["marathon", "tower"]);
});

test("a couple at the far stations pay their price, come back after a power cut, and get one proved score", () => {
  const settings = { cabinet: { stations: 4 }, coins: { prices: { together: 2 } } };
  const before = createRig(settings).coin(5).playTogether("together", [2, 3]);
  before.press(2, "left up").press(3, "hold right up").step(200);
  const rig = afterPowerCut(before);
  expect([rig.credits(), rig.screen(2), rig.screen(3)]).toEqual([1, "paused", "paused"]);
  expect([rig.view(2).matrix, rig.view(3).hold]).toEqual([before.view(3).matrix, before.view(3).hold]);

  rig.press(2, "start").press(3, "start").untilScreen("play", 2).topOut(3);
  const [score, ...others] = rig.entriesOf("score");
  expect(others).toEqual([]);
  expect(score).toMatchObject({ ...judgeReplay(score.replay)[score.seat]!.standing!, table: "together" });
});

test("someone alone gets a CPU partner on the other side, for one credit, and no place in the table", () => {
  const rig = createRig().coin(2).play("together", 1);
  expect([rig.credits(), rig.view(1).cpus]).toEqual([1, [2, 0]]);
  expect(rig.topOut(1).entriesOf("score")).toEqual([]);
});

test("if one gives up, the CPU stands in, and the team earns no place by its play", () => {
  const rig = createRig().coin(2).playTogether("together");
  rig.hold(1, "start", GIVE_UP_TICKS + 1);
  if (rig.screen(0) === "paused") rig.press(0, "start");
  rig.untilScreen("play");
  expect(rig.cabinet.cpuSeats).toMatchObject([{ seat: 1 }]);
  expect(rig.topOut(0).entriesOf("score")).toEqual([]);
});

test("with the shortest credit, a child who walks up to Easy and presses nothing still gets two minutes and a place", () => {
  const rig = createRig({ coins: { playTime: "short" } })
    .coin()
    .play("easy");
  const { match } = rig.cabinet.sessions.running[0];
  rig.untilScreen("result");
  expect([match.tick, rig.entriesOf("score").length]).toEqual([7200, 1]);
  expect(rig.chimes).toContain("win");
});
