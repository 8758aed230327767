import type { Hint } from "../../../ui/hints.ts";
import type { TowerFigures } from "../rules/figures.ts";
import type { Tower } from "../rules/tower.ts";
import { diagram } from "./diagrams.ts";
import { AIM, HOLD, MINO, ROTATE } from "./footer.ts";

export interface GuidePage {
  readonly title: string;
  words(figures: TowerFigures): string;
  /** Never the drop, which here skips the guide. */
  readonly hints: readonly Hint[];
  /** Towers shown one after another, each with one more thing landed. With none, the cards in play are shown. */
  readonly film: readonly Tower[];
}

/** From pictures side by side: the layout, and then each frame. */
function film(strip: string): Tower[] {
  const rows = strip
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const [icons, ...frames] = rows[0]!.map((_, index) => rows.map((row) => row[index]).join(" "));
  return frames.map((frame) => diagram(frame, icons));
}

// biome-ignore format: pictures
export const GUIDE: readonly GuidePage[] = [
  {
    title: "FILL ROWS",
    words: ({ rowPoints }) => `Everyone drops the same Tetrimino.\nEach full row stays, and scores ${rowPoints}.`,
    hints: [AIM, ROTATE],
    film: film(`
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  J.....  J....L  JIIIIL
      ......  JJJ...  JJJLLL  JJJLLL`),
  },
  {
    title: "COVER ICONS",
    words: ({ bonusPoints }) => `Cover an icon with its Tetrimino to score ${bonusPoints}.\nA round icon gives you a Mino.`,
    hints: [AIM, ROTATE],
    film: film(`
      ......  ......  ......  ......
      .S....  ......  ......  ......
      ....m.  ......  ......  ....L.
      .O....  ......  OO....  OO..L.
      ......  ......  OO....  OO..LL`),
  },
  {
    title: "MINOS AND HOLD",
    words: () => "Drop Minos first, to plug gaps.\nHold skips a card, once a game.",
    hints: [MINO, HOLD],
    film: film(`
      ......  ......  ......  ......
      ......  ......  ......  ......
      ......  ......  ......  ..T...
      ......  J...OO  J...OO  JTTTOO
      ......  JJJ.OO  JJJ*OO  JJJ*OO`),
  },
  {
    title: "RACE FOR TOKENS",
    words: () => "Be first, for the best token.\nThe most points win.",
    hints: [],
    film: [],
  },
];
