import { Cue } from "../../engine/cues.ts";
import { arpeggio, bells, chord, type Tone } from "../../ui/tone.ts";
import { type CommonSound, type CueSounds, hearFalling, hearListed } from "../common/sounds.ts";
import type { Hear } from "../kind.ts";
import { TeamCue } from "./cues.ts";
import type { TeamMatch } from "./match.ts";

export const TOGETHER_TONES = {
  // Two voices that meet on one note.
  "shared-line": [
    ...arpeggio("C5 E5 A5", 0.08, { wave: "triangle", at: 0.1, length: 0.35, level: 0.2 }),
    ...bells(arpeggio("E6 C6 A5", 0.08, { wave: "sine", at: 0.1, length: 0.45, level: 0.18 })),
  ],
  "matrix-lost": [
    { wave: "noise", pitch: 3000, to: 200, length: 0.7, level: 0.5 },
    ...arpeggio("A4 F4 D4", 0.11, { wave: "sawtooth", length: 0.3, level: 0.2, filter: [3000, 600] }),
  ],
} satisfies Record<string, readonly Tone[]>;

export const EASY_TONES = {
  hint: bells(arpeggio("E6 G6", 0.11, { wave: "sine", length: 0.35, level: 0.2 })),
  // A broom, not a defeat.
  "fresh-start": [
    { wave: "noise", pitch: 600, to: 7000, length: 0.6, level: 0.34, attack: 0.15 },
    ...bells(chord("C5 E5 G5", { wave: "triangle", at: 0.3, length: 0.7, level: 0.14 })),
  ],
} satisfies Record<string, readonly Tone[]>;

type Sound = CommonSound | keyof typeof TOGETHER_TONES | keyof typeof EASY_TONES;

const TEAM_CUES: CueSounds<Sound> = [
  [TeamCue.sharedLine, "shared-line"],
  [TeamCue.timeWon, "time-won"],
  [TeamCue.timeLow, "time-low"],
  [TeamCue.lastSecond, "timer"],
  [TeamCue.hint, "hint"],
];

export function hearTeam(match: TeamMatch, seat: number, cues: number, hear: Hear<Sound>): void {
  // The time is up for both at once, and is heard once.
  hearFalling(match, seat, seat === 0 ? cues : cues & ~Cue.over, hear);
  hearListed(TEAM_CUES, cues, hear);
  if (cues & TeamCue.topOut) hear(match.setup.mode === "easy" ? "fresh-start" : "matrix-lost");
}
