import { Cue } from "../../engine/cues.ts";
import { bells, chord, type Tone } from "../../ui/tone.ts";
import { type CommonSound, hearFalling } from "../common/sounds.ts";
import type { Hear } from "../kind.ts";
import type { VersusMatch } from "./match.ts";

export const VERSUS_TONES = {
  attack: [
    { wave: "noise", pitch: 600, to: 5200, length: 0.3, level: 0.42, attack: 0.06 },
    { wave: "sawtooth", pitch: 220, to: 880, length: 0.26, level: 0.22, sustain: 0.5, filter: [900, 5000] },
  ],
  cancel: [
    { wave: "noise", pitch: 7000, length: 0.05, level: 0.4 },
    ...chord("E6 A#6", { wave: "triangle", length: 0.3, level: 0.2 }),
  ],
  "knock-out": [
    { wave: "sine", pitch: 150, to: 34, length: 0.7, level: 0.4 },
    { wave: "noise", pitch: 4200, to: 300, length: 0.4, level: 0.36 },
    ...bells(chord("E5", { wave: "triangle", at: 0.16, length: 0.3, level: 0.2 })),
    ...bells(chord("E5", { wave: "triangle", at: 0.36, length: 0.9, level: 0.2 })),
  ],
} satisfies Record<string, readonly Tone[]>;

const DEEPEST_ATTACK = -12;

export function hearVersus(
  match: VersusMatch,
  seat: number,
  cues: number,
  hear: Hear<CommonSound | keyof typeof VERSUS_TONES>,
): void {
  const { attacks, fighters, tick } = match.round;
  hearFalling(match, seat, cues, hear);
  if (cues & Cue.over && fighters[seat]!.knockedOutBy !== null) hear("knock-out");
  const attack = cues & Cue.lock ? attacks.findLast(({ from }) => from === seat) : undefined;
  if (attack?.tick !== tick) return;
  if (attack.cancelled > 0) hear("cancel");
  // The heavier, the deeper.
  if (attack.sent > 0) hear("attack", Math.max(DEEPEST_ATTACK, 2 - 2 * attack.sent));
}
