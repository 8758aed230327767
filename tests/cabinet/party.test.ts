import { expect, test } from "vitest";
import { GIVE_UP_TICKS } from "../../src/cabinet/party/game.ts";
import { Panel } from "../../src/controls/panel.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { createRig } from "./rig.ts";

const FREE = { coins: { freePlay: true } };
const FOUR = { cabinet: { stations: 4 } };
const games = (rig) => rig.entriesOf("game-opened");
const spent = (rig) => games(rig).flatMap(({ charges }) => charges.map(({ wallet }) => wallet));

/**
 * Each person puts a coin in their own slot and then presses Start at their own pace, now and then twice, until all are
 * in a game that is being played. Gives the rig then.
 */
function mash(seed, people, latest) {
  const random = createRandom(seed);
  const slots = [1, 2, 3, 4].map((station) => ({ station }));
  const rig = createRig({ ...FOUR, coins: { credits: "per-station", slots } });
  const stations = [0, 1, 2, 3].toSorted(() => nextBelow(random, 3) - 1).slice(0, people);
  const hands = stations.map((station, place) => ({
    station,
    coinAt: place === 0 ? 0 : nextBelow(random, latest),
    pace: 4 + nextBelow(random, 110),
    next: nextBelow(random, 20),
  }));
  for (let tick = 0; tick < 6000; tick++) {
    if (stations.every((station) => rig.screen(station) === "play")) return { rig, stations };
    for (const hand of hands) {
      if (tick === hand.coinAt) rig.coin(1, hand.station);
      const presses = tick >= hand.coinAt + hand.next;
      rig.held[hand.station] = presses ? Panel.start : 0;
      if (presses)
        hand.next += nextBelow(random, 3) === 0 ? 3 + nextBelow(random, 9) : 4 + nextBelow(random, 2 * hand.pace);
    }
    rig.step();
  }
  throw new Error(`seed ${seed}: ${stations.map(rig.screen)}`);
}

test.each([2, 3, 4])("%i people who keep pressing Start end in one game, each charged once", (people) => {
  for (let seed = 1; seed <= 150; seed++) {
    const { rig, stations } = mash(seed, people, 160);
    const inOrder = stations.toSorted();
    expect([seed, games(rig).map((game) => game.stations), spent(rig).sort()]).toEqual([seed, [inOrder], inOrder]);
    expect(games(rig)[0].setup.mode).toBe("versus");
  }
});

test("a friend who comes after the game has begun gets there too, as a challenger", () => {
  let challenges = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const { rig, stations } = mash(seed, 2, 1200);
    const inOrder = stations.toSorted();
    expect([seed, games(rig).at(-1).stations, spent(rig).sort()]).toEqual([seed, inOrder, inOrder]);
    challenges += games(rig).length - 1;
  }
  expect(challenges).toBeGreaterThan(30);
});

test("a lone player's three presses are never made to wait", () => {
  expect(createRig().coin().press(0, "start start start").view()).toMatchObject({
    screen: "countdown",
    mode: "marathon",
  });
});

test.each([
  ["the list", "start"],
  ["help", "start hold"],
  ["the options", "start start"],
  ["the countdown", "start start start"],
])("a second player who joins at %s brings both to Versus", (_, presses) => {
  const rig = createRig().coin(2).press(0, presses).step(170).press(1, "start");
  expect([rig.view(0), rig.view(1)]).toMatchObject(Array(2).fill({ screen: "select", page: "mode", mode: "versus" }));
  expect([games(rig), rig.credits()]).toEqual([[], 0]);
});

test("a newcomer to a mode that has a seat for them only sets their options", () => {
  const rig = createRig().coin(2).pick(0, "tower").press(0, "start").press(1, "start");
  expect([rig.view(0), rig.view(1)]).toMatchObject([
    { mode: "tower", ready: true },
    { page: "options", ready: false },
  ]);
});

test("a page that changes under a finger ignores Start for half a second", () => {
  const rig = createRig().coin(2).press(0, "start").press(1, "start start").press(0, "start");
  expect(rig.view(0).page).toBe("mode");
  expect(rig.confirm(1).view(0).page).toBe("options");
});

test("one with no credit cannot join, and holds nobody up", () => {
  const rig = createRig().coin().press(0, "start start start").press(1, "start");
  expect([rig.screen(0), rig.screen(1), rig.chimes.includes("refuse")]).toEqual(["countdown", "attract", true]);
});

