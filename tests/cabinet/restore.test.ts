import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { MODE_IDS } from "../../src/games/index.ts";
import { afterPowerCut, booksFrom } from "./books.ts";
import { createRig } from "./rig.ts";

const MINUTE = 3600;
const playSome = (rig) => rig.press(0, "left up").step(20).press(0, "a right right up").step(100);

test.each(MODE_IDS)("%s comes back paused, under a second behind, exactly as it stood", (mode) => {
  const history = new Map();
  const onTick = ({
    sessions: {
      running: [play],
    },
  }) => play && history.set(play.match.tick, JSON.stringify(play.match.replay()));
  const before = playSome(createRig({}, { onTick }).coin().play(mode));
  const after = afterPowerCut(before);
  const { match } = after.cabinet.sessions.running[0];
  expect(before.view().gameTick - match.tick).toBeLessThan(60);
  expect(JSON.stringify(match.replay())).toBe(history.get(match.tick));
  expect([after.step(600).screen(), after.credits()]).toEqual(["paused", 0]);
  expect(after.press(0, "start").screen()).toBe("countdown");
});

test("a match keeps its rounds won, and one player's Start brings it back", () => {
  const before = createRig().coin(2).playVersus();
  while (before.view().wins[0] === 0) before.press(1, "up");
  const after = afterPowerCut(before.step(400));
  expect(after.view(1)).toMatchObject({ screen: "paused", wins: [1, 0] });
  expect(after.press(1, "start").step(600).screen(0)).toBe("countdown");
});

test("a resumed game is finished once, scores, and is not refunded", () => {
  const rig = afterPowerCut(playSome(createRig().coin().play()));
  rig.press(0, "start").untilScreen("play").topOut();
  expect([rig.entriesOf("score").length, afterPowerCut(rig).screen(), rig.credits()]).toEqual([1, "initials", 0]);
});

test("if nobody presses within a minute, each credit goes back, once", () => {
  const rig = afterPowerCut(playSome(createRig().coin(2).playVersus()));
  expect(rig.step(MINUTE - 10).screen()).toBe("paused");
  expect([rig.step(10).screen(0), rig.screen(1), rig.credits()]).toEqual(["attract", "attract", 2]);
  expect(afterPowerCut(rig).credits()).toBe(2);
});

test("a game that stops the cabinet each time that it is resumed is given up at last, and refunded", () => {
  let rig = playSome(createRig().coin().play());
  for (let restarts = 0; restarts < 10; restarts++) rig = afterPowerCut(rig);
  expect(rig.screen()).toBe("paused");
  rig = afterPowerCut(rig);
  expect([rig.screen(), rig.credits()]).toEqual(["attract", 1]);
});

test("a game that went on after resuming survives a second cut", () => {
  const once = afterPowerCut(playSome(createRig().coin().play()));
  expect(afterPowerCut(playSome(once.press(0, "start").untilScreen("play"))).screen()).toBe("paused");
});

test("a game that cannot be rebuilt is refunded, with a line in the fault log", () => {
  const before = playSome(createRig().coin().play());
  const books = structuredClone(booksFrom(before.entries));
  books.savedGames[0].opened.setup.mode = "retired";
  const rig = afterPowerCut(before, { welcome: { books } });
  expect([rig.screen(), rig.credits(), rig.entriesOf("fault")[0].code]).toEqual(["attract", 1, "game-not-resumed"]);
});

test("a game whose station is gone is refunded", () => {
  const before = createRig().coin().play("marathon", 1);
  expect(afterPowerCut(before, { welcome: { config: makeConfig({ cabinet: { stations: 1 } }) } }).credits()).toBe(1);
});

test("swapped rotate buttons stay swapped", () => {
  const before = createRig().coin().press(0, "start start down right right start up right start").untilScreen("play");
  const rig = afterPowerCut(before).press(0, "start").untilScreen("play");
  expect(rig.press(0, "a").view().falling.rotation).toBe(1);
});

test("a cut at select loses no credit", () => {
  expect(afterPowerCut(createRig().coin().press(0, "start start")).credits()).toBe(1);
});
