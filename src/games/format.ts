import * as z from "zod";
import { handlingFields, rulesSection } from "../config/sections/rules.ts";
import { BUTTON_NAMES } from "../engine/buttons.ts";
import { TOP_LEVEL } from "../engine/gravity.ts";
import { HEIGHT } from "../engine/matrix.ts";
import { SOLO_MODE_IDS } from "../engine/modes/index.ts";
import { MOST_HANDICAP } from "../engine/round.ts";
import { ENGINE_REVISION, TICKS_PER_SECOND } from "../engine/rules.ts";
import { lengthOf } from "./common/recording.ts";
import { ACHIEVEMENT_IDS } from "./tower/rules/achievements.ts";
import { layoutField, towerFigureFields } from "./tower/settings.ts";

/** A day of play. */
export const MOST_TICKS = 24 * 3600 * TICKS_PER_SECOND;
const MOST_LETTERS = 100_000;

const letters = z
  .string()
  .max(MOST_LETTERS)
  .regex(/^[IOTSZJL]*$/, "must hold only the letters I, O, T, S, Z, J and L");

const common = {
  format: z.literal(1),
  revision: z
    .int()
    .min(1)
    .max(ENGINE_REVISION, `is newer than this engine, which plays up to revision ${ENGINE_REVISION}`)
    .optional(),
  seed: z.int(),
};

const start = z.strictObject({
  level: z.int().min(1).max(TOP_LEVEL).optional(),
  queue: letters.optional(),
  matrix: z
    .array(z.string().regex(/^[.IOTSZJLX]{10}$/, 'must be 10 of the marks ".", X and I, O, T, S, Z, J, L'))
    .max(HEIGHT)
    .optional(),
});

const buttonName = `(${BUTTON_NAMES.join("|")})`;
const buttons = z
  .string()
  .max(100)
  .regex(
    new RegExp(`^(${buttonName}(\\+${buttonName})*)?$`),
    `must be buttons joined by "+", from ${BUTTON_NAMES.join(", ")}`,
  );

export const handlingSchema = z.strictObject({
  dasTicks: handlingFields.dasTicks.unwrap(),
  arrTicks: handlingFields.arrTicks.unwrap(),
  softDropFactor: handlingFields.softDropFactor.unwrap(),
});

const player = z.strictObject({
  inputs: z
    .array(z.tuple([z.int().min(0), buttons]))
    .refine((runs) => lengthOf(runs) <= MOST_TICKS, `must last at most ${MOST_TICKS} ticks, a day`),
  handling: handlingSchema.partial().optional(),
  start: start.optional(),
  handicap: z.int().min(0).max(MOST_HANDICAP).optional(),
});

const falling = { ...common, rules: rulesSection, start: start.optional() };

const soloReplay = z.strictObject({ ...falling, mode: z.literal(SOLO_MODE_IDS), players: z.array(player).length(1) });
const versusReplay = z.strictObject({ ...falling, mode: z.literal("versus"), players: z.array(player).length(2) });

// Whether a column is inside the tower is a rule of the game, reported by round and seat.
const turn = z.union([
  z.literal("hold"),
  z.strictObject({ minos: z.array(z.int()).max(1000).default([]), rotation: z.int().min(0).max(3), column: z.int() }),
]);

const towerReplay = z.strictObject({
  ...common,
  mode: z.literal("tower"),
  figures: z.strictObject(towerFigureFields).prefault({}),
  start: z
    .strictObject({
      deck: letters.optional(),
      achievements: z
        .array(z.literal(ACHIEVEMENT_IDS))
        .refine((ids) => new Set(ids).size === ids.length, "must not name a card twice")
        .optional(),
      layout: layoutField.optional(),
    })
    .optional(),
  players: z
    .array(z.strictObject({ flipped: z.boolean().default(false), turns: z.array(turn).max(MOST_LETTERS) }))
    .min(2)
    .max(4),
});

export const replaySchema = z.discriminatedUnion("mode", [soloReplay, versusReplay, towerReplay]);

export type SoloReplay = z.output<typeof soloReplay>;
export type VersusReplay = z.output<typeof versusReplay>;
export type FallingReplay = SoloReplay | VersusReplay;
export type TowerReplay = z.output<typeof towerReplay>;
export type Replay = FallingReplay | TowerReplay;
