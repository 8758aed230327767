import type { Bracket, BracketMatch, BracketRound } from "../../protocol/bracket.ts";
import type { Box } from "../../ui/painter.ts";

// Where a bracket's matches go in a box, in units. Names must read from across a room, so a large bracket drops its
// finished rounds, folds about its final, and shows its winners and its losers in turn.

export const TITLE_HEIGHT = 44;
const GAP = 10;
/** The height of one name: the most that is of use, the least at which two sections share a page, and the least at all. */
const TALLEST_ROW = 84;
const SHARED_ROW = 40;
const LEAST_ROW = 32;
const WIDEST_COLUMN = 400;
const ROOMY_COLUMN = 190;
const LEAST_COLUMN = 100;
/** A first round with more matches than this is dropped once it has been played. */
const FEW_MATCHES = 4;
const LINE = 3;

export interface MatchBox extends Readonly<Box> {
  readonly match: BracketMatch;
}

/** One section on a page. Its titles stand in the `TITLE_HEIGHT` under `top`. */
export interface Tree {
  readonly section: "winners" | "losers";
  readonly top: number;
  readonly columns: readonly { readonly round: BracketRound; readonly middle: number }[];
  readonly columnWidth: number;
  readonly boxes: readonly MatchBox[];
  readonly lines: readonly Box[];
}

export type Page = readonly Tree[];

const isFinished = ({ matches }: BracketRound): boolean =>
  matches.every(({ number, result }) => number === null || result !== null);

const matchesDown = (rounds: readonly BracketRound[]): number => rounds[0]!.matches.length;

const heightOf = (matches: number, row: number): number => TITLE_HEIGHT + matches * (2 * row + GAP);

function roundsToShow(all: readonly BracketRound[], width: number): BracketRound[] {
  const rounds = all.filter(({ matches }) => matches.some(({ number }) => number !== null));
  const isCrowded = (): boolean => matchesDown(rounds) > FEW_MATCHES || rounds.length * ROOMY_COLUMN > width;
  while (rounds.length > 1 && isFinished(rounds[0]!) && isCrowded()) rounds.shift();
  return rounds.slice(0, Math.floor(width / LEAST_COLUMN));
}

/** The upper or the lower half of each round that has two. */
function halfOf(rounds: readonly BracketRound[], which: 0 | 1): BracketRound[] {
  return rounds.flatMap((round) => {
    const count = round.matches.length >> 1;
    return count === 0 ? [] : { ...round, matches: round.matches.slice(which * count, (which + 1) * count) };
  });
}

/** With the lower half coming in from the right, and the match where the halves meet between them. */
function folded(rounds: readonly BracketRound[]): BracketRound[] {
  const upper = halfOf(rounds, 0);
  return [...upper, ...rounds.slice(upper.length, upper.length + 1), ...halfOf(rounds, 1).reverse()];
}

/** From the middle of a match's side, with two bends, to the row that its winner takes. */
function join(from: MatchBox, to: MatchBox, slot: number): Box[] {
  const [left, right] = from.x < to.x ? [from, to] : [to, from];
  const start = left.x + left.width;
  const bend = (start + right.x - LINE) >> 1;
  const levelOf = (box: MatchBox): number =>
    box.y + Math.round(box.height * (box === from ? 0.5 : 0.25 + slot / 2)) - (LINE >> 1);
  const [one, other] = [levelOf(left), levelOf(right)];
  return [
    { x: start, y: one, width: bend - start, height: LINE },
    { x: bend, y: Math.min(one, other), width: LINE, height: Math.abs(one - other) + LINE },
    { x: bend + LINE, y: other, width: right.x - bend - LINE, height: LINE },
  ];
}

function treeOf(columns: readonly BracketRound[], width: number, top: number, height: number): Tree {
  const section = columns[0]!.section === "losers" ? "losers" : "winners";
  const columnWidth = Math.min(WIDEST_COLUMN, Math.floor(width / columns.length));
  const left = (width - columns.length * columnWidth) >> 1;
  const inset = Math.max(5, Math.round(columnWidth * 0.11) - 7);
  const depth = height - TITLE_HEIGHT;
  const row = Math.min(TALLEST_ROW, Math.floor((depth / matchesDown(columns) - GAP) / 2));
  const boxes = columns.flatMap(({ matches }, column) =>
    matches.flatMap((match, index): MatchBox[] => {
      const x = left + column * columnWidth + inset;
      const y = top + TITLE_HEIGHT + Math.round(((index + 0.5) * depth) / matches.length) - row;
      return match.number === null ? [] : [{ match, x, y, width: columnWidth - 2 * inset, height: 2 * row }];
    }),
  );
  const lines = boxes.flatMap((box) =>
    box.match.slots.flatMap(({ from }, slot) => {
      const source = from?.takes === "winner" ? boxes.find(({ match }) => match === from.match) : undefined;
      return source === undefined ? [] : join(source, box, slot);
    }),
  );
  const titled = columns.map((round, column) => ({
    round,
    middle: left + column * columnWidth + (columnWidth >> 1),
  }));
  return { section, top, columns: titled, columnWidth, boxes, lines };
}

/** One section on pages of its own: whole, folded, or else a half at a time. */
function pagesFor(rounds: readonly BracketRound[], width: number, height: number): Page[] {
  const fits = (columns: readonly BracketRound[]): boolean =>
    heightOf(matchesDown(columns), LEAST_ROW) <= height && columns.length * LEAST_COLUMN <= width;
  if (fits(rounds) || matchesDown(rounds) === 1) return [[treeOf(rounds, width, 0, height)]];
  if (rounds[0]!.section === "winners" && fits(folded(rounds))) return [[treeOf(folded(rounds), width, 0, height)]];
  return [...pagesFor(halfOf(rounds, 0), width, height), ...pagesFor(halfOf(rounds, 1), width, height)];
}

function layOut({ rounds }: Bracket, width: number, height: number): Page[] {
  const inSection = (isLosers: boolean): BracketRound[] =>
    roundsToShow(
      rounds.filter(({ section }) => (section === "losers") === isLosers),
      width,
    );
  const [winners, losers] = [inSection(false), inSection(true)];
  if (losers.length === 0) return pagesFor(winners, width, height);
  const above = heightOf(matchesDown(winners), SHARED_ROW);
  const needed = above + heightOf(matchesDown(losers), SHARED_ROW);
  if (needed > height) return [...pagesFor(winners, width, height), ...pagesFor(losers, width, height)];
  const split = Math.round((height * above) / needed);
  return [[treeOf(winners, width, 0, split), treeOf(losers, width, split, height - split)]];
}

/** By size too, since the sides of a cocktail table may differ. */
const known = new WeakMap<Bracket, Map<number, readonly Page[]>>();

/** The winners' pages come before the losers'. It is worked out once for each bracket and size. */
export function pagesOf(bracket: Bracket, width: number, height: number): readonly Page[] {
  if (!known.has(bracket)) known.set(bracket, new Map());
  const bySize = known.get(bracket)!;
  const size = (width << 12) + height;
  if (!bySize.has(size)) bySize.set(size, layOut(bracket, width, height));
  return bySize.get(size)!;
}

/** The first page that has a match, or the first of all. */
export function pageWith(pages: readonly Page[], match: BracketMatch): number {
  for (let index = 0; index < pages.length; index++) {
    const { boxes } = pages[index]![0]!;
    for (let at = 0; at < boxes.length; at++) if (boxes[at]!.match === match) return index;
  }
  return 0;
}
