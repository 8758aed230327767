import { expect, test } from "vitest";
import { SOUNDS, soundAt } from "../../src/cabinet/sounds.ts";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Button, createGame, type SoloModeId, type Start, soloMode, step } from "../../src/engine/index.ts";
import { hearFalling } from "../../src/games/common/sounds.ts";
import { createMatch } from "../../src/games/index.ts";
import type { Match } from "../../src/games/kind.ts";
import { TowerCue } from "../../src/games/tower/rules/cues.ts";
import { hearTower } from "../../src/games/tower/sounds.ts";

const { left, soft, hard, cw, hold } = Button;
const WAIT = Array<number>(60).fill(0);

/** What is heard as these buttons are held, a tick each, with "+3" for an effect raised by three semitones. */
function heard(start: Start, buttons: readonly number[], mode: SoloModeId = "marathon"): string {
  const game = createGame({ mode: soloMode(mode), seed: 1, rules: { softDropFactor: 1200 }, start });
  const match = { gameAt: () => game } as unknown as Match;
  const effects: string[] = [];
  for (const held of buttons) {
    if (game.over !== null) break;
    step(game, held);
    hearFalling(match, 0, game.cues, (effect, semitones) =>
      effects.push(semitones ? `${effect}+${semitones}` : effect),
    );
  }
  return effects.join(" ");
}

test("moving, turning, the wall, landing and locking each have their sound", () => {
  expect(heard({ queue: "TO" }, [cw, hold, left, 0, left, 0, left, 0, left, soft, ...WAIT])).toBe(
    "rotate+3 hold shift+3 shift+3 shift wall land lock",
  );
});

test("clears in a row climb", () => {
  const matrix = ["XXX....XXX", "XXX....XXX", "XXX....XXX", "X.XXXXXXXX"];
  expect(heard({ queue: "III", matrix }, [hard, ...WAIT, hard, ...WAIT, hard])).toBe(
    "hard-drop clear hard-drop clear combo hard-drop clear combo+3",
  );
});

test("a second Tetris adds Back-to-Back, and an empty matrix its own sound", () => {
  const tetris = [cw, hard, ...WAIT];
  expect(heard({ queue: "II", matrix: Array(8).fill("XXXXX.XXXX") }, [...tetris, ...tetris])).toBe(
    "rotate+3 hard-drop tetris rotate+3 hard-drop tetris back-to-back combo perfect-clear",
  );
});

test("a T turned into its slot is heard as a T-spin, and one that falls there is not", () => {
  const slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
  expect(heard({ queue: "T", matrix: slot }, [0, 0, 0, cw | soft, 0, 0, cw, hard])).toContain("t-spin clear+3");
  expect(heard({ queue: "T", matrix: slot }, [cw, hard])).toBe("rotate+3 hard-drop clear");
});

test("each later link of a cascade is heard in its turn", () => {
  const matrix = ["X.........", "XXX....XXX", ".XXXXXXXXX", "X.XXXXXXXX"];
  expect(heard({ queue: "I", matrix }, [hard, ...WAIT], "cascade")).toBe("hard-drop clear chain+3");
});

test("topping out is heard as game over", () => {
  expect(
    heard(
      {},
      Array(30)
        .fill([hard, ...WAIT])
        .flat(),
    ),
  ).toMatch(/ game-over$/);
});

test("every Tower cue has a sound of its own", () => {
  const match = createMatch(cpuSetup(makeConfig(), "tower", 1, [1, 1]));
  const effects = new Set<string>();
  for (const cue of Object.values(TowerCue)) hearTower(match, 0, cue, (effect) => effects.add(effect));
  expect(effects.size).toBe(Object.keys(TowerCue).length);
});

test("the sound test counts round in both directions, and no name comes twice", () => {
  expect([soundAt(SOUNDS.length), soundAt(-1)]).toEqual(["coin", "afterglow"]);
  expect(new Set(SOUNDS).size).toBe(SOUNDS.length);
});
