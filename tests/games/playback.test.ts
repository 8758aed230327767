import { expect, test } from "vitest";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Button } from "../../src/engine/buttons.ts";
import { hashGames } from "../../src/engine/hash.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { lengthOf, playBack } from "../../src/games/common/recording.ts";
import { createMatch, judgeReplay, KINDS, kindOf, replayResult, replaySchema } from "../../src/games/index.ts";
import type { Match } from "../../src/games/kind.ts";

const PRESSES = [0, 0, Button.left, Button.right, Button.cw, Button.hold, Button.soft, Button.hard, Button.hard];

/** Played to its end by people who press at random. */
function mashed(setup, seed = 1): Match {
  const match = createMatch(setup);
  const random = createRandom(seed);
  while (match.result() === null) match.step(setup.seats.map(() => PRESSES[nextBelow(random, PRESSES.length)]));
  return match;
}

function watched(replay, seat = 0): Match {
  const { setup, inputs } = kindOf(replay.mode).playback!(replaySchema.parse(replay), seat);
  const match = createMatch(setup);
  const recordings = inputs.map(playBack);
  for (let left = lengthOf(inputs[0]!); left > 0; left--) match.step(recordings.map((next) => next()));
  return match;
}

const cases = KINDS.filter(({ playback }) => playback).flatMap((kind) =>
  [...new Set([kind.seats.min, kind.seats.max])].map((seats) => ({ kind, mode: kind.modes[0]!, seats })),
);

test.each(cases)("a $mode game for $seats is played back to the same end", ({ kind, mode, seats }) => {
  // The last value of each option where all seats are taken, such as Tower's advanced game.
  const options = seats === kind.seats.max ? kind.options(mode, seats).filter(({ scope }) => scope === "party") : [];
  const picks = new Map(options.map((option) => [option, option.values.at(-1)!]));
  const match = mashed(cpuSetup(makeConfig(), mode, 5, Array(seats).fill(0), picks));
  const again = watched(match.replay());
  expect(again.result()).toEqual(match.result());
  expect(again.replay()).toEqual(match.replay());
});

test("a round of Versus that was stored by itself, as by the first release, is played back", () => {
  const { match: _, ...round } = mashed(cpuSetup(makeConfig(), "versus", 5, [0, 0])).replay();
  const again = watched(round);
  expect(again.result()).not.toBeNull();
  expect(hashGames(again.gameAt(0), again.gameAt(1))).toBe(replayResult(round).hash);
});

test("a climb's score is shown by the rung that earned it, and not by the one that was lost", () => {
  const play = (setup, loser): Match => {
    const match = createMatch(setup);
    while (match.result() === null) match.step([0, 0].with(loser, match.tick % 2 ? Button.hard : 0));
    return match;
  };
  const won = play(cpuSetup(makeConfig(), "versus", 5, [0, 1]), 1);
  const lost = play(
    kindOf("versus").next(won, () => 6),
    0,
  );
  expect(judgeReplay(lost.replay())[0].standing).toMatchObject({ value: 1 });
  expect(watched(lost.replay()).replay()).toEqual(won.replay());
});
