import { readFileSync } from "node:fs";
import { replaySchema } from "../../src/games/index.ts";

/** Games that the CPU played under revision 1. Stored replays depend on these results: never record them again. */
export const RECORDED = readFileSync(new URL("fixtures/revision-1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map((game) => ({ ...game, replay: replaySchema.parse(game.replay) }));
