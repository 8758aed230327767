import { type Arrangement, LEFT, RIGHT } from "../arrangement.ts";

/** Late jazz in the rain: a swung reed over a walking bass and an electric piano. */
export const CITY: Arrangement = {
  beatsAMinute: 108,
  transpose: -4,
  swing: 0.6,
  level: 0.85,
  tracks: [
    {
      plays: "lead",
      layer: 0,
      instrument: (pitch, length) => [
        // It scoops up to each note.
        {
          wave: "sawtooth",
          pitch: pitch * 0.94,
          to: pitch,
          length: 0.04,
          level: 0.12,
          attack: 0.015,
          sustain: 0.8,
          filter: [900, 1400],
        },
        {
          wave: "square",
          pitch,
          at: 0.015,
          length: 0.9 * length,
          level: 0.18,
          attack: 0.025,
          sustain: 0.8,
          filter: [1300, 3000],
        },
        {
          wave: "sawtooth",
          pitch: pitch * 1.003,
          at: 0.015,
          length: 0.9 * length,
          level: 0.06,
          attack: 0.05,
          sustain: 0.8,
          filter: [2600, 1800],
        },
      ],
    },
    {
      plays: "1===3===5===7=5=",
      lowest: "C2",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "triangle", pitch, length, level: 0.3, sustain: 0.3 },
        { wave: "sawtooth", pitch, length: 0.2, level: 0.14, filter: [900, 200] },
      ],
    },
    {
      plays: "j=====j=====....",
      lowest: "F3",
      layer: 0,
      pan: LEFT,
      instrument: (pitch, length) => [
        { wave: "sine", pitch, length, level: 0.07, sustain: 0.2 },
        { wave: "sine", pitch: pitch * 3, length: 0.25, level: 0.02 },
      ],
    },
    {
      plays: "x===============",
      layer: 0,
      role: "ornament",
      pan: RIGHT,
      instrument: (_pitch, length) => [
        { wave: "noise", pitch: 6000, length: 1.2 * length, level: 0.025, attack: 0.4, sustain: 0.85 },
      ],
    },
    {
      plays: "x...x.o.x...x.o.",
      layer: 1,
      role: "drum",
      pan: RIGHT,
      instrument: () => [{ wave: "noise", pitch: 9000, length: 0.3, level: 0.24 }],
    },
    {
      plays: "....x.......x...",
      fill: "....x.o...o.x.x.",
      layer: 1,
      role: "drum",
      instrument: () => [
        { wave: "noise", pitch: 2000, length: 0.18, level: 0.6 },
        { wave: "triangle", pitch: 190, to: 150, length: 0.08, level: 0.24 },
      ],
    },
    {
      plays: "x.....o...x.....",
      layer: 2,
      role: "drum",
      instrument: () => [{ wave: "sine", pitch: 130, to: 45, length: 0.2, level: 0.44 }],
    },
    {
      plays: "..5.8.7...5.3.5.",
      lowest: "C5",
      layer: 2,
      role: "ornament",
      pan: RIGHT,
      instrument: (pitch) => [
        { wave: "sine", pitch, length: 0.5, level: 0.12 },
        { wave: "sine", pitch: pitch * 4, length: 0.1, level: 0.04 },
      ],
    },
    {
      plays: "harmony",
      layer: 3,
      pan: LEFT,
      instrument: (pitch, length) => [
        { wave: "sawtooth", pitch, length, level: 0.18, attack: 0.05, sustain: 0.8, filter: [700, 1900] },
      ],
    },
  ],
};
