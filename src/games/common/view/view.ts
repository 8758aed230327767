import type { Colour } from "../../../ui/draw-list.ts";
import type { ReadoutLabels } from "../../../ui/phrases/index.ts";

/** What a board shows that its game does not know. Each caller keeps one and refills it, to make no garbage. */
export interface BoardView {
  name: string;
  labels: ReadoutLabels;
  ink: Colour;
  inDanger: boolean;
  /** No Tetriminos anywhere, so that a pause is not time to think. */
  hidden: boolean;
  /** The caller is about to write across the well, so the board must not. */
  quiet: boolean;
  streak: number;
  /** The strength of the CPU that plays it, or 0. */
  rung: number;
  /** The figure to beat, or "". */
  highScore: string;
}

export function createBoardView(): BoardView {
  return {
    name: "",
    labels: {},
    ink: 0,
    inDanger: false,
    hidden: false,
    quiet: false,
    streak: 0,
    rung: 0,
    highScore: "",
  };
}
