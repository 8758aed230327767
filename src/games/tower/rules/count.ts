import { LETTERS } from "../../../engine/tetrimino.ts";
import type { TowerGame, TowerSeat } from "./game.ts";
import { fullRow, typeAt } from "./tower.ts";

/** The final count takes a step for each row, from the floor up, and then one for each achievement. */
export function countSteps(game: TowerGame): number {
  return game.figures.layout.length + game.cards.length;
}

/** What one step of the count adds to a seat's score. */
export function pointsAtStep({ figures, cards }: TowerGame, { tower, claims }: TowerSeat, step: number): number {
  if (step >= tower.height) return claims[cards[step - tower.height]!.id] ?? 0;
  let points = tower.rows[step] === fullRow(tower) ? figures.rowPoints : 0;
  for (let x = 0; x < tower.width; x++) {
    if (tower.icons[step * tower.width + x] === LETTERS[typeAt(tower, x, step)]) points += figures.bonusPoints;
  }
  return points;
}
