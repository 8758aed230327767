import { byString } from "../format.ts";

// Screens are laid out, and tested, for the phrases that ship. A venue's own words may be much longer.

/** So many letters more than the original fit anywhere. */
const SPARE_LETTERS = 1;

const literalsOf = (text: string): string[] => text.toUpperCase().split(/\{.*\}/s);

/**
 * Gives, for a line, the percentage of its width that it would have had with the original words in place of the
 * venue's. It goes by the count of letters, and finds a venue's words inside another phrase too.
 */
export function overhangOf(
  rewordings: readonly (readonly [own: string, original: string])[],
): (line: string) => number {
  const longer = rewordings
    .map(([own, original]) => ({
      words: literalsOf(own).reduce((longest, part) => (part.length > longest.length ? part : longest)),
      extra: literalsOf(own).join("").length - literalsOf(original).join("").length - SPARE_LETTERS,
    }))
    .filter(({ extra }) => extra > 0);
  const shareOf = byString((line) => {
    const capitals = line.toUpperCase();
    const extra = Math.max(0, ...longer.map(({ words, extra }) => (capitals.includes(words) ? extra : 0)));
    return Math.max(1, Math.ceil((100 * (line.length - extra)) / line.length));
  });
  return (line) => (longer.length === 0 || !/\p{L}/u.test(line) ? 100 : shareOf(line));
}
