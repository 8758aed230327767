import { expect, test } from "vitest";
import { GIVE_UP_TICKS } from "../../src/cabinet/party/game.ts";
import { SECOND_THOUGHTS_TICKS } from "../../src/cabinet/party/lobby.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createRig } from "./rig.ts";

const ONE_ROUND = { modes: { versus: { bestOf: 1 } } };
const opened = (rig) => rig.entriesOf("game-opened").at(-1);
const cpusOf = (rig) => opened(rig).setup.seats.map(({ cpu }) => cpu);
/** A CPU that hard-drops to its death. */
const reckless = { cpu: (seats) => seats.map(({ match }) => (match.tick % 2) * Button.hard) };

test("each player pays a credit, and best of three takes two rounds", () => {
  const rig = createRig().coin(2).playVersus();
  expect([cpusOf(rig), rig.credits()]).toEqual([[0, 0], 0]);
  expect(rig.topOut(1).view(0)).toMatchObject({ screen: "result", wins: [2, 0], winners: [0], streak: 1 });
});

test("an invited player with no credit cannot join", () => {
  const rig = createRig().coin().pick(0, "versus").press(0, "start").press(1, "start");
  expect([rig.screen(0), rig.screen(1)]).toEqual(["lobby", "attract"]);
});

test("two can play on one credit if the operator allows it", () => {
  const rig = createRig({ coins: { twoPlayersOneCredit: true } });
  expect(opened(rig.coin().playVersus()).charges).toEqual([{ wallet: 0, credits: 1 }]);
});

test("if nobody joins in time, the CPU does, and the player keeps their side", () => {
  const rig = createRig().coin().pick(1, "versus").press(1, "start");
  expect(rig.step(14 * 60).screen(1)).toBe("lobby");
  expect(rig.step(60).screen(1)).toBe("countdown");
  expect(opened(rig).stations).toEqual([null, 1]);
});

test("a one-station cabinet does not wait for a challenger", () => {
  const rig = createRig({ cabinet: { stations: 1 } });
  expect(rig.coin().pick(0, "versus").press(0, "start").screen()).toBe("countdown");
});

test("an invited player can back out to a game of their own, and the inviter loses nothing", () => {
  const rig = createRig().coin(2).pick(0, "versus").press(0, "start").press(1, "start b");
  expect([rig.screen(0), rig.view(1).page]).toEqual(["lobby", "mode"]);
  rig.press(1, "down down down start start");
  expect(rig.view(1)).toMatchObject({ screen: "countdown", mode: "marathon" });
  expect(rig.step(60).press(0, "start").screen(0)).toBe("countdown");
});

test("one who has joined cannot hold the match up for ever", () => {
  const rig = createRig().coin(2).pick(0, "versus").press(0, "start").press(1, "start right right");
  for (let turns = 0; turns < 300 && rig.screen(0) === "lobby"; turns++) rig.press(1, "start b").step(1);
  expect(rig.screen(0)).toBe("countdown");
});

test("a challenger waits for a running game without touching it, and its player is then invited", () => {
  const rig = createRig()
    .coin(3)
    .play("marathon", 0)
    .pick(1, "versus")
    .press(1, "start")
    .step(30 * 60);
  expect([rig.screen(0), rig.screen(1)]).toEqual(["play", "lobby"]);
  rig.topOut(0).press(0, "start start").press(0, "start start");
  expect([rig.view(0).mode, cpusOf(rig), rig.credits()]).toEqual(["versus", [0, 0], 0]);
});

test("a rematch is one press each", () => {
  const rig = createRig(ONE_ROUND).coin(4).playVersus().topOut(1).press(1, "start").press(0, "start");
  expect([rig.screen(0), rig.screen(1), rig.credits()]).toEqual(["countdown", "countdown", 0]);
});

test("the winner stays on free for the set number of matches", () => {
  const rig = createRig({ modes: { versus: { bestOf: 1, winnerStays: 2 } } });
  rig.coin(20).playVersus();
  for (let match = 0; match < 3; match++) rig.topOut(1).press(0, "start").press(1, "start").untilScreen("play");
  expect(rig.entriesOf("game-opened").map(({ charges }) => charges.length)).toEqual([2, 1, 1, 2]);
});

test("each player sets their own handicap", () => {
  const rig = createRig().coin(2).pick(0, "versus").press(0, "start").press(1, "start down right right start");
  expect(opened(rig).setup.seats.map(({ handicap }) => handicap)).toEqual([0, 2]);
});

test("pausing a match, and going on, each need both players", () => {
  const rig = createRig().coin(2).playVersus();
  expect(rig.press(0, "start").step(200).press(1, "start").screen()).toBe("play");
  expect(rig.press(0, "start").screen()).toBe("paused");
  expect(rig.press(0, "start").screen()).toBe("paused");
  expect(rig.press(1, "start").screen()).toBe("countdown");
});