test("a mode is refused until all can pay for it", () => {
  const rig = createRig({ coins: { prices: { tower: 2 } } })
    .coin(3)
    .gather("tower");
  expect([rig.view(0).page, rig.cabinet.party.stations[1].refusedAt > 0]).toEqual(["mode", true]);
  expect(rig.coin().confirm(0).view(0).page).toBe("options");
});

test("friends who can each afford only a game alone get one each when the timer runs out", () => {
  const prices = { versus: 2, tower: 2 };
  const rig = createRig({ modes: { offered: ["marathon", "versus", "tower"] }, coins: { prices } }).coin(2);
  rig.press(0, "start").press(1, "start").untilScreen("play");
  expect(
    games(rig)
      .map(({ stations }) => stations)
      .sort(),
  ).toEqual([[0], [1]]);
});

test("PLAY APART gives each a menu, and those who then choose the same game still get one game", () => {
  const apart = () => createRig(FOUR).coin(3).gather(null);
  const rig = apart().press(0, "start start").moveTo(1, "sprint").press(1, "start start").untilScreen("play", 1);
  expect(games(rig).map(({ setup }) => setup.mode)).toEqual(["marathon", "sprint"]);

  const same = apart().moveTo(0, "versus").moveTo(1, "versus").press(1, "start").press(0, "start").confirm(0, 9);
  expect(games(same)).toEqual([]);
  expect(games(same.confirm(1).untilScreen("play"))).toMatchObject([{ stations: [0, 1] }]);
});

test("one who leaves keeps their credit, and the other is back at Marathon", () => {
  const rig = createRig().coin(2).press(0, "start").press(1, "start b");
  expect([rig.view(0).mode, rig.screen(1), rig.credits()]).toEqual(["marathon", "attract", 1]);
});

test("nothing is spent until the countdown ends", () => {
  const rig = createRig().coin().press(0, "start start start").hold(0, "start", GIVE_UP_TICKS);
  expect([rig.screen(), games(rig), rig.credits()]).toEqual(["attract", [], 1]);
});

test("one who keeps joining and leaving cannot hold a player up for ever", () => {
  const rig = createRig().coin(2).press(0, "start");
  rig.until(() => rig.press(1, "start b b").press(0, "start start").step(100).screen(0) === "play", 80);
  expect(games(rig)).toHaveLength(1);
});

test("pause works in a countdown, but Start that is being hammered does not stop the game from starting", () => {
  const counting = () => createRig(FREE).press(0, "start start start");
  expect(counting().press(0, "pause").screen()).toBe("paused");
  expect(counting().step(60).press(0, "start").screen()).toBe("paused");
  const rig = counting();
  for (let presses = 0; presses < 8; presses++) rig.step(18).press(0, "start");
  expect(rig.chimes).not.toContain("pause");
  expect(rig.untilScreen("play").press(0, "start start").step(60).press(0, "start").screen()).toBe("paused");
});

test("a double Start neither saves AAA nor spends a credit", () => {
  const rig = createRig().coin(2).play().topOut().confirm().step(8).press(0, "start");
  expect(rig.screen()).toBe("initials");
  rig.confirm().step(8).press(0, "start");
  expect([rig.screen(), rig.credits()]).toEqual(["result", 1]);
});

test("a keyboard player types initials, but not with the keys of somebody else's game", () => {
  const type = (rig, keys) => rig.signal(...keys.map((key) => ({ type: "typed", key })));
  const rig = createRig().coin(2).play().topOut().confirm();
  expect(type(rig, ["z"]).view().letters).toBe("AAA");
  expect(type(rig.settle(), ["j", "x", "Backspace"]).view().letters).toBe("J  ");
  expect(type(rig, ["o", "e"]).view().letters).toBe("JOE");
  expect(type(rig.play("sprint", 1), ["w"]).view().letters).toBe("JOE");
});

test.each(["marathon", "tower", "versus"])(
  "%s that nobody touches ends after 55 seconds, and is not refunded",
  (mode) => {
    const rig = createRig().coin().play(mode);
    rig
      .step(54 * 60)
      .press(0, "left")
      .step(54 * 60);
    const stillPlaying = rig.entriesOf("game-closed").length === 0;
    expect([stillPlaying, rig.step(61).entriesOf("game-closed").length, rig.credits()]).toEqual([true, 1, 0]);
  },
);

test("a game of Tower that nobody ever touched earns no place", () => {
  const rig = createRig().coin().play("tower").untilScreen("result");
  expect([rig.view().score > 0, rig.entriesOf("score")]).toEqual([true, []]);
});
