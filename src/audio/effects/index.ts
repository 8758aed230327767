import type { EffectName } from "../../cabinet/sounds.ts";
import type { Tone } from "../tone.ts";
import { CHIME_TONES } from "./chimes.ts";
import { GAME_TONES } from "./game.ts";
import { TOWER_TONES } from "./tower.ts";

export const EFFECT_TONES: Record<EffectName, readonly Tone[]> = { ...CHIME_TONES, ...GAME_TONES, ...TOWER_TONES };
