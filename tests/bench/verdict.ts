/** Starts each line that `npm run bench` gathers. */
export const VERDICT = /^(met|MISSED|also) /;

/** Prints a figure with its target, or as a figure alone. */
export function verdict(what: string, figure: string, target?: string, met?: boolean): void {
  const word = target === undefined ? "also" : met ? "met" : "MISSED";
  console.log(`${word.padEnd(7)}${what}: ${figure}${target === undefined ? "" : `; target ${target}`}`);
}

/** The value that `share` of them do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

export function beside(ours: number, theirs: number, digits = 1): string {
  return `${ours.toFixed(digits)} ms beside ${theirs.toFixed(digits)} ms, ${(ours / theirs).toFixed(2)} times`;
}
