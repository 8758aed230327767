import type { Tone } from "../../../../ui/tone.ts";
import { type Arrangement, LEFT, RIGHT } from "../arrangement.ts";

/** A string that is plucked on every step of a long note, as a lute is. */
function tremolo(pitch: number, length: number, step: number): Tone[] {
  const plucks = length > 2.5 * step ? Math.round(length / step) - 1 : 1;
  return Array.from({ length: plucks }, (_, pluck) => ({
    wave: "sawtooth",
    pitch,
    at: pluck * step,
    length: (plucks === 1 ? 2.4 : 1.1) * step,
    sustain: 0.65,
    level: pluck === 0 ? 0.36 : 0.27,
    filter: [5200, 800],
  }));
}

/** A caravan: a lute over a drone and hand drums, joined by finger cymbals and a flute. */
export const DESERT: Arrangement = {
  beatsAMinute: 132,
  transpose: -2,
  swing: 0,
  level: 0.85,
  tracks: [
    { plays: "lead", layer: 0, instrument: tremolo },
    {
      plays: "1==1==5=1==1==5=",
      lowest: "E2",
      layer: 0,
      instrument: (pitch, length) => [
        { wave: "sawtooth", pitch, length: 1.3 * length, level: 0.3, filter: [1000, 180] },
      ],
    },
    {
      plays: "1===============",
      lowest: "C3",
      layer: 0,
      pan: LEFT,
      instrument: (pitch, length) =>
        [1, 1.5].map((ratio) => ({
          wave: "sawtooth",
          pitch: pitch * ratio,
          length,
          level: 0.045,
          attack: 0.1,
          sustain: 0.9,
          filter: [1500, 900],
        })),
    },
    {
      plays: "x.......x.......",
      fill: "x.....x.x...x...",
      layer: 0,
      role: "drum",
      instrument: () => [{ wave: "sine", pitch: 135, to: 82, length: 0.3, level: 0.36 }],
    },
    {
      plays: "..x.oox...oox.oo",
      fill: "..xoxox.xoxoxxxx",
      layer: 1,
      role: "drum",
      pan: RIGHT,
      instrument: () => [
        { wave: "noise", pitch: 3400, length: 0.045, level: 0.46 },
        { wave: "sine", pitch: 420, to: 330, length: 0.06, level: 0.22 },
      ],
    },
    {
      plays: "x..o..x.....x...",
      layer: 2,
      role: "ornament",
      pan: LEFT,
      instrument: () => [4190, 5870].map((pitch) => ({ wave: "sine", pitch, length: 0.5, level: 0.06 })),
    },
    {
      plays: ".5.8.5.3.5.8.535",
      lowest: "C3",
      layer: 2,
      role: "ornament",
      pan: RIGHT,
      instrument: (pitch) => [{ wave: "square", pitch, length: 0.2, level: 0.17, filter: [2600, 400] }],
    },
    {
      plays: "harmony",
      layer: 3,
      pan: LEFT,
      instrument: (pitch, length) => [
        { wave: "triangle", pitch: pitch * 2, length, level: 0.07, attack: 0.09, sustain: 0.8 },
        { wave: "noise", pitch: pitch * 4, length: 0.2, level: 0.11, attack: 0.04 },
      ],
    },
    {
      plays: "xoooxoooxoooxoxo",
      layer: 3,
      role: "drum",
      pan: LEFT,
      instrument: () => [{ wave: "noise", pitch: 8000, length: 0.08, level: 0.22, attack: 0.015 }],
    },
  ],
};
