import { expect, test } from "vitest";
import { cloneGame, createGame, createRound, ENGINE_REVISION, soloMode } from "../../src/engine/index.ts";

const mode = soloMode("marathon");

test("a game keeps the revision that it was asked for, and otherwise takes the newest", () => {
  expect(cloneGame(createGame({ mode, seed: 1, revision: 1 })).revision).toBe(1);
  expect(createGame({ mode, seed: 1 }).revision).toBe(ENGINE_REVISION);
});

test.each([0, 1.5, Number.NaN, ENGINE_REVISION + 1])("revision %s is refused", (revision) => {
  const message = `this engine has no revision ${revision} of the rules`;
  expect(() => createGame({ mode, seed: 1, revision })).toThrow(message);
  expect(() => createRound(1, {}, {}, revision)).toThrow(message);
});
