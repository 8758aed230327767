import { type Arrangement, LEFT, RIGHT, thickened } from "../arrangement.ts";

/** Metal: a blazing lead in octaves, a galloping bass, power chords and drums at double time. */
export const STAR: Arrangement = {
  beatsAMinute: 148,
  transpose: 5,
  swing: 0,
  level: 0.75,
  tracks: [
    {
      plays: "lead",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "square", pitch, length, level: 0.17, attack: 0.005, sustain: 0.85, filter: [7000, 3500] },
        ...thickened({ wave: "sawtooth", pitch: pitch / 2, length, level: 0.075, sustain: 0.85, filter: [6000, 3000] }),
      ],
    },
    {
      plays: "1=111=111=111=85",
      lowest: "C2",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "sawtooth", pitch, length, level: 0.26, sustain: 0.6, filter: [2400, 500] },
      ],
    },
    {
      plays: "1=====1=====1=1=",
      lowest: "A2",
      layer: 0,
      pan: LEFT,
      instrument: (pitch, length) =>
        [1, 1.5, 2.01].map((ratio) => ({
          wave: "sawtooth",
          pitch: pitch * ratio,
          length,
          level: 0.06,
          sustain: 0.8,
          filter: [3800, 1800],
        })),
    },
    {
      plays: "x...x..ox...x..o",
      fill: "x...x...xoxoxoxo",
      layer: 1,
      role: "drum",
      instrument: () => [{ wave: "sine", pitch: 170, to: 45, length: 0.13, level: 0.46 }],
    },
    {
      plays: "..x...x...x...x.",
      fill: "..x...x.xxoxxoxx",
      layer: 1,
      role: "drum",
      instrument: () => [
        { wave: "noise", pitch: 3000, length: 0.15, level: 0.52 },
        { wave: "triangle", pitch: 240, to: 170, length: 0.07, level: 0.21 },
      ],
    },
    {
      plays: "8531853185318535",
      lowest: "C5",
      layer: 2,
      role: "ornament",
      pan: RIGHT,
      instrument: (pitch) => [{ wave: "sawtooth", pitch, length: 0.13, level: 0.13, filter: [8000, 2000] }],
    },
    {
      plays: "harmony",
      layer: 3,
      pan: RIGHT,
      instrument: (pitch, length) => [
        { wave: "square", pitch, length, level: 0.1, attack: 0.01, sustain: 0.85, filter: [4500, 2500] },
      ],
    },
    {
      plays: "x...o...x...o...",
      layer: 3,
      role: "drum",
      pan: LEFT,
      instrument: () => [{ wave: "noise", pitch: 7000, length: 0.45, level: 0.26 }],
    },
  ],
};
