import { expect, test } from "vitest";
import { CHANGE_TICKS } from "../../src/scene/backdrop.ts";
import { gameEnds, playing } from "./catalogue/play.ts";
import { dropIntoWell, gameOf, NEAR_THE_TOP, TETRIS_READY } from "./catalogue/staging.ts";
import { seated } from "./catalogue/versus.ts";
import { type Staged, staged } from "./frames.ts";
import { STRIPS } from "./strips.ts";

const isMoved = ({ draw }: Staged): boolean => Object.values(draw().camera).some((value) => value !== 0);
const CALM = { display: { reducedMotion: true } };

test.each([
  ["an entrance", (boot) => seated(boot, [0, 1]).step(20)],
  ["an ending", (boot) => gameEnds(playing(boot, "marathon", NEAR_THE_TOP)).step(40)],
  ["attract", "title"],
] as [string, Parameters<typeof staged>[0]][])("the camera moves for %s, unless motion is reduced", (_, state) => {
  expect([isMoved(staged(state)), isMoved(staged(state, CALM))]).toEqual([true, false]);
});

test("it has settled a second before play", () => {
  expect(isMoved(staged((boot) => seated(boot, [0, 1]).step(119)))).toBe(false);
});

test("it is still through a change of stage, which the world makes once and in its own time", () => {
  const game = staged(STRIPS["strip-stage-2"]!.reach);
  const changes = [];
  for (let tick = 0; tick < CHANGE_TICKS; tick += 10) {
    expect(isMoved(game)).toBe(false);
    changes.push(game.draw().backdrop.change);
    game.rig.step(10);
  }
  expect(changes).toEqual(changes.toSorted((a, b) => a - b));
  expect(changes[0]).toBeLessThan(0.1);
  expect(game.draw().backdrop).toMatchObject({ stage: 1, change: 1 });
});

test("it is still for a neighbour's entrance and ending, and in the countdown after a pause", () => {
  const game = staged((boot) => playing(boot).play("master", 1));
  const [, neighbour] = game.rig.cabinet.sessions.running;
  Object.assign(neighbour, { phase: "ending", ticksLeft: 50 });
  expect(isMoved(game)).toBe(false);
  const joining = staged((boot) => seated(boot, [0, 1]));
  game.rig.cabinet.sessions.running[1] = joining.rig.cabinet.sessions.running[0];
  expect([isMoved(joining), isMoved(game)]).toEqual([true, false]);
  expect(isMoved(staged((boot) => playing(boot).press(0, "start").step(40).press(0, "start").step(5)))).toBe(false);
});

test("the world is told of the beat, of a clear in proportion, of a combo and of danger", () => {
  const game = staged(playing);
  const pulseAt = (beat: number): number => Object.assign(game.scene, { beat }) && game.draw().backdrop.beat;
  expect([pulseAt(8.08) > 0.95, pulseAt(8.7) < 0.1]).toEqual([true, true]);

  const swellOf = (rows: string[]): number =>
    staged((boot) => dropIntoWell(playing(boot, "marathon", rows, "I"))).draw().backdrop.swell;
  expect(swellOf(["LL........", "IJSSLZZTS."])).toBeCloseTo(swellOf(TETRIS_READY) / 4);

  gameOf(game.rig).combo = 6;
  game.rig.step(60);
  expect(game.draw().backdrop).toMatchObject({ heat: expect.closeTo(0.9, 1), danger: 0 });
  expect(staged((boot) => playing(boot, "marathon", NEAR_THE_TOP).step(40)).draw().backdrop.danger).toBeGreaterThan(
    0.7,
  );
});
