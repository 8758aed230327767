import { expect, test } from "vitest";
import type { ButtonName } from "../../src/engine/buttons.ts";
import { createRandom } from "../../src/engine/random.ts";
import { planTurn } from "../../src/games/tower/cpu/plan.ts";
import { STRENGTHS, TowerPlayer } from "../../src/games/tower/cpu/player.ts";
import { viewFrom } from "../../src/games/tower/cpu/view.ts";
import { TowerCue } from "../../src/games/tower/rules/cues.ts";
import { playRound, type TowerGame, type Turn } from "../../src/games/tower/rules/game.ts";
import { formatTower } from "../../src/games/tower/rules/tower.ts";
import { build, gameOn, rowsOf } from "./drawn.ts";
import { idleUntil, playUntil, tap, towerMatch } from "./rig.ts";

function bestTurn(game: TowerGame): Turn {
  const thought = planTurn(viewFrom(game, 0), STRENGTHS.at(-1)!, createRandom(1));
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}

test("it cannot see past the next card", () => {
  const layout = "....\n".repeat(6);
  expect(viewFrom(gameOn(layout, "TOIIII"), 0)).toEqual(viewFrom(gameOn(layout, "TOSZJL"), 0));
});

test.each([
  ["O.....", "OO...."],
  [".....O", "....OO"],
])("it goes for the icon in %s", (icons, floor) => {
  const game = gameOn(`${"......\n".repeat(7)}${icons}`, "OIIIII");
  playRound(game, [bestTurn(game), "hold"]);
  expect(formatTower(game.seats[0]!.tower).at(-1)).toBe(floor);
});

test("it spends a Mino to set up the card in play", () => {
  const game = gameOn(".....\n".repeat(8), "OIIIII", { achievements: ["two-rows"] });
  build(game.seats[0]!.tower, "aa... aa*..");
  playRound(game, [bestTurn(game), "hold"]);
  expect(formatTower(game.seats[0]!.tower).slice(-2)).toEqual(rowsOf("OO*OO OO*OO"));
});

test("it holds a Tetrimino that could only spoil the tower", () => {
  const game = gameOn("....\n".repeat(4), "SIIII");
  expect(bestTurn(game)).toBe("hold");
});

test("each strength outscores the one below", () => {
  const totals = [0, 0, 0];
  for (let seed = 0; seed < 8; seed++) {
    const match = towerMatch([1, 2, 3], { seed, advanced: true });
    playUntil(match);
    for (const seat of [0, 1, 2]) totals[seat]! += match.chairs[seat]!.counted;
  }
  expect(totals[0]).toBeLessThan(totals[1]!);
  expect(totals[1]).toBeLessThan(totals[2]!);
});

test("it presses at a human pace, is never refused, and beats the shortest timer on the largest tower", () => {
  const layout = rowsOf("m..d.T..mI.O ............ ".repeat(12));
  const match = towerMatch([1, 3], { advanced: true, tower: { layout, turnSeconds: 5 } });
  const players = [new TowerPlayer(match, 0, 1), new TowerPlayer(match, 1, 3)];
  const lastPress = [0, 0];
  while (match.result() === null) {
    const buttons = players.map((player) => player.buttons());
    match.step(buttons);
    buttons.forEach((pressed, seat) => {
      if (pressed === 0) return;
      expect(match.tick - lastPress[seat]!).toBeGreaterThanOrEqual(4);
      expect(match.cues(seat) & TowerCue.refused).toBe(0);
      lastPress[seat] = match.tick;
    });
    if (match.phase === "turn" && match.ticksLeft === 1) expect.unreachable("The timer ran out");
  }
});

test.each<[string, ButtonName[]]>([
  ["with a Mino in hand", ["soft", "left"]],
  ["with a Mino dropped", ["soft", "left", "left", "left", "hard", "cw"]],
  ["while it is asked whether to hold", ["hold"]],
])("it takes a seat over %s, and plays what it would have played", (_, presses) => {
  const [untouched, begun] = [[], presses].map((pressed) => {
    const match = towerMatch([0, 0]);
    idleUntil(match, () => match.phase === "turn");
    tap(match, 0, ...pressed);
    expect(playUntil(match, () => match.game.rounds === 1)).toBeLessThan(300);
    return match.chairs[0]!.turns;
  });
  expect(begun).toEqual(untouched);
});

test("it takes a seat over in the guide, and keeps nobody waiting", () => {
  const match = towerMatch([0, 1], { guide: true });
  expect(playUntil(match, () => match.phase === "turn")).toBeLessThan(150);
});
