/** Fall speeds are in 65536ths of a row a tick. */
export const ROW = 65536;

export const TOP_LEVEL = 15;

// The Tetris Worlds curve, kept as a table because Math.pow may differ between JavaScript engines.
const SPEEDS = [1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743];

/** The Guideline's fall speed at a level from 1 to 15. */
export function speedAtLevel(level: number): number {
  return SPEEDS[level - 1]!;
}
