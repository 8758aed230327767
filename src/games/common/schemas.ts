import * as z from "zod";
import { BUTTON_NAMES } from "../../engine/buttons.ts";
import type { Start } from "../../engine/game.ts";
import type { Rules } from "../../engine/rules.ts";
import {
  DEFAULT_RULES,
  ENGINE_REVISION,
  GOALS,
  LOCK_DOWNS,
  RANDOMIZERS,
  T_SPIN_RULES,
  TICKS_PER_SECOND,
} from "../../engine/rules.ts";
import type { Replay } from "../kind.ts";
import { CPU_STRENGTHS } from "../kind.ts";
import { lengthOf } from "./recording.ts";

// The parts of stored replays and saved games that several kinds share. Their ranges are written out, and not taken
// from the operator's settings, so that narrowing a setting cannot refuse what is stored. They may only ever widen.

/** A day of play. */
export const MOST_TICKS = 24 * 3600 * TICKS_PER_SECOND;
export const MOST_LETTERS = 100_000;

export const lettersSchema = z
  .string()
  .max(MOST_LETTERS)
  .regex(/^[IOTSZJL]*$/, "must hold only the letters I, O, T, S, Z, J and L");

const revision = z
  .int()
  .min(1)
  .max(ENGINE_REVISION, `is newer than this engine, which plays up to revision ${ENGINE_REVISION}`);

export const replayFields = { format: z.literal(1), revision: revision.optional(), seed: z.int() };

/** Use these in `z.object`, which drops unknown keys: a game saved by the first release has those of every kind. */
export const setupFields = { revision, seed: z.int() };
export const seatFields = { cpu: z.int().min(0).max(CPU_STRENGTHS) };

export const levelSchema = z.int().min(1).max(15);
export const handicapSchema = z.int().min(0).max(3);

export const handlingSchema = z.strictObject({
  dasTicks: z.int().min(1).max(120),
  arrTicks: z.int().min(0).max(120),
  softDropFactor: z.int().min(1).max(1200),
});

export const rulesSchema = z
  .strictObject({
    randomizer: z.literal(RANDOMIZERS).default(DEFAULT_RULES.randomizer),
    bag: z
      .string()
      .regex(/^[IOTSZJL]{1,100}$/, "must be 1 to 100 of the letters I, O, T, S, Z, J and L")
      .default(DEFAULT_RULES.bag),
    nextCount: z.int().min(1).max(6).default(DEFAULT_RULES.nextCount),
    ghost: z.boolean().default(DEFAULT_RULES.ghost),
    hold: z.boolean().default(DEFAULT_RULES.hold),
    dasTicks: handlingSchema.shape.dasTicks.default(DEFAULT_RULES.dasTicks),
    arrTicks: handlingSchema.shape.arrTicks.default(DEFAULT_RULES.arrTicks),
    softDropFactor: handlingSchema.shape.softDropFactor.default(DEFAULT_RULES.softDropFactor),
    entryDelayTicks: z.int().min(0).max(600).default(DEFAULT_RULES.entryDelayTicks),
    clearDelayTicks: z.int().min(0).max(600).default(DEFAULT_RULES.clearDelayTicks),
    initialActions: z.boolean().default(DEFAULT_RULES.initialActions),
    lockDown: z.literal(LOCK_DOWNS).default(DEFAULT_RULES.lockDown),
    tSpin: z.literal(T_SPIN_RULES).default(DEFAULT_RULES.tSpin),
    bonuses: z.boolean().default(DEFAULT_RULES.bonuses),
    goal: z.literal(GOALS).default(DEFAULT_RULES.goal),
    ultraSeconds: z.literal([120, 180] as readonly number[]).default(DEFAULT_RULES.ultraSeconds),
  })
  .prefault({});

/** The rows of a preset matrix that is so many columns wide. */
export function matrixSchema(columns: number): z.ZodArray<z.ZodString> {
  const marks = new RegExp(`^[.IOTSZJLX]{${columns}}$`);
  return z.array(z.string().regex(marks, `must be ${columns} of the marks ".", X and I, O, T, S, Z, J, L`)).max(40);
}

export const startSchema = z.strictObject({
  level: levelSchema.optional(),
  queue: lettersSchema.optional(),
  matrix: matrixSchema(10).optional(),
});

const buttonName = `(${BUTTON_NAMES.join("|")})`;
const buttons = z
  .string()
  .max(100)
  .regex(
    new RegExp(`^(${buttonName}(\\+${buttonName})*)?$`),
    `must be buttons joined by "+", from ${BUTTON_NAMES.join(", ")}`,
  );

export const fallingPlayerSchema = z.strictObject({
  inputs: z
    .array(z.tuple([z.int().min(0), buttons]))
    .refine((segments) => lengthOf(segments) <= MOST_TICKS, `must last at most ${MOST_TICKS} ticks, a day`),
  handling: handlingSchema.partial().optional(),
  start: startSchema.optional(),
  handicap: handicapSchema.optional(),
});

export const fallingReplayFields = { ...replayFields, rules: rulesSchema, start: startSchema.optional() };

/** A replay of falling-block games, one for each player. */
export interface FallingReplay extends Replay {
  readonly rules: Rules;
  readonly start?: Start;
  readonly players: readonly z.output<typeof fallingPlayerSchema>[];
}
