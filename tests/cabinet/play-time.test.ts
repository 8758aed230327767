import { expect, test } from "vitest";
import { Button } from "../../src/engine/buttons.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { dropIntoWell, gameOf, setBoard, TETRIS_READY } from "../scene/catalogue/staging.ts";
import { afterPowerCut } from "./books.ts";
import { createRig } from "./rig.ts";

const SECOND = 60;
const timed = (playTime = "short", more = {}, options = {}) =>
  createRig({ ...more, coins: { playTime, ...more.coins } }, options);
const games = (rig) => rig.entriesOf("game-opened");
/** Shuffles sideways, so that the game is neither left alone nor lost. */
const runOut = (rig) => rig.until(() => rig.press(0, "left right").step(56).screen() === "result");
const timeUp = (coins = 1) => runOut(timed().coin(coins).play().press(0, "up"));

test("only a paid game for one, in a mode with no clock of its own, has a length", () => {
  const clockOf = (rig) => rig.view().playTicksLeft;
  expect(
    ["short", "normal", "long"].map((length) => Math.round(clockOf(timed(length).coin().play()) / SECOND)),
  ).toEqual([80, 120, 180]);
  const others = [
    createRig().coin().play(),
    timed("short", { coins: { freePlay: true } }).play(),
    timed().coin().play("ultra"),
    timed().coin().play("tower"),
    timed().coin(2).playVersus(),
  ];
  expect(others.map(clockOf)).toEqual(Array(5).fill(undefined));
});

test("a Tetris wins time, and a pause costs none", () => {
  const rig = timed("normal")
    .coin()
    .play()
    .step(20 * SECOND)
    .press(0, "start");
  const before = rig.view().playTicksLeft;
  expect(rig.step(300).press(0, "start").untilScreen("play").view().playTicksLeft).toBe(before);
  setBoard(gameOf(rig), TETRIS_READY, "I");
  expect(dropIntoWell(rig).view().playTicksLeft).toBeGreaterThan(before + 3 * SECOND);
});

test("a game whose time runs out keeps its score, which its replay proves", () => {
  const rig = timeUp();
  const [{ replay, value }] = rig.entriesOf("score");
  expect([rig.view().over, rig.entriesOf("game-closed")[0].ticks]).toEqual([null, 80 * SECOND]);
  expect(judgeReplay(replay)[0].standing.value).toBe(value);
});

test("a power cut does not refill the clock", () => {
  const before = timed()
    .coin()
    .play()
    .step(40 * SECOND)
    .press(0, "start");
  expect(afterPowerCut(before).view().playTicksLeft).toBe(before.view().playTicksLeft);
});

test("the ladder's clock is carried from rung to rung, which are single rounds", () => {
  const cpu = (seats) => seats.map(({ match }) => (match.tick > 2400 ? (match.tick % 2) * Button.hard : 0));
  const rig = timed("short", {}, { cpu }).coin().play("versus").press(0, "left").untilScreen("result");
  const [first, second] = games(rig);
  expect([first.setup.bestOf, second.clock.left < first.clock.left]).toEqual([1, true]);
});

test("a credit goes on with the same game, through a power cut too, and no table takes it", () => {
  const rig = timeUp(2).confirm(0, 2);
  const { hash, offer } = rig.view();
  expect(offer).toBe("continue");
  expect(rig.confirm().view()).toMatchObject({ screen: "countdown", hash, playTicksLeft: 80 * SECOND });
  const after = afterPowerCut(rig);
  expect(after.view()).toMatchObject({ screen: "paused", hash, playTicksLeft: 80 * SECOND });
  after.press(0, "start").untilScreen("play").topOut();
  expect([after.entriesOf("score").length, after.credits()]).toEqual([1, 0]);
  expect(after.entriesOf("game-closed")[1].ticks).toBe(after.view().gameTick - 80 * SECOND);
});

test("the count is ten seconds, and each coin starts it again", () => {
  const rig = runOut(
    timed("short", { coins: { perCredit: 3 } })
      .coin(3)
      .play(),
  );
  if (rig.view().offer === "initials") rig.confirm(0, 2);
  rig
    .step(7 * SECOND)
    .confirm()
    .coin()
    .step(9 * SECOND)
    .coin()
    .step(9 * SECOND);
  expect(rig.view()).toMatchObject({ screen: "result", offer: "coin" });
  expect(rig.step(SECOND).screen()).toBe("attract");
});

test("after a top-out, a credit goes on from the same level", () => {
  const rig = createRig().coin(2).play();
  gameOf(rig).level = 7;
  rig.topOut().confirm(0, 3).untilScreen("play");
  expect([rig.view().level, rig.view().score, games(rig)[1].continued]).toEqual([7, 0, true]);
});

test("after a loss on the ladder, a credit goes on from the same rung, and no later rung is ranked", () => {
  const cpu = (seats) => seats.map(({ match, strength }) => (strength === 1 ? (match.tick % 2) * Button.hard : 0));
  const rig = createRig({ modes: { versus: { bestOf: 1 } } }, { cpu })
    .coin(2)
    .play("versus")
    .press(0, "left");
  rig.untilScreen("result").untilScreen("play").topOut();
  rig.until(() => rig.confirm().screen() === "countdown", 5);
  expect([rig.view().cpus, games(rig).at(-1).continued, rig.credits()]).toEqual([[0, 2], true, 0]);
});

test("Hold at the count chooses another game instead", () => {
  expect(timeUp(2).confirm(0, 2).step(60).press(0, "hold").view()).toMatchObject({ screen: "select", page: "mode" });
});

test("Start goes on meaning CONTINUE when somebody else opens a menu", () => {
  expect(timeUp(3).confirm(0, 2).press(1, "start").step().view().offer).toBe("continue");
});
