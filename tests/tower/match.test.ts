import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALL_BUTTONS, Button } from "../../src/engine/buttons.ts";
import { Tetrimino } from "../../src/engine/tetrimino.ts";
import { judgeReplay, replaySchema } from "../../src/games/index.ts";
import { TowerPlayer } from "../../src/games/tower/cpu/player.ts";
import {
  GUIDE_PAGES,
  HURRY_SECONDS,
  LONGEST_GUIDE_TICKS,
  TOWER_TICKS,
  type TowerMatch,
} from "../../src/games/tower/match.ts";
import { towerResult } from "../../src/games/tower/replay.ts";
import { TowerCue } from "../../src/games/tower/rules/cues.ts";
import { scoreOf } from "../../src/games/tower/rules/game.ts";
import { createHand, type Hand } from "../../src/games/tower/rules/hand.ts";
import { REPEAT_DELAY_TICKS, REPEAT_TICKS } from "../../src/games/tower/rules/presses.ts";
import { build } from "./drawn.ts";
import { idleUntil, playUntil, tap, towerMatch } from "./rig.ts";

/** Two people in round 1, with the first seat's tower as drawn and a T in its hand. */
function firstTurn(picture = ".... .... .... ...."): { match: TowerMatch; hand: Hand } {
  const match = towerMatch([0, 0], { tower: { layout: picture.replace(/\S/g, ".").trim().split(/\s+/) } });
  idleUntil(match, () => match.phase === "turn");
  const seat = match.game.seats[0]!;
  build(seat.tower, picture);
  const hand = createHand(seat, Tetrimino.T);
  match.chairs[0]!.hand = hand;
  return { match, hand };
}

function turnAtTimeout({ match, hand }: ReturnType<typeof firstTurn>): Hand["turn"] {
  idleUntil(match, () => match.phase === "drop");
  return hand.turn;
}

describe("before round 1", () => {
  test("the guide runs its pages, or ends as soon as every person has skipped it", () => {
    const read = towerMatch([0, 1], { guide: "by-hand" });
    expect(idleUntil(read, () => read.phase === "ends")).toBe(GUIDE_PAGES * TOWER_TICKS.guidePage);
    const skipped = towerMatch([0, 0, 1], { guide: true });
    tap(skipped, 0, "hard");
    expect(skipped.phase).toBe("guide");
    tap(skipped, 1, "hard");
    expect(skipped.phase).toBe("ends");
  });

  test("left and right turn the guide, a page turned to stays longer, and past the last a seat is ready", () => {
    const match = towerMatch([0, 1], { guide: "by-hand" });
    tap(match, 0, "left", "right", "right", "left");
    expect(match.guidePage).toBe(1);
    expect(idleUntil(match, () => match.guidePage === 2)).toBe(TOWER_TICKS.chosenPage);
    tap(match, 0, ...Array(GUIDE_PAGES - 2).fill("right"));
    expect([match.phase, match.chairs[0]!.flipped]).toEqual(["ends", false]);
  });

  test("turning the guide to and fro cannot hold the cabinet for ever", () => {
    const match = towerMatch([0, 1], { guide: "by-hand" });
    for (let tick = 0; tick < 2 * LONGEST_GUIDE_TICKS && match.phase === "guide"; tick++) {
      match.step([tick % 2 ? Button.left : Button.right]);
    }
    expect(match.tick).toBe(LONGEST_GUIDE_TICKS);
  });

  test("a game saved by the first release keeps its guide of 22 seconds, which the stick does not turn", () => {
    const match = towerMatch([0, 1], { guide: true });
    tap(match, 0, "right", "right");
    idleUntil(match, () => match.phase === "ends");
    expect(match.tick).toBe(1320);
  });

  test("up that is held from the menu or the guide chooses nothing", () => {
    const match = towerMatch([0, 1], { guide: true });
    for (let tick = 0; tick < 30; tick++) match.step([Button.hard]);
    expect(match.phase).toBe("guide");
    tap(match, 0, "hard");
    for (let tick = 0; tick < 30; tick++) match.step([Button.hard]);
    expect(match.chairs[0]!.ready).toBe(false);
  });

  test("each seat turns its own tower over, and keeps the end that is up when time runs out", () => {
    const match = towerMatch([0, 0]);
    tap(match, 0, "hard", "cw");
    tap(match, 1, "cw");
    idleUntil(match, () => match.phase === "turn");
    expect(match.tick).toBe(TOWER_TICKS.ends);
    expect(match.replay().players.map(({ flipped }) => flipped)).toEqual([false, true]);
    expect(match.game.seats[1]!.tower.icons).toBe([...match.game.seats[0]!.tower.icons].reverse().join(""));
  });
});

