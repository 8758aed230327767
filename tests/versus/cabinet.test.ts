import { expect, test } from "vitest";
import { Button } from "../../src/engine/buttons.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { afterPowerCut } from "../cabinet/books.ts";
import { createRig } from "../cabinet/rig.ts";

test("a match of four comes back from a power cut with the same player out, who need not agree to a pause", () => {
  const before = createRig({ cabinet: { stations: 4 } })
    .coin(4)
    .playTogether("versus", [0, 1, 2, 3]);
  while (before.view(2).over === null) before.press(2, "up");
  const after = afterPowerCut(before.step(60));
  expect(after.view(2)).toMatchObject({ screen: "paused", place: 4, cpus: [0, 0, 0, 0] });
  expect(after.view(1).target).toBe(3);
  before.press(0, "start").press(1, "start").press(3, "start");
  expect(before.screen(2)).toBe("paused");
});

test("a climb keeps its rung through a power cut, and is entered once, when it is lost", () => {
  let presses = 0;
  const before = createRig({}, { cpu: (seats) => seats.map(() => (presses++ % 2) * Button.hard) });
  before.coin().play("versus").press(0, "left").untilScreen("result").untilScreen("play").step(60);
  expect([before.view().cpus, before.entriesOf("score")]).toEqual([[0, 2], []]);

  const after = afterPowerCut(before).press(0, "start").untilScreen("play").topOut();
  const scores = after
    .until(() => after.entriesOf("score").length > 0)
    .step(3000)
    .entriesOf("score");
  expect(scores).toMatchObject([{ table: "versus-ladder-3", value: 1 }]);
  expect(judgeReplay(scores[0].replay)[0].standing.merit).toBe(scores[0].merit);
});
