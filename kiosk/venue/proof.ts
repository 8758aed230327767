import * as z from "zod";
import { lengthOf } from "../../src/games/common/recording.ts";
import { runFalling } from "../../src/games/common/replay.ts";
import { type FallingReplay, replaySchema, type TowerReplay } from "../../src/games/format.ts";
import { fallingStanding, type Standing, towerStanding } from "../../src/games/ranking.ts";
import { runTower } from "../../src/games/tower/replay.ts";
import { IllegalTurn } from "../../src/games/tower/rules/game.ts";
import { hashOf, MOST_REPLAY_TICKS } from "./messages.ts";

/**
 * What a replay proves for each seat, if anything. `game` is a hash of where the Tetriminos went, so it is the same
 * however the replay is written down.
 */
export const proofSchema = z.array(
  z.object({ table: z.string(), merit: z.int(), value: z.int(), game: z.string() }).nullable(),
);

export type Proof = z.output<typeof proofSchema>;

function seatProof(standing: Standing | null, placements: unknown): Proof[number] {
  if (standing === null) return null;
  const { table, merit, value } = standing;
  return { table, merit, value, game: hashOf(JSON.stringify([table, merit, placements])) };
}

function proveFalling(replay: FallingReplay): Proof {
  if (replay.players.some(({ inputs }) => lengthOf(inputs) > MOST_REPLAY_TICKS)) return [];
  const locks = replay.players.map((): unknown[] => []);
  const games = runFalling(replay, (seat, { type, cells }) => locks[seat]!.push(type, cells.map(String).sort()));
  return games.map((_, seat) => seatProof(fallingStanding(replay, games, seat), locks[seat]));
}

function proveTower(replay: TowerReplay): Proof {
  const game = runTower(replay);
  return game.seats.map(({ tower }, seat) => seatProof(towerStanding(replay, game, seat), [game.deck, tower.owners]));
}

/** Plays the text of a replay. One that is not valid, or is too long, proves nothing. */
export function prove(text: string): Proof {
  try {
    const replay = replaySchema.safeParse(JSON.parse(text)).data;
    if (replay === undefined) return [];
    return replay.mode === "tower" ? proveTower(replay) : proveFalling(replay);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof IllegalTurn) return [];
    throw error;
  }
}
