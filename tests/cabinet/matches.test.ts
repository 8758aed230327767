import { expect, test } from "vitest";
import { GIVE_UP_TICKS } from "../../src/cabinet/party/game.ts";
import { Button } from "../../src/engine/buttons.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { createRig } from "./rig.ts";

const ONE_ROUND = { modes: { versus: { bestOf: 1 } } };
const opened = (rig) => rig.entriesOf("game-opened").at(-1);
const cpusOf = (rig) => opened(rig).setup.seats.map(({ cpu }) => cpu);
/** A CPU that hard-drops to its death. */
const reckless = { cpu: (seats) => seats.map(({ match }) => (match.tick % 2) * Button.hard) };

/** From a result, past any initials. */
function signed(rig, ...stations) {
  for (const station of stations) if (rig.view(station).offer === "initials") rig.confirm(station, 2);
  return rig;
}
const duelOver = (settings = ONE_ROUND, coins = 4) => createRig(settings).coin(coins).playVersus().topOut(1);

test("each player pays a credit, and best of three takes two rounds", () => {
  const rig = createRig().coin(2).playVersus();
  expect([cpusOf(rig), rig.credits()]).toEqual([[0, 0], 0]);
  expect(rig.topOut(1).view(0)).toMatchObject({ screen: "result", wins: [2, 0], winners: [0], streak: 1 });
});

test("two can play on one credit if the operator allows it", () => {
  const rig = createRig({ coins: { twoPlayersOneCredit: true } });
  expect(opened(rig.coin().playVersus()).charges).toEqual([{ wallet: 0, credits: 1 }]);
});

test("against the CPU a player waits for nobody, and keeps their side", () => {
  const rig = createRig().coin().pick(1, "versus").press(1, "start");
  expect(rig.screen(1)).toBe("countdown");
  expect(opened(rig.untilScreen("play", 1)).stations).toEqual([null, 1]);
});

test("a rematch is one press each", () => {
  const rig = signed(duelOver(), 0, 1).confirm(1).confirm(0);
  expect([rig.screen(0), rig.screen(1), rig.credits()]).toEqual(["countdown", "countdown", 0]);
});

test("however often REMATCH is pressed, it buys no match against the CPU", () => {
  const rig = signed(duelOver(), 0, 1);
  for (let presses = 0; presses < 25; presses++) rig.step(30).confirm(1);
  expect([rig.screen(0), rig.entriesOf("game-opened").length]).toEqual(["attract", 1]);
  expect(rig.view(1)).toMatchObject({ page: "mode", mode: "marathon" });
  expect(rig.step(90).press(1, "start").view(1).page).toBe("options");
});

test("one whose friend does not come back to the rematch keeps their credit", () => {
  const rig = signed(duelOver(), 0, 1).confirm(1).untilScreen("attract", 1);
  expect([rig.entriesOf("game-opened").length, rig.credits()]).toEqual([1, 2]);
});

test("the winner stays on free for the set number of matches", () => {
  const rig = createRig({ modes: { versus: { bestOf: 1, winnerStays: 2 } } });
  rig.coin(20).playVersus();
  for (let match = 0; match < 3; match++) signed(rig.topOut(1), 0, 1).confirm(0).confirm(1).untilScreen("play");
  expect(rig.entriesOf("game-opened").map(({ charges }) => charges.length)).toEqual([2, 1, 1, 2]);
  expect(rig.cabinet.party.bestStreak.wins).toBe(3);
});

test("a winner with no credit stays on for the next to come, but not for the CPU", () => {
  const rig = signed(duelOver({ modes: { versus: { bestOf: 1, winnerStays: 1 } } }, 2), 0, 1);
  rig.step(60).press(1, "b").confirm(0).moveTo(0, "versus").confirm(0);
  expect(rig.view(0).page).toBe("mode");
  rig.coin().press(1, "start").confirm(0, 2).press(1, "start").untilScreen("play");
  expect([cpusOf(rig), opened(rig).charges.length]).toEqual([[0, 0], 1]);
});

test("each player sets their own handicap at the same time, and nobody inherits it", () => {
  const rig = createRig(ONE_ROUND).coin(4).gather("versus");
  rig.press(1, "down right").press(0, "down right").press(1, "right start").press(0, "start").untilScreen("play");
  expect(opened(rig).setup.seats.map(({ handicap }) => handicap)).toEqual([1, 2]);
  signed(rig.topOut(1), 0, 1).confirm(0).confirm(1);
  expect([rig.view(0), rig.view(1)]).toMatchObject([{ ready: false }, { ready: false }]);
  rig.confirm(0).confirm(1).untilScreen("play");
  expect(opened(rig).setup.seats.map(({ handicap }) => handicap)).toEqual([0, 0]);
});

