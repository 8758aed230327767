import { STAGES, type Stage } from "../../../../ui/stages.ts";
import type { Arrangement } from "../arrangement.ts";
import { AURORA } from "./aurora.ts";
import { CITY } from "./city.ts";
import { DESERT } from "./desert.ts";
import { SEA } from "./sea.ts";
import { STAR } from "./star.ts";

export const ARRANGEMENTS: Record<Stage["arrangement"], Arrangement> = {
  sea: SEA,
  desert: DESERT,
  city: CITY,
  aurora: AURORA,
  star: STAR,
};

/** The tempo is this much faster while a stack is near the top. */
export const DANGER_PACE = 1.2;

export function arrangementOf(stage: number): Arrangement {
  return ARRANGEMENTS[STAGES[stage]!.arrangement];
}