test("when one player gives up, the other's match goes on against the CPU", () => {
  const rig = createRig().coin(2).playVersus().hold(1, "start", GIVE_UP_TICKS);
  expect([rig.screen(0), rig.screen(1), rig.cabinet.cpuSeats.length]).toEqual(["play", "attract", 1]);
});

test("the ladder climbs all five strengths on one credit, and then ends", () => {
  const rig = createRig(ONE_ROUND, reckless).coin().play("versus").untilScreen("attract");
  expect(rig.entriesOf("game-opened").map(({ setup, charges }) => [setup.seats[1].cpu, charges.length])).toEqual([
    [1, 1],
    [2, 0],
    [3, 0],
    [4, 0],
    [5, 0],
  ]);
});

test("a loss ends the ladder", () => {
  const rig = createRig(ONE_ROUND).coin().play("versus").topOut().untilScreen("attract");
  expect(rig.entriesOf("game-opened")).toHaveLength(1);
});

test("Tower seats the stations first and fills the table with the CPU", () => {
  const rig = createRig({ cabinet: { stations: 3 } }).coin(2);
  rig.pick(2, "tower").press(2, "down right right down right start").press(0, "start").untilScreen("play");
  expect([opened(rig).stations, cpusOf(rig)]).toEqual([
    [0, 2, null, null],
    [0, 0, 2, 2],
  ]);
});

test("Tower's guide shows for a player's first game only", () => {
  const rig = createRig().coin(2).play("tower").hold(0, "start", GIVE_UP_TICKS).untilScreen("result");
  rig.press(0, "start").untilScreen("countdown");
  expect(rig.entriesOf("game-opened").map(({ setup }) => setup.guide)).toEqual([true, false]);
});

test("one who joins a table by mistake has a moment to leave, with their credit", () => {
  const rig = createRig().coin(2).pick(0, "tower").press(0, "start");
  rig
    .press(1, "start")
    .step(SECOND_THOUGHTS_TICKS - 10)
    .press(1, "b b");
  expect([rig.screen(0), rig.screen(1), rig.credits()]).toEqual(["lobby", "attract", 1]);
  expect(rig.press(1, "start").step(SECOND_THOUGHTS_TICKS).screen(1)).toBe("countdown");
});

test("a later player's Start does not hold an earlier one at the table, unless that one paid for both", () => {
  const joined = (settings, stations) => {
    const rig = createRig({ cabinet: { stations: 4 }, ...settings })
      .coin(4)
      .pick(0, "tower")
      .press(0, "start");
    for (const station of stations) rig.press(station, "start");
    return rig;
  };
  expect(joined({}, [1, 2]).press(1, "b").screen(1)).toBe("select");
  expect(
    joined({ coins: { twoPlayersOneCredit: true } }, [1, 2, 3])
      .press(2, "b")
      .screen(2),
  ).toBe("lobby");
});

test("Tower is played again at the same table, whoever asks first", () => {
  const rig = createRig().coin(4).pick(0, "tower").press(0, "right down right right start").press(1, "start");
  rig.untilScreen("play").until(() => rig.press(0, "up").press(1, "up").screen(1) === "result");
  rig.until(() => rig.press(1, "start").entriesOf("game-opened").length === 2, 1000);
  expect([opened(rig).setup.advanced, opened(rig).setup.seats.length]).toEqual([true, 4]);
});

test("a third player's invitation does not cost the winner a free match", () => {
  const rig = createRig({ cabinet: { stations: 3 }, modes: { versus: { bestOf: 1, winnerStays: 1 } } });
  rig.coin(4).playVersus().topOut(1).pick(2, "tower").press(2, "start").press(0, "start");
  expect([rig.view(0), rig.credits()]).toEqual([{ screen: "lobby", mode: "versus" }, 1]);
});

test("an invitation that a player cannot pay for does not stop them playing again", () => {
  const rig = createRig({ coins: { prices: { tower: 2 } } })
    .coin(4)
    .play()
    .hold(0, "start", GIVE_UP_TICKS);
  rig.untilScreen("result").pick(1, "tower").press(1, "start").press(0, "start");
  expect(rig.view(0)).toMatchObject({ screen: "countdown", mode: "marathon" });
});

test("of two invitations, a player gets the one that they can pay for", () => {
  const rig = createRig({ cabinet: { stations: 3 }, coins: { prices: { tower: 2 } } }).coin(4);
  rig.pick(1, "versus").pick(0, "tower").press(0, "start").press(1, "start").press(2, "start");
  expect(rig.view(2)).toMatchObject({ page: "options", mode: "versus" });
});
