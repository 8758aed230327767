/** The figures of Tower that are ours to choose, and so an operator's to change. */
export interface TowerFigures {
  /** Top row first: a letter is that Tetrimino's bonus icon, `m` a Mino icon and `d` a diamond. */
  readonly layout: readonly string[];
  readonly cardsOfEach: number;
  readonly minoSupply: number;
  readonly rowPoints: number;
  readonly bonusPoints: number;
  readonly levelPoints: readonly number[];
}

/** What a replay means by a figure that it leaves out, so these never change. */
export const DEFAULT_FIGURES: TowerFigures = {
  // biome-ignore format: a picture
  layout: [
    "........",
    ".L....S.",
    "...d....",
    ".....I..",
    "O.m....Z",
    "....T.d.",
    ".J.....m",
    "m..S..L.",
    ".d...m..",
    "Z..I...O",
    "..m.....",
    "....d.J.",
    ".T......",
    "........",
  ],
  cardsOfEach: 4,
  minoSupply: 24,
  rowPoints: 2,
  bonusPoints: 1,
  levelPoints: [6, 4, 2],
};
