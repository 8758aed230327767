import * as z from "zod";
import { lettersSchema, MOST_LETTERS, replayFields, seatFields, setupFields } from "../common/schemas.ts";
import { ACHIEVEMENT_IDS } from "./rules/achievements.ts";
import { DEFAULT_FIGURES } from "./rules/figures.ts";

// A stored replay and a saved game. They may only ever widen, so nothing here comes from the operator's settings.

export const layoutSchema = z
  .array(z.string().regex(/^[.IOTSZJLmd]{4,12}$/, 'must be 4 to 12 of the marks ".", "m", "d" and I, O, T, S, Z, J, L'))
  .min(3)
  .max(24)
  .check(({ value: rows, issues }) => {
    const odd = rows.findIndex((row) => row.length !== rows[0]!.length);
    if (odd < 0) return;
    issues.push({
      code: "custom",
      input: rows[odd],
      path: [odd],
      message: `must be ${rows[0]!.length} wide, like the first row`,
    });
  });

export const levelPointsSchema = z
  .array(z.int().min(0).max(99))
  .length(3)
  .refine(
    (levels) => levels.every((points, index) => points <= (levels[index - 1] ?? points)),
    "must go from best to least",
  );

const figures = z.strictObject({
  layout: layoutSchema.default([...DEFAULT_FIGURES.layout]),
  cardsOfEach: z.int().min(1).max(12).default(DEFAULT_FIGURES.cardsOfEach),
  minoSupply: z.int().min(4).max(99).default(DEFAULT_FIGURES.minoSupply),
  rowPoints: z.int().min(0).max(99).default(DEFAULT_FIGURES.rowPoints),
  bonusPoints: z.int().min(0).max(99).default(DEFAULT_FIGURES.bonusPoints),
  levelPoints: levelPointsSchema.default([...DEFAULT_FIGURES.levelPoints]),
});

export const towerSetupSchema = z.object({
  ...setupFields,
  mode: z.literal("tower"),
  seats: z.array(z.object(seatFields)).min(2).max(4),
  tower: figures.extend({ turnSeconds: z.int().min(5).max(120) }),
  advanced: z.boolean(),
  /** `true` is the first release's guide, which a saved game may still hold: four pages that only time turns. */
  guide: z.literal([false, true, "by-hand"]),
});

// Whether a column is inside the tower is a rule of the game, reported by round and seat.
const turn = z.union([
  z.literal("hold"),
  z.strictObject({ minos: z.array(z.int()).max(1000).default([]), rotation: z.int().min(0).max(3), column: z.int() }),
]);

export const towerReplaySchema = z.strictObject({
  ...replayFields,
  mode: z.literal("tower"),
  figures: figures.prefault({}),
  start: z
    .strictObject({
      deck: lettersSchema.optional(),
      achievements: z
        .array(z.literal(ACHIEVEMENT_IDS))
        .refine((ids) => new Set(ids).size === ids.length, "must not name a card twice")
        .optional(),
      layout: layoutSchema.optional(),
    })
    .optional(),
  players: z
    .array(z.strictObject({ flipped: z.boolean().default(false), turns: z.array(turn).max(MOST_LETTERS) }))
    .min(2)
    .max(4),
});

export type TowerSetup = z.output<typeof towerSetupSchema>;
export type TowerReplay = z.output<typeof towerReplaySchema>;
