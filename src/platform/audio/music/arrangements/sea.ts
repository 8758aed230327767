import { type Arrangement, echoed, LEFT, RIGHT, thickened } from "../arrangement.ts";

/** Dub under water: a round, echoing lead, slow swells, bubbles, and drums at half time. */
export const SEA: Arrangement = {
  beatsAMinute: 124,
  transpose: 0,
  swing: 0,
  level: 0.77,
  tracks: [
    {
      plays: "lead",
      layer: 0,
      instrument: (pitch, length, step) => [
        { wave: "triangle", pitch, length, level: 0.36, attack: 0.012, sustain: 0.6 },
        { wave: "sine", pitch: pitch * 4, length: 0.09, level: 0.05 },
        ...echoed({ wave: "sine", pitch, length: 2 * step, level: 0.2, attack: 0.012 }, 3 * step, 2, 0.45).slice(1),
      ],
    },
    {
      plays: "1=====1=..5===1=",
      lowest: "D2",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "square", pitch, length, level: 0.15, attack: 0.015, sustain: 0.7, filter: [420, 200] },
      ],
    },
    {
      plays: "c===============",
      lowest: "G3",
      layer: 0,
      pan: LEFT,
      role: "ornament",
      instrument: (pitch, length) => [
        { wave: "sawtooth", pitch, length, level: 0.05, attack: 0.6, sustain: 0.8, filter: [300, 1300] },
      ],
    },
    {
      plays: "x......o..x.....",
      fill: "x......o..x.o.x.",
      layer: 1,
      role: "drum",
      instrument: () => [{ wave: "sine", pitch: 120, to: 40, length: 0.3, level: 0.44 }],
    },
    {
      plays: "........x.......",
      fill: "........x..o.oxx",
      layer: 1,
      role: "drum",
      pan: RIGHT,
      instrument: (_pitch, _length, step) =>
        echoed({ wave: "noise", pitch: 1500, length: 0.09, level: 0.8 }, 3 * step, 2, 0.4),
    },
    {
      plays: "..1..5.8...35.8.",
      lowest: "E5",
      layer: 2,
      pan: RIGHT,
      role: "ornament",
      instrument: (pitch) => [
        { wave: "sine", pitch: pitch * 0.6, to: pitch, length: 0.035, level: 0.1, sustain: 0.8 },
        { wave: "sine", pitch, at: 0.03, length: 0.16, level: 0.14 },
      ],
    },
    {
      plays: "..c...c...c...c.",
      lowest: "C4",
      layer: 2,
      pan: LEFT,
      instrument: (pitch) => [{ wave: "square", pitch, length: 0.13, level: 0.1, filter: [1700, 500] }],
    },
    {
      plays: "harmony",
      layer: 3,
      pan: LEFT,
      instrument: (pitch, length) =>
        thickened({ wave: "triangle", pitch, length, level: 0.16, attack: 0.08, sustain: 0.8 }),
    },
    {
      plays: "o.x.o.xoo.x.o.xo",
      layer: 3,
      role: "drum",
      pan: RIGHT,
      instrument: () => [{ wave: "noise", pitch: 5500, length: 0.07, level: 0.21, attack: 0.02 }],
    },
  ],
};