describe("the controls", () => {
  test("the stick aims and stops at the wall, a button turns, and up commits for good", () => {
    const { match, hand } = firstTurn();
    tap(match, 0, "ccw", "right", "right", "right", "hard", "left", "cw");
    expect(hand.turn).toEqual({ minos: [], rotation: 3, column: 2 });
  });

  test("a held direction repeats after a delay", () => {
    const { match, hand } = firstTurn("............ ............ ............");
    const start = hand.column;
    for (let tick = 0; tick < REPEAT_DELAY_TICKS; tick++) match.step([Button.right]);
    expect(hand.column).toBe(start + 1);
    for (let tick = 0; tick <= REPEAT_TICKS; tick++) match.step([Button.right]);
    expect(hand.column).toBe(start + 3);
  });

  test("down takes up a Mino, up drops it, and the last one hands back the Tetrimino", () => {
    const { match, hand } = firstTurn();
    tap(match, 0, "soft", "right", "hard", "soft");
    expect(match.cues(0)).toBe(TowerCue.refused);
    tap(match, 0, "hard");
    expect(hand.turn).toEqual({ minos: [1], rotation: 0, column: 0 });
  });

  test("hold takes a Mino back before it asks to hold", () => {
    const { match, hand } = firstTurn();
    tap(match, 0, "soft", "hard", "hold");
    expect(hand).toMatchObject({ minos: [], askingHold: false, tower: { landed: [] } });
  });

  test("hold needs a second press, and any other only withdraws the question", () => {
    const { match, hand } = firstTurn();
    tap(match, 0, "hold", "hard");
    expect(hand).toMatchObject({ turn: null, askingHold: false });
    tap(match, 0, "hold", "hold");
    expect(hand.turn).toBe("hold");
  });

  test("a spent hold, and a Tetrimino that would stick out of the top, are refused", () => {
    const { match, hand } = firstTurn("*... *... *...");
    hand.seat.held = Tetrimino.I;
    for (const button of ["hold", "hard"] as const) {
      tap(match, 0, button);
      expect(match.cues(0)).toBe(TowerCue.refused);
    }
    expect(hand.turn).toBeNull();
  });
});

describe("the timer", () => {
  test("a round ends as soon as all have committed", () => {
    const { match } = firstTurn();
    tap(match, 1, "hard");
    expect(match.phase).toBe("turn");
    tap(match, 0, "hard");
    expect(match.phase).toBe("drop");
  });

  test("it lasts turnSeconds at most, and hurries only those yet to commit", () => {
    const { match } = firstTurn();
    const hurried = [0, 0];
    tap(match, 1, "hard");
    const ticks = idleUntil(match, () => {
      for (const seat of [0, 1]) if (match.cues(seat) & TowerCue.hurry) hurried[seat]!++;
      return match.phase === "drop";
    });
    expect(ticks + 2).toBe(15 * 60);
    expect(hurried).toEqual([HURRY_SECONDS, 0]);
  });

  test("then the aim is played, and a hold that was never confirmed is not", () => {
    const turn = firstTurn();
    tap(turn.match, 0, "right", "hold");
    expect(turnAtTimeout(turn)).toEqual({ minos: [], rotation: 0, column: 1 });
  });

  test("an illegal aim gives way to the lowest placement", () => {
    const turn = firstTurn(`
      *...
      *...
      *...
      **.*`);
    expect(turnAtTimeout(turn)).toEqual({ minos: [], rotation: 2, column: 1 });
  });

  test("a Mino that leaves no room is taken back", () => {
    const turn = firstTurn(`
      *...
      **.*
      ****`);
    tap(turn.match, 0, "soft", "right", "right", "hard");
    expect(turn.hand.minos).toEqual([2]);
    expect(turnAtTimeout(turn)).toEqual({ minos: [], rotation: 2, column: 1 });
  });
});

describe("a whole match", () => {
  function expectReplayToAgree(match: TowerMatch): void {
    const replay = replaySchema.parse(JSON.parse(JSON.stringify(match.replay())));
    if (replay.mode !== "tower") throw new Error(`It is a ${replay.mode} replay`);
    const result = towerResult(replay);
    expect(result.winners).toEqual(match.result()!.winners);
    match.game.seats.forEach((seat, index) => {
      expect(result.players[index]).toMatchObject({ ...scoreOf(match.game, seat), claims: seat.claims });
      expect(match.chairs[index]!.counted, "the final count").toBe(result.players[index]!.score);
      expect(judgeReplay(replay)[index].standing).toEqual(match.standing(index));
    });
  }

  test.each([
    ["tower", false],
    ["tower-advanced", true],
  ])("its replay gives the same result, and the same standing in the table %s", (table, advanced) => {
    const match = towerMatch([1, 2, 3], { advanced });
    expect(match.standing(0)).toBeNull();
    playUntil(match);
    expectReplayToAgree(match);
    expect(match.standing(2)).toMatchObject({ table, value: match.chairs[2]!.counted });
  });

  test("it ends, and its replay agrees, whatever is pressed on whatever layout", () => {
    const row = (width: number): fc.Arbitrary<string> =>
      fc.string({ unit: fc.constantFrom(..."....mmdIOTSZJL"), minLength: width, maxLength: width });
    const layouts = fc.integer({ min: 4, max: 12 }).chain((width) => fc.array(row(width), { minLength: 3 }));
    const presses = fc.array(fc.constantFrom(0, ALL_BUTTONS, ...Object.values(Button)), { minLength: 1, size: "+1" });
    fc.assert(
      fc.property(fc.nat(), layouts, presses, (seed, layout, buttons) => {
        const match = towerMatch([0, 0, 0], { seed, advanced: true, tower: { layout, turnSeconds: 5, minoSupply: 6 } });
        while (match.result() === null) {
          match.step([1, 2, 3].map((pace) => buttons[Math.floor(match.tick / pace) % buttons.length]!));
        }
        expectReplayToAgree(match);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

test("a seat with no room is out while the others play on", () => {
  const match = towerMatch([0, 3]);
  const cpu = new TowerPlayer(match, 1, 3);
  while (match.chairs[0]!.report?.move !== "out") {
    expect(match.isOut(0)).toBe(false);
    match.step([0, cpu.buttons()]);
  }
  expect([match.isOut(0), match.isOut(1), match.result()]).toEqual([true, false, null]);
});

test.each([
  [false, [0, 1, 2]],
  [true, [2, 3, 4]],
])("a game, advanced %s, passes through the stages %j", (advanced, stages) => {
  const match = towerMatch([2, 2], { advanced });
  const seen = new Set<number>();
  playUntil(match, () => seen.add(match.stage) && match.result() !== null);
  expect([...seen]).toEqual(stages);
});
