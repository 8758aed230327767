import { expect, test } from "vitest";
import { Button } from "../../src/engine/buttons.ts";
import { afterPowerCut, booksFrom } from "./books.ts";
import { createRig } from "./rig.ts";

const ONE_ROUND = { modes: { versus: { bestOf: 1 } } };
const games = (rig) => rig.entriesOf("game-opened");
const challenged = (settings = {}, coins = 2) =>
  createRig({ ...ONE_ROUND, ...settings })
    .coin(coins)
    .play()
    .press(0, "left up up")
    .press(1, "start");
const accept = (rig) => rig.press(0, "start").confirm(0);
const intoMatch = (rig) => accept(rig).confirm(0).confirm(1).untilScreen("play");
const backInGame = (rig) => rig.until(() => rig.view().mode === "marathon" && rig.screen() === "paused");

test("a challenger is announced at once, and the game goes on until its player stops to answer", () => {
  const rig = challenged();
  expect([rig.screen(0), rig.screen(1), rig.chimes.at(-1)]).toEqual(["play", "challenge", "challenge"]);
  expect(rig.press(0, "start start a b").screen(0)).toBe("paused");
});

test("the challenger pays, and the game is picked up after the match as it was left", () => {
  const rig = challenged({ coins: { playTime: "normal" } }).press(0, "start");
  const { hash, playTicksLeft, pieces } = rig.view();
  rig.confirm(0, 2).confirm(1).untilScreen("play");
  expect(games(rig)[1]).toMatchObject({ setup: { mode: "versus" }, stations: [0, 1], charges: [{ credits: 1 }] });
  expect(backInGame(rig.topOut(0)).view()).toMatchObject({ hash, playTicksLeft });
  expect([rig.press(0, "start").untilScreen("play").view().pieces, rig.credits()]).toEqual([pieces, 0]);
});

test("a challenge can be answered with no pause time left", () => {
  expect(intoMatch(challenged({ cabinet: { pauseSeconds: 0 } })).view().mode).toBe("versus");
});

test.each([
  ["at the options", (rig) => accept(rig)],
  ["in the match", (rig) => intoMatch(rig).step(100)],
  ["at its result", (rig) => intoMatch(rig).topOut(0)],
])("a game that was set aside comes back after a power cut %s", (_, reach) => {
  const { hash } = challenged().press(0, "start").view();
  const rig = afterPowerCut(afterPowerCut(reach(challenged())));
  if (rig.view().mode === "versus") rig.press(0, "start").press(1, "start").untilScreen("play").topOut(0);
  expect(backInGame(rig).view().hash).toBe(hash);
  expect(booksFrom(rig.untilScreen("attract").entries).savedGames).toEqual([]);
});

test("a game that has had a free match is never refunded", () => {
  const rig = afterPowerCut(backInGame(intoMatch(challenged()).topOut(0))).untilScreen("attract");
  expect([rig.entriesOf("game-refunded"), rig.credits()]).toEqual([[], 0]);
});

test.each([
  ["is declined", (rig) => rig.press(0, "start").settle().press(0, "b")],
  ["gets no answer", (rig) => rig.untilScreen("select", 1)],
  ["withdraws", (rig) => rig.press(1, "b")],
])("a challenger who %s plays beside the game, or keeps the credit", (_, end) => {
  const beside = end(challenged()).confirm(1, 2).untilScreen("play", 1);
  expect([beside.screen(0), games(beside).map(({ stations }) => stations)]).toEqual(["play", [[0], [1]]]);
  const gone = end(challenged()).untilScreen("attract", 1);
  expect([gone.screen(0), gone.credits()]).toEqual(["play", 1]);
});

test("if the challenger goes before the match, the game comes straight back", () => {
  const rig = accept(challenged()).press(1, "b b");
  expect([rig.view(0).mode, rig.screen(0), rig.credits()]).toEqual(["marathon", "paused", 1]);
});

test("a free match is a duel, and no other game", () => {
  const rig = accept(challenged()).press(0, "b").moveTo(0, "tower").confirm(0);
  expect(rig.view(0).page).toBe("mode");
});

test("after three challenges that came to nothing, a game is left in peace", () => {
  const rig = challenged().press(1, "b b start b b start b b");
  expect([rig.press(1, "start").screen(1), rig.chimes.filter((chime) => chime === "challenge").length]).toEqual([
    "select",
    3,
  ]);
});

test("a player whose game ends before they answer can join instead", () => {
  const rig = challenged({}, 3).topOut(0).confirm(0, 4).confirm(1).untilScreen("play");
  expect([games(rig)[1].stations, rig.credits()]).toEqual([[0, 1], 0]);
});

test("a challenge made between two rungs of the ladder is put as the next begins", () => {
  const cpu = (seats) => seats.map(({ match }) => (match.tick % 2) * Button.hard);
  const rig = createRig(ONE_ROUND, { cpu }).coin(2).play("versus").press(0, "left").untilScreen("result");
  intoMatch(rig.press(1, "start").untilScreen("countdown"));
  expect(rig.view().cpus).toEqual([0, 0]);
  expect(rig.topOut(0).untilScreen("paused").view().cpus).toEqual([0, 2]);
});

test("the loser can challenge again, and the winner's streak grows", () => {
  const rig = intoMatch(challenged({}, 3)).topOut(1);
  expect(rig.view(1).offer).toBe("challenge");
  backInGame(rig.confirm(1)).step().confirm(0, 2).confirm(1).untilScreen("play").topOut(1);
  expect([rig.view(0).streak, rig.credits()]).toEqual([2, 0]);
});

test("a third player can join a challenge", () => {
  const rig = challenged({ cabinet: { stations: 3 } }, 3).press(2, "start");
  accept(rig).confirm(0).confirm(1).confirm(2).untilScreen("play");
  expect([games(rig)[1].stations, games(rig)[1].charges.length]).toEqual([[0, 1, 2], 2]);
});

test("with no duel on offer, a newcomer chooses their own game", () => {
  expect(challenged({ modes: { offered: ["marathon", "tower"] } }).screen(1)).toBe("select");
});

test("a player who keeps losing is challenged, and plays free, only three times", () => {
  const rig = challenged({}, 9);
  for (let match = 0; match < 3; match++) {
    if (match > 0) rig.until(() => rig.confirm(1).screen(1) === "challenge", 4).step();
    rig.until(() => rig.confirm(0).screen(0) === "select", 4);
    backInGame(rig.confirm(0).confirm(1).untilScreen("play").topOut(0).confirm(0));
  }
  rig.until(() => rig.confirm(1).screen(1) === "select", 4);
  expect(rig.chimes.filter((chime) => chime === "challenge")).toHaveLength(3);
});

test("a game that was set aside waits for a stick that came unplugged meanwhile", () => {
  const stick = (connected) => ({ type: "stick", station: 0, connected });
  const rig = accept(challenged().signal(stick(true))).signal(stick(false));
  expect(rig.step(100 * 60).view()).toMatchObject({ screen: "paused", mode: "marathon" });
});

test("a child at Easy is not challenged", () => {
  expect(createRig().coin(2).play("easy").press(1, "start").screen(1)).toBe("select");
});
