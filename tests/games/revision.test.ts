import { expect, test, vi } from "vitest";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createGame } from "../../src/engine/game.ts";
import { createMatch, kindOf, replayResult, replaySchema } from "../../src/games/index.ts";

// As it will be once the rules have changed.
vi.mock("../../src/engine/rules.ts", async (original) => ({ ...(await original()), ENGINE_REVISION: 2 }));
vi.mock("../../src/engine/game.ts", { spy: true });

function revisionsPlayed(play) {
  createGame.mockClear();
  play();
  return createGame.mock.results.map(({ value }) => value.revision);
}

test.each([
  ["marathon", [1]],
  ["versus", [1, 1]],
])("a stored game of %s is played by the revision that it was made with", (mode, seats) => {
  const stored = { format: 1, mode, seed: 1, players: seats.map(() => ({ inputs: [[5, "hard"]] })) };
  const all = (revision) => seats.map(() => revision);
  expect(revisionsPlayed(() => replayResult(replaySchema.parse(stored)))).toEqual(all(1));
  expect(revisionsPlayed(() => replayResult(replaySchema.parse({ ...stored, revision: 2 })))).toEqual(all(2));

  const setup = cpuSetup(makeConfig(), mode, 1, seats);
  expect(revisionsPlayed(() => createMatch(setup))).toEqual(all(2));
  expect(revisionsPlayed(() => createMatch({ ...setup, revision: 1 }))).toEqual(all(1));
  expect(createMatch({ ...setup, revision: 1 }).replay().revision).toBe(1);
});

test("a champion's game is shown by the revision that it was made with", () => {
  const replay = replaySchema.parse({ format: 1, mode: "marathon", seed: 1, players: [{ inputs: [] }] });
  expect(kindOf("marathon").playback(replay).setup.revision).toBe(1);
});
