// WCAG's general flash: a pair of opposite changes in luminance of a tenth or more, the darker being under 0.8.

const LEAST_CHANGE = 0.1;
const BRIGHTEST_DARK = 0.8;
/** Three flashes. */
const MOST_CHANGES_A_SECOND = 6;

/** The picture is judged in this many regions each way, from this many samples each way. */
const REGIONS = 3;
export const SAMPLES = 8 * REGIONS;

interface Region {
  /** The furthest that its luminance has gone in the present direction. */
  peak: number;
  direction: number;
  /** When it last changed direction, in milliseconds. */
  changes: number[];
}

function luminanceOf(pixels: Uint8ClampedArray, region: number): number {
  const side = SAMPLES / REGIONS;
  let sum = 0;
  for (let sample = 0; sample < side * side; sample++) {
    const x = (region % REGIONS) * side + (sample % side);
    const y = Math.floor(region / REGIONS) * side + Math.floor(sample / side);
    const at = 4 * (y * SAMPLES + x);
    const light = (channel: number): number => (pixels[at + channel]! / 255) ** 2.2;
    sum += ((0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2)) * pixels[at + 3]!) / 255;
  }
  return sum / (side * side);
}

/** Give it each frame as `SAMPLES` square of RGBA. It says whether showing that frame would be a flash too many. */
export function createFlashWatch(): (pixels: Uint8ClampedArray, milliseconds: number) => boolean {
  const regions: Region[] = [];
  return (pixels, milliseconds) => {
    for (let index = 0; index < REGIONS * REGIONS; index++) {
      const luminance = luminanceOf(pixels, index);
      regions[index] ??= { peak: luminance, direction: 0, changes: [] };
      const region = regions[index]!;
      const change = luminance - region.peak;
      if (Math.sign(change) === region.direction) region.peak = luminance;
      else if (Math.abs(change) >= LEAST_CHANGE && Math.min(luminance, region.peak) < BRIGHTEST_DARK) {
        region.peak = luminance;
        region.direction = Math.sign(change);
        region.changes = [...region.changes.filter((time) => milliseconds - time < 1000), milliseconds];
      }
    }
    return regions.some(({ changes }) => changes.length > MOST_CHANGES_A_SECOND);
  };
}
