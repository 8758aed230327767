/** What a style of play values. The unit is arbitrary: a row of attack is worth about 100. */
export interface Weights {
  // Earned by a lock.
  /** By rows cleared, with no T-spin. */
  readonly clear: readonly number[];
  readonly miniSpin: readonly number[];
  readonly fullSpin: readonly number[];
  /** For each row of attack that Back-to-Back, a combo or a perfect clear adds. */
  readonly extraAttack: number;
  /** A T placed without a T-spin that clears. */
  readonly wastedT: number;

  // Held by the position at the end of a line of play.
  readonly backToBack: number;
  readonly heldT: number;
  /** A slot ready for a T-spin, by the rows that it would clear. */
  readonly slot: readonly number[];
  /** For each row of the highest column, and again for each over 10 and over 15. */
  readonly height: number;
  readonly overHalf: number;
  readonly overThreeQuarters: number;
  /** Steps between neighbouring columns, the well left out. */
  readonly step: number;
  readonly stepSquared: number;
  readonly rowTransition: number;
  /** A covered square that a tuck could fill, and one that nothing can. */
  readonly overhang: number;
  readonly hole: number;
  /** Each square above a column's highest hole. */
  readonly cover: number;
  /** Each row that an I in the well would clear, up to `deepestWell`. */
  readonly wellRow: number;
  readonly deepestWell: number;
  /** By the well's distance from the nearer wall. */
  readonly wellPlace: readonly number[];
  /** When Tetriminos land at once: each row by which the stack rises on the way from the middle to a wall. */
  readonly climb: number;
}

/** T-spins and Tetrises, Back-to-Back. */
export const SPINNER: Weights = {
  clear: [0, -150, -110, -60, 390],
  miniSpin: [0, -150, -90],
  fullSpin: [0, 120, 420, 620],
  extraAttack: 110,
  wastedT: -150,
  backToBack: 80,
  heldT: 40,
  slot: [10, 140, 220, 400],
  height: -25,
  overHalf: -120,
  overThreeQuarters: -500,
  step: -22,
  stepSquared: -6,
  rowTransition: -6,
  overhang: -50,
  hole: -180,
  cover: -17,
  wellRow: 50,
  deepestWell: 10,
  wellPlace: [20, 0, 30, 55, 45],
  climb: -25,
};

/** Builds flat beside a well at the wall, for Tetrises. */
export const STACKER: Weights = {
  ...SPINNER,
  clear: [0, -70, -40, 0, 390],
  miniSpin: [0, -70, -40],
  wastedT: 0,
  heldT: 0,
  slot: [0, 0, 0, 0],
  overhang: -170,
  hole: -300,
  deepestWell: 5,
  wellPlace: [70, 0, 0, 0, 0],
};

/** Takes any row that it can get. */
export const SWEEPER: Weights = {
  ...STACKER,
  clear: [0, 40, 120, 220, 390],
  miniSpin: [0, 40, 120],
  rowTransition: -20,
  wellRow: 0,
  wellPlace: [20, 0, 0, 0, 0],
};
