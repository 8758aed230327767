import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playBack } from "../../src/games/common/recording.ts";
import { createMatch, judgeReplay, kindOf, replayResult, replaySchema } from "../../src/games/index.ts";

// They pin the queues, the clock and the scoring of both games. Never record them anew.
const GAMES = [
  ["together", { ticks: 9360, hash: "18c95061", team: { score: 38529, lines: 44, sharedLines: 44, ticksWon: 2160 } }],
  ["easy", { ticks: 7200, hash: "e0c23ba9", team: { score: 3250, lines: 3, topOuts: 1 } }],
] as const;

const replayOf = (mode: string) =>
  replaySchema.parse(JSON.parse(readFileSync(new URL(`fixtures/${mode}.jsonl`, import.meta.url), "utf8")));

test.each(GAMES)("a recorded game of %s ends as it always has, and proves its score", (mode, result) => {
  const { score } = result.team;
  expect(replayResult(replayOf(mode))).toMatchObject(result);
  expect(judgeReplay(replayOf(mode))[0]!.standing).toEqual({ table: mode, mode, merit: score, value: score });
});

test.each([
  ["together", { "shared-line": 35, "time-won": 8, "time-low": 1, timer: 5, finish: 1 }],
  ["easy", { "fresh-start": 1, "time-low": 1, timer: 5, finish: 1 }],
])("played back as a match, %s writes the same replay, and is heard", (mode, counts) => {
  const kind = kindOf(mode);
  const { setup, inputs } = kind.playback!(replayOf(mode));
  const match = createMatch(setup);
  const recordings = inputs.map(playBack);
  const heard: Record<string, number> = {};
  const hear = (sound: string) => {
    heard[sound] = (heard[sound] ?? 0) + 1;
  };
  // It is stepped past its end, where it must neither record nor sound.
  for (let tick = 0; tick < 9400; tick++) {
    match.step(recordings.map((next) => next()));
    for (const seat of inputs.keys()) kind.hear(match, seat, match.cues(seat), hear);
  }
  expect(match.replay()).toEqual(replayOf(mode));
  expect(heard).toMatchObject(counts);
  expect(heard["game-over"]).toBeUndefined();
});
