import * as z from "zod";
import { MODE_IDS } from "../config/sections/modes.ts";
import { rulesSection } from "../config/sections/rules.ts";
import { TOP_LEVEL } from "../engine/gravity.ts";
import { MOST_HANDICAP } from "../engine/round.ts";
import { ENGINE_REVISION } from "../engine/rules.ts";
import { handlingSchema } from "./format.ts";
import { towerSection } from "./tower/settings.ts";

export const CPU_STRENGTHS = 5;
export const TOWER_CPU_STRENGTHS = 3;

const seat = z.strictObject({
  /** The CPU's strength from 1, or 0 for a person. */
  cpu: z.int().min(0).max(CPU_STRENGTHS),
  handling: handlingSchema,
  handicap: z.int().min(0).max(MOST_HANDICAP),
});

/** All that a match is made from. With each seat's buttons, it rebuilds the match tick for tick. */
export const matchSetupSchema = z.strictObject({
  mode: z.literal(MODE_IDS),
  revision: z.int().min(1).max(ENGINE_REVISION),
  seed: z.int(),
  rules: rulesSection,
  seats: z.array(seat).min(1).max(4),
  /** One-player modes. */
  level: z.int().min(1).max(TOP_LEVEL),
  /** Versus. */
  bestOf: z.int().min(1).max(9),
  /** Tower. */
  tower: towerSection,
  advanced: z.boolean(),
  guide: z.boolean(),
});

export type MatchSetup = z.output<typeof matchSetupSchema>;
export type SeatSetup = z.output<typeof seat>;
