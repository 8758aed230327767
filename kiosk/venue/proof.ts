import * as z from "zod";
import { jsonSchemaOf } from "../../src/config/json-schema.ts";
import { hasTooManyMistakes } from "../../src/config/schema-guide.ts";
import { judgeReplay, replaySchema } from "../../src/games/index.ts";
import type { Judgement } from "../../src/games/kind.ts";
import { IllegalReplay } from "../../src/games/kind.ts";
import { hashOf, MOST_REPLAY_TICKS } from "./messages.ts";

/**
 * What a replay proves for each seat, if anything. `game` is a hash of its moves, so it is the same
 * however the replay is written down.
 */
export const proofSchema = z.array(
  z.object({ table: z.string(), merit: z.int(), value: z.int(), game: z.string() }).nullable(),
);

export type Proof = z.output<typeof proofSchema>;

function seatProof({ standing, moves }: Judgement): Proof[number] {
  if (standing === null) return null;
  const { table, merit, value } = standing;
  return { table, merit, value, game: hashOf(JSON.stringify([table, merit, moves])) };
}

/** Plays the text of a replay. One that is not valid, or is too long, proves nothing. */
export function prove(text: string): Proof {
  try {
    const value: unknown = JSON.parse(text);
    if (hasTooManyMistakes(value, jsonSchemaOf(replaySchema))) return [];
    const replay = replaySchema.safeParse(value).data;
    if (replay === undefined) return [];
    return judgeReplay(replay, MOST_REPLAY_TICKS).map(seatProof);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof IllegalReplay) return [];
    throw error;
  }
}