test("pausing a match, and going on, each need both players", () => {
  const rig = createRig().coin(2).playVersus();
  expect(rig.press(0, "start").step(200).press(1, "start").screen()).toBe("play");
  expect(rig.press(0, "start").screen()).toBe("paused");
  expect(rig.press(0, "start").screen()).toBe("paused");
  expect(rig.press(1, "start").screen()).toBe("countdown");
});

test("a player who is out need not agree to a pause", () => {
  const rig = createRig({ cabinet: { stations: 3 } })
    .coin(3)
    .playTogether("versus", [0, 1, 2]);
  rig.until(() => rig.press(2, "up").view(2).over !== null).step(5);
  expect(rig.press(0, "start").press(1, "start").screen()).toBe("paused");
});

test("when one player gives up, the other's match goes on against the CPU", () => {
  const rig = createRig().coin(2).playVersus().hold(1, "start", GIVE_UP_TICKS);
  expect([rig.screen(0), rig.screen(1), rig.cabinet.cpuSeats.length]).toEqual(["play", "attract", 1]);
});

test("the ladder climbs all five strengths on one credit, and then ends", () => {
  const rig = createRig(ONE_ROUND, reckless).coin().play("versus");
  rig.until(() => rig.press(0, "left").step(20).screen() === "attract");
  expect(rig.entriesOf("game-opened").map(({ setup, charges }) => [setup.seats[1].cpu, charges.length])).toEqual([
    [1, 1],
    [2, 0],
    [3, 0],
    [4, 0],
    [5, 0],
  ]);
});

test("an absent player does not climb, even if the CPU beats itself", () => {
  const rig = createRig(ONE_ROUND, reckless).coin().play("versus").untilScreen("attract");
  expect(rig.entriesOf("game-opened")).toHaveLength(1);
});

test("giving up on a later rung keeps the rung that was won", () => {
  const rig = createRig(ONE_ROUND, reckless).coin().play("versus").press(0, "left").untilScreen("result");
  rig.untilScreen("countdown").hold(0, "start", GIVE_UP_TICKS);
  const [{ replay, seat, value }] = rig.entriesOf("score");
  expect([value, judgeReplay(replay)[seat].standing.value]).toEqual([1, 1]);
});

test("a loss ends the ladder", () => {
  const rig = createRig(ONE_ROUND).coin().play("versus").topOut().untilScreen("attract");
  expect(rig.entriesOf("game-opened")).toHaveLength(1);
});

test("Tower seats the stations first and fills the table with the CPU", () => {
  const rig = createRig({ cabinet: { stations: 3 } })
    .coin(2)
    .gather("tower", [2, 0]);
  rig.press(2, "down right right start").press(0, "up right start").untilScreen("play");
  expect([opened(rig).stations, cpusOf(rig)]).toEqual([
    [0, 2, null, null],
    [0, 0, 2, 2],
  ]);
});

test("Tower's guide shows for a player's first game only", () => {
  const rig = createRig().coin(2).play("tower").hold(0, "start", GIVE_UP_TICKS).untilScreen("result");
  rig.confirm().untilScreen("play");
  expect(rig.entriesOf("game-opened").map(({ setup }) => setup.guide)).toEqual(["by-hand", false]);
});

test("Tower is played again at the same table, and waits for a friend who is at their initials", () => {
  const rig = createRig().coin(4).gather("tower").press(0, "right down right right start").press(1, "start");
  rig.untilScreen("play").until(() => rig.press(0, "up").press(1, "up").screen(1) === "result");
  rig.confirm(0);
  signed(rig, 1).confirm(1, 30);
  expect([rig.screen(0), rig.screen(1)]).toEqual(["initials", "select"]);
  rig.confirm(0, 2).untilScreen("play");
  expect(opened(rig)).toMatchObject({ stations: [0, 1, null, null], setup: { advanced: true } });
});

test("a party that chooses another game from its results stays together", () => {
  const rig = signed(duelOver(), 0, 1).step(60).press(0, "hold").moveTo(0, "tower").confirm(0, 5);
  expect(rig.view(0)).toMatchObject({ screen: "select", ready: true });
  expect(opened(rig.confirm(1, 2).untilScreen("play"))).toMatchObject({ stations: [0, 1], setup: { mode: "tower" } });
});

test("a third player's menu does not cost the winner a free match", () => {
  const rig = signed(duelOver({ cabinet: { stations: 3 }, modes: { versus: { bestOf: 1, winnerStays: 1 } } }, 3), 0, 1);
  rig.press(2, "start").confirm(0).confirm(0, 2).press(2, "start").step(60).press(1, "b").untilScreen("play");
  expect([opened(rig).stations, opened(rig).charges.length]).toEqual([[0, 2], 1]);
});
