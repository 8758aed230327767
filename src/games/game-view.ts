import type { Rules } from "../engine/rules.ts";
import type { Lock } from "../engine/state.ts";
import type { Legend } from "../ui/control-icons.ts";
import type { Hint } from "../ui/hints.ts";
import type { Box, Painter } from "../ui/painter.ts";
import type { Phrases, ReadoutLabels } from "../ui/phrases/index.ts";

// The drawing side of the seam. `M` is the kind's match. A view reads it and never changes it.

/** Who is at a seat. It is good until the next picture is drawn. */
export interface Player {
  /** Null for the CPU. */
  station: number | null;
  legend: Legend | null;
  /** The CPU's strength, or 0 for a person. */
  strength: number;
  /** Duels won in a row. */
  streak: number;
}

/**
 * Each seat has a falling-block board, to which the kind adds. A person's is in their own pane. A CPU's goes
 * beside the nearest person's: in a pane of its own if there is room, or else in small.
 */
export interface BoardsLayout<M> {
  readonly type: "boards";
  /** Whether garbage can wait at a board, which then has a meter. */
  readonly garbage: boolean;
  /** Words for the labels of the mode's readouts. One that is left out is shown as it is. */
  labels(phrases: Phrases): ReadoutLabels;
  /** A seat's name in place of the cabinet's, or null. */
  nameAt?(phrases: Phrases, match: M, seat: number, player: Player): string | null;
  /** At the start of the readouts' box. Gives the units that it took: down a wide board's box, or across a tall one's. */
  drawFeature?(p: Painter, box: Box, match: M, seat: number, player: Player): number;
  /** What a clear was worth, in place of its points. It may be "". */
  lockWorth?(phrases: Phrases, match: M, seat: number, lock: Lock): string;
  /** Readouts after the mode's own. */
  addReadouts?(p: Painter, match: M, seat: number, player: Player, add: (label: string, value: string) => void): void;
  /** In the box under the next queue. Keep to its top 100 units, since CPUs in small take the rest. */
  drawCorner?(p: Painter, corner: Box, match: M, seat: number, player: Player): void;
  /** In the well, under the stack and the falling Tetrimino. */
  drawInWell?(p: Painter, match: M, seat: number, player: Player): void;
  /** Whether play has stopped at a seat, and `drawVerdict` should write across its well. */
  hasVerdict(match: M, seat: number): boolean;
  drawVerdict(p: Painter, match: M, seat: number, player: Player): void;
  /** Once all the boards are drawn, for what goes between them. `area` is the whole picture. */
  drawOver?(p: Painter, area: Box, match: M): void;
}

/** All the seats are in one picture, which is one pane for all its people. */
export interface SharedLayout<M> {
  readonly type: "shared";
  /** Makes the box the space. `overscan` is the margin of the whole screen, in per cent. */
  enter(p: Painter, box: Box, overscan: number): void;
  /** Where the credits go in the space that was just entered. Without it, they take a line off its foot. */
  statusBox?(): Box;
  draw(p: Painter, match: M, players: readonly Player[]): void;
}

export type Line = readonly [label: string, value: string];

/** How a match went for one seat, in words. */
export interface Summary {
  /** In place of the usual WINNER, GAME OVER and the like. */
  readonly verdict?: string;
  readonly headline: Line;
  /** The first has a long label, and takes a whole row. */
  readonly lines: readonly Line[];
}

export interface GameView<M> {
  readonly layout: BoardsLayout<M> | SharedLayout<M>;
  /** What the controls do. It is asked in every frame, so give the same list each time. */
  hints(phrases: Phrases, rules: Rules): readonly Hint[];
  summary(phrases: Phrases, match: M, seat: number): Summary;
  /** In place of the summary's lines. */
  drawResult?(p: Painter, box: Box, match: M, seat: number, players: readonly Player[]): void;
  /** One line of the result, about the match that the kind's `next` has set up. */
  drawNext?(p: Painter, box: Box, next: M): void;
  /** On a wide screen, what stands to each side of such a result. */
  drawBesideNext?(p: Painter, left: Box, right: Box, next: M): void;
  // In place of the cabinet's own words.
  countdownTitle?(phrases: Phrases, match: M): string;
  /** What a table's number is, such as GRADE, if it is not a score. Old tables that are still stored are asked about too. */
  scoreLabel?(phrases: Phrases, mode: string, key: string): string;
  /** What parts two rows with the same number, such as the time taken, or "". */
  scoreNote?(phrases: Phrases, key: string, row: { readonly merit: number; readonly value: number }): string;
}
