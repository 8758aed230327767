import { type Arrangement, echoed, LEFT, RIGHT, thickened } from "../arrangement.ts";

/** Trance: glass bells an octave up, over pulsing chords, a kick on every beat and a bass between them. */
export const AURORA: Arrangement = {
  beatsAMinute: 138,
  transpose: 2,
  swing: 0,
  level: 0.82,
  tracks: [
    {
      plays: "lead",
      layer: 0,
      instrument: (pitch, length, step) => [
        { wave: "sine", pitch: pitch * 2, length: length + step, level: 0.27, sustain: 0.25 },
        { wave: "triangle", pitch, length, level: 0.1, sustain: 0.6 },
        ...echoed({ wave: "sine", pitch: pitch * 6, length: 0.22, level: 0.05 }, 3 * step, 2, 0.5),
      ],
    },
    {
      plays: "..1=..1=..1=..8=",
      lowest: "D2",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "sawtooth", pitch, length, level: 0.3, sustain: 0.6, filter: [1500, 300] },
      ],
    },
    {
      plays: "c==c==c==c==c=c=",
      lowest: "A3",
      layer: 0,
      pan: LEFT,
      instrument: (pitch, length) =>
        thickened({ wave: "sawtooth", pitch, length, level: 0.065, sustain: 0.3, filter: [4200, 900] }),
    },
    {
      plays: "x...x...x...x...",
      fill: "x...x...x.x.xxxx",
      layer: 1,
      role: "drum",
      instrument: () => [
        { wave: "sine", pitch: 190, to: 42, length: 0.2, level: 0.51 },
        { wave: "noise", pitch: 3000, length: 0.015, level: 0.26 },
      ],
    },
    {
      plays: "..x...x...x...x.",
      layer: 1,
      role: "drum",
      pan: RIGHT,
      instrument: () => [{ wave: "noise", pitch: 10000, length: 0.17, level: 0.26 }],
    },
    {
      plays: "1581581581581585",
      lowest: "E4",
      layer: 2,
      role: "ornament",
      pan: RIGHT,
      instrument: (pitch) => [{ wave: "square", pitch, length: 0.16, level: 0.11, filter: [6000, 1200] }],
    },
    {
      plays: "....x.......x...",
      fill: "....x...ooooxxxx",
      layer: 2,
      role: "drum",
      instrument: () => echoed({ wave: "noise", pitch: 1700, length: 0.09, level: 0.34 }, 0.012, 1, 1),
    },
    {
      plays: "harmony",
      layer: 3,
      pan: RIGHT,
      instrument: (pitch, length) =>
        thickened({
          wave: "sawtooth",
          pitch: pitch * 2,
          length,
          level: 0.09,
          attack: 0.12,
          sustain: 0.85,
          filter: [2500, 5000],
        }),
    },
  ],
};
