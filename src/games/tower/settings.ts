import * as z from "zod";
import { section, whole } from "../common/setting-fields.ts";
import { DEFAULT_FIGURES } from "./rules/figures.ts";

export const layoutField = z
  .array(z.string().regex(/^[.IOTSZJLmd]{4,12}$/, 'must be 4 to 12 of the marks ".", "m", "d" and I, O, T, S, Z, J, L'))
  .min(3)
  .max(24)
  .check(({ value: rows, issues }) => {
    const odd = rows.findIndex((row) => row.length !== rows[0]!.length);
    if (odd < 0) return;
    issues.push({
      code: "custom",
      input: rows[odd],
      path: [odd],
      message: `must be ${rows[0]!.length} wide, like the first row`,
    });
  });

export const towerFigureFields = {
  layout: layoutField
    .default([...DEFAULT_FIGURES.layout])
    .describe('The tower, top row first: a letter is a bonus icon, "m" a Mino icon and "d" a diamond.'),
  cardsOfEach: whole(1, 12, DEFAULT_FIGURES.cardsOfEach, "Cards of each Tetrimino in the deck."),
  minoSupply: whole(
    4,
    99,
    DEFAULT_FIGURES.minoSupply,
    "Minos that the table owns, with the one each seat starts with.",
  ),
  rowPoints: whole(0, 99, DEFAULT_FIGURES.rowPoints, "Points for a full row."),
  bonusPoints: whole(0, 99, DEFAULT_FIGURES.bonusPoints, "Points for a bonus icon."),
  levelPoints: z
    .array(z.int().min(0).max(99))
    .length(3)
    .refine(
      (levels) => levels.every((points, index) => points <= (levels[index - 1] ?? points)),
      "must go from best to least",
    )
    .default([...DEFAULT_FIGURES.levelPoints])
    .describe("Points for an achievement's three levels, best first."),
};

export const towerSection = section(
  { ...towerFigureFields, turnSeconds: whole(5, 120, 15, "The longest that a round lasts.") },
  "Tower, the tabletop game.",
);
