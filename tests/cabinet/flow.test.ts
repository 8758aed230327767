import { expect, test } from "vitest";
import { GIVE_UP_TICKS } from "../../src/cabinet/party/game.ts";
import { isBlocked } from "../../src/cabinet/party/initials.ts";
import { optionRows } from "../../src/cabinet/party/option-rows.ts";
import { RESULT_GUARD_TICKS } from "../../src/cabinet/party/result.ts";
import { SOLO_MODE_IDS } from "../../src/engine/modes/index.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { createRig } from "./rig.ts";

const FREE = { coins: { freePlay: true } };
const setupOf = (rig) => rig.entriesOf("game-opened").at(-1).setup;
const pastInitials = (rig) => rig.confirm(0, 2);

test("left alone, a paid game runs from select to its end and back to attract", () => {
  const screens = [];
  const rig = createRig().coin().press(0, "start");
  rig.until(() => {
    if (screens.at(-1) !== rig.cabinet.party.stations[0].screen.name)
      screens.push(rig.cabinet.party.stations[0].screen.name);
    return screens.at(-1) === "attract";
  });
  expect(screens).toEqual(["select", "game", "result", "attract"]);
  expect([setupOf(rig).mode, rig.credits()]).toEqual(["marathon", 0]);
});

test("Start without a credit does nothing but say so", () => {
  const rig = createRig().press(0, "start");
  expect([rig.screen(), rig.chimes]).toEqual(["attract", ["refuse"]]);
});

test("the countdown is 3, 2, 1, a second each, and does not step the game", () => {
  const rig = createRig(FREE).press(0, "start start");
  rig.chimes.length = 0;
  rig.press(0, "start").step(177);
  expect(rig.view()).toMatchObject({ screen: "countdown", gameTick: 0 });
  expect(rig.step().screen()).toBe("play");
  expect(rig.chimes).toEqual(["confirm", "countdown", "countdown", "countdown", "go"]);
});

test("select offers only the operator's modes", () => {
  const rig = createRig({ ...FREE, modes: { offered: ["master", "ultra"] } }).press(0, "start");
  expect([0, 1, 2].map(() => rig.press(0, "down").view().mode)).toEqual(["master", "ultra", "master"]);
});

test("Hold opens a mode's help, and closes it", () => {
  const rig = createRig(FREE).press(0, "start hold");
  expect(rig.view().page).toBe("help");
  expect(rig.press(0, "hold").view().page).toBe("mode");
});

test("a player chooses a level and handling", () => {
  const rig = createRig(FREE).press(0, "start start right right down left start").untilScreen("play");
  expect(setupOf(rig)).toMatchObject({ level: 3, seats: [{ handling: { dasTicks: 16 } }] });
});

test("the expert page sets each figure, and can swap the rotate buttons", () => {
  const rig = createRig(FREE).press(0, "start start down right right start");
  rig.press(0, "left down left left down").hold(0, "right", 60).press(0, "down right down right");
  const [station] = rig.cabinet.party.stations;
  expect(optionRows(station.menu, station, station.screen, rig.cabinet.phrases).map(({ value }) => value)).toEqual([
    "150 MS",
    "INSTANT",
    "INSTANT",
    "SIDEWAYS",
    "SWAPPED",
  ]);
  rig.press(0, "start").untilScreen("play").press(0, "a");
  expect(setupOf(rig).seats[0].handling).toEqual({ dasTicks: 9, arrTicks: 0, softDropFactor: 1200 });
  expect(rig.view().falling.rotation).toBe(1);
});

test("a paid game locks by the 15 moves whatever the config says", () => {
  const rules = { lockDown: "infinite" };
  expect(setupOf(createRig({ rules }).coin().play()).rules.lockDown).toBe("extended");
  expect(setupOf(createRig({ ...FREE, rules }).play()).rules.lockDown).toBe("infinite");
});

test("each station plays its own game", () => {
  const rig = createRig().coin(2).play("marathon", 0).play("sprint", 1).press(1, "up");
  expect([rig.view(0), rig.view(1)]).toMatchObject([
    { mode: "marathon", pieces: 0 },
    { mode: "sprint", pieces: 1 },
  ]);
  expect(rig.topOut(1).screen(0)).toBe("play");
});

test("a fixed seed gives the same game every time, and otherwise each differs", () => {
  const seeds = (welcome) => {
    const rig = createRig(FREE, { welcome }).play("marathon", 0).play("marathon", 1);
    return new Set(rig.entriesOf("game-opened").map(({ setup }) => setup.seed));
  };
  expect([...seeds({ seed: 7 })]).toEqual([7]);
  expect(seeds({}).size).toBe(2);
});

test.each(SOLO_MODE_IDS)("%s is played to a result, and any score is proved by its replay", (mode) => {
  const rig = createRig().coin().play(mode).topOut();
  expect([rig.screen(), rig.entriesOf("game-closed").length]).toEqual(["result", 1]);
  for (const { replay, seat, table, merit, value } of rig.entriesOf("score")) {
    expect(judgeReplay(replay)[seat].standing).toEqual({ table, mode, merit, value });
  }
});

test("one press plays again with the same choices, and an empty hold box", () => {
  const rig = createRig(FREE).press(0, "start start right start").untilScreen("play").press(0, "hold");
  pastInitials(rig.topOut()).confirm();
  expect(rig.view()).toMatchObject({ screen: "countdown", level: 2, hold: null, score: 0 });
});

test("Start at the result, with no credit, goes back to attract", () => {
  expect(createRig().coin().play("sprint").topOut().confirm().screen()).toBe("attract");
});

