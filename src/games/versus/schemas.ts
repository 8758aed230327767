import * as z from "zod";
import {
  fallingPlayerSchema,
  fallingReplayFields,
  handicapSchema,
  handlingSchema,
  rulesSchema,
  seatFields,
  setupFields,
} from "../common/schemas.ts";

// What is stored of Versus. These may only ever widen.

export const SEATS = { min: 2, max: 4 } as const;
/** Four players who each win four rounds of nine, with a draw before every round, stay under this. */
const MOST_ROUNDS = 40;

const bySeat = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(SEATS.min, "must have two to four players").max(SEATS.max, "must have two to four players");

const bestOf = z.int().min(1).max(9);
const streak = z.int().min(0).max(1_000_000);
/** For each round, each seat's inputs. */
const rounds = z.array(bySeat(fallingPlayerSchema.shape.inputs)).max(MOST_ROUNDS);

const climbFields = {
  /** The match that won the rung below, which proves the climb's score if this rung is lost. */
  beaten: z.strictObject({ seed: z.int(), rounds }).optional(),
  /** A further credit has been spent on the climb. */
  continued: z.boolean().optional(),
};

export const versusSetupSchema = z.object({
  ...setupFields,
  mode: z.literal("versus"),
  rules: rulesSchema,
  seats: bySeat(
    z.object({ ...seatFields, handling: handlingSchema, handicap: handicapSchema, streak: streak.optional() }),
  ),
  bestOf,
  ...climbFields,
  /** To show a round that was stored without its match. Each round's seed otherwise comes from the match's. */
  roundSeed: z.int().optional(),
});

/** One round. A cabinet adds the `match` that the round was the latest of, since it is a match that earns a score. */
export const versusReplaySchema = z.strictObject({
  ...fallingReplayFields,
  mode: z.literal("versus"),
  players: bySeat(fallingPlayerSchema),
  match: z
    .strictObject({
      seed: z.int(),
      bestOf,
      seats: bySeat(z.strictObject({ ...seatFields, streak })),
      earlier: rounds,
      ...climbFields,
    })
    .optional(),
});

export type VersusSetup = z.output<typeof versusSetupSchema>;
export type VersusReplay = z.output<typeof versusReplaySchema>;
export type RecordedRounds = z.output<typeof rounds>;
