/** Below this the mix passes untouched. Above it, peaks are rounded off so that they never reach full scale. */
export const KNEE = 0.8;
const CEILING = 0.97;
/** How many times full scale the limiter's curve covers. */
const RANGE = 4;
const CURVE_POINTS = 2049;

export interface Mixer {
  /** The way in for a sound at a place from -1, left, to 1, right. */
  at(pan: number): AudioNode;
}

function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - KNEE;
  return Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const input = ((2 * index) / (CURVE_POINTS - 1) - 1) * RANGE;
    const over = Math.abs(input) - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(over / room));
  });
}

export function createMixer(context: BaseAudioContext): Mixer {
  // A DynamicsCompressorNode would hold every sound back by 6 ms. A curve adds no delay.
  const master = new GainNode(context, { gain: 1 / RANGE });
  master.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination);
  // Stations and seats stand in only a few places, so these are kept.
  const places = new Map<number, AudioNode>();
  return {
    at(pan) {
      if (!places.has(pan)) {
        const panner = new StereoPannerNode(context, { pan });
        panner.connect(master);
        places.set(pan, panner);
      }
      return places.get(pan)!;
    },
  };
}

/** A volume setting, 0 to 100, as a gain. Squared, so that its steps sound about even. */
export function gainOf(volume: number): number {
  return (volume / 100) ** 2;
}