test("the score is in the books before the initials are asked for", () => {
  const rig = createRig().coin().play().topOut();
  const [score] = rig.entriesOf("score");
  expect(score.value).toBe(rig.view().score);
  rig.confirm().settle().press(0, "down a down down a up a");
  expect(rig.entriesOf("score-initials")).toEqual([{ type: "score-initials", id: score.id, initials: "BC " }]);
});

test("a score below both tables asks for no initials", () => {
  const rows = Array.from({ length: 10 }, (_, id) => ({ id: `${id}`, initials: "", merit: 1e6, value: 1e6 }));
  const table = {
    key: "marathon",
    mode: "marathon",
    event: null,
    allTime: rows,
    month: rows,
    today: rows,
    champion: null,
  };
  const rig = createRig().signal({ type: "table", table }).coin().play().topOut();
  expect(rig.confirm().screen()).toBe("result");
  expect(rig.entriesOf("score")).toEqual([]);
});

test("blocked initials are refused, and left blank if the timer runs out on them", () => {
  const rig = createRig({ scores: { blockedInitials: ["aaa"] } });
  pastInitials(rig.coin().play().topOut());
  expect(rig.screen()).toBe("initials");
  expect(rig.untilScreen("attract").entriesOf("score-initials")).toMatchObject([{ initials: "" }]);
});

test("the block list sees through digits", () => {
  expect(["A55", "ASS", "F4G", "ABC", "..."].map((initials) => isBlocked(initials, []))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("a pause stops the game and resumes through the countdown", () => {
  const rig = createRig().coin().play().step(10).press(0, "pause");
  const { hash } = rig.view();
  expect(rig.step(200).press(0, "up").view()).toMatchObject({ screen: "paused", hash });
  expect(rig.press(0, "start").view()).toMatchObject({ screen: "countdown", hash });
  expect(rig.untilScreen("play").view().hash).toBe(hash);
});

test("a paid game's pauses share one budget", () => {
  const rig = createRig({ cabinet: { pauseSeconds: 8 } });
  rig.coin().play().press(0, "start").step(180).press(0, "start").untilScreen("play");
  expect(rig.press(0, "start").step(120).screen()).toBe("countdown");
  expect(rig.untilScreen("play").press(0, "start").screen()).toBe("play");
});

test("an unplugged stick pauses its own game only, even with no budget", () => {
  const stick = (connected) => ({ type: "stick", station: 1, connected });
  const rig = createRig({ ...FREE, cabinet: { pauseSeconds: 0 } }).signal(stick(true));
  rig.play("marathon", 0).play("marathon", 1).signal(stick(false));
  expect([rig.screen(0), rig.screen(1)]).toEqual(["play", "paused"]);
  expect(rig.signal(stick(true)).press(1, "start").screen(1)).toBe("countdown");
});

test("a stall counts down from 3", () => {
  expect(createRig(FREE).play().signal({ type: "stall" }).screen()).toBe("countdown");
});

test("holding Start gives up, but not a Start still held from select", () => {
  const rig = createRig(FREE).press(0, "start start");
  expect(rig.hold(0, "start", 400).screen()).toBe("play");
  rig.hold(0, "start", GIVE_UP_TICKS).untilScreen("result");
  expect(rig.entriesOf("game-closed")).toHaveLength(1);
});

test("an error in a game refunds it and leaves the other station playing", () => {
  const rig = createRig().coin(2).play("marathon", 0).play("marathon", 1);
  rig.cabinet.sessions.running[0].match.step = () => {
    throw new Error("broken");
  };
  expect([rig.step().screen(0), rig.screen(1), rig.credits()]).toEqual(["attract", "play", 1]);
  expect(rig.entriesOf("fault")).toMatchObject([{ code: "game-error", detail: "marathon: Error: broken" }]);
});

test("an error in a screen sends its station to attract with its credit", () => {
  const rig = createRig().coin().press(0, "start start");
  rig.cabinet.party.menus[0].mode = "nonsense";
  expect([rig.press(0, "down").screen(), rig.credits()]).toEqual(["attract", 1]);
  expect(rig.entriesOf("fault")).toMatchObject([{ code: "screen-error" }]);
});

test("Back leaves a result and spends nothing, but not as it appears, nor before the initials", () => {
  const rig = createRig().coin(2).play().topOut().step(RESULT_GUARD_TICKS);
  expect(rig.press(0, "b").screen()).toBe("result");
  expect(pastInitials(rig).press(0, "b").screen()).toBe("result");
  expect([rig.step(RESULT_GUARD_TICKS).press(0, "b").screen(), rig.credits()]).toEqual(["attract", 1]);
});

test("a stick unplugged at select gives the credit back, rather than start a game that nobody can play", () => {
  const stick = (connected) => ({ type: "stick", station: 0, connected });
  const rig = createRig().signal(stick(true)).coin().pick(0, "marathon").signal(stick(false));
  expect([rig.step(60 * 60).entriesOf("game-opened"), rig.credits()]).toEqual([[], 1]);
});

test("a station at Tower shows its lines and its count of Tetriminos, as in any mode", () => {
  const rig = createRig().coin().play("tower");
  rig.until(() => rig.press(0, "left").view().table.rounds === 2);
  expect(rig.view()).toMatchObject({ lines: 0, pieces: 2 });
});

test("the countdown after a pause comes out of the budget, so quick pauses run out too", () => {
  const rig = createRig({ cabinet: { pauseSeconds: 9 } })
    .coin()
    .play();
  for (let pauses = 0; pauses < 3; pauses++) rig.press(0, "start start").untilScreen("play");
  expect(rig.chimes.filter((chime) => chime === "pause")).toHaveLength(3);
  expect(rig.press(0, "start").screen()).toBe("play");
});
