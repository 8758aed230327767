import type { EffectName } from "../../../cabinet/sounds.ts";
import { GAME_TONES } from "../../../games/common/sounds.ts";
import { TOWER_TONES } from "../../../games/tower/sounds.ts";
import type { Tone } from "../../../ui/tone.ts";
import { CHIME_TONES } from "./chimes.ts";

export const EFFECT_TONES: Record<EffectName, readonly Tone[]> = { ...CHIME_TONES, ...GAME_TONES, ...TOWER_TONES };
