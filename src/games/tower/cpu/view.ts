import { LETTERS } from "../../../engine/tetrimino.ts";
import type { AchievementId } from "../rules/achievements.ts";
import { nextLevel, type TowerGame } from "../rules/game.ts";
import type { Tower } from "../rules/tower.ts";

/** All that the CPU is told: what a player at that seat can see, or could have counted. */
export interface View {
  readonly tower: Tower;
  readonly minos: number;
  readonly canHold: boolean;
  readonly supply: number;
  /** The card in play, and the next if there is one. */
  readonly type: number;
  readonly next: number | null;
  /** After this one. */
  readonly roundsLeft: number;
  /** How many cards of each Tetrimino are yet to come into play, the one put away included. */
  readonly toCome: readonly number[];
  readonly rowPoints: number;
  readonly bonusPoints: number;
  /** The achievements that would still pay this seat. */
  readonly prizes: readonly { readonly id: AchievementId; readonly points: number }[];
}

export function viewFrom(game: TowerGame, index: number): View {
  const { figures, deck, rounds } = game;
  const { tower, minos, held, claims } = game.seats[index]!;
  const toCome = Array.from(LETTERS, () => figures.cardsOfEach);
  for (const type of deck.slice(0, rounds + 1)) toCome[type]!--;
  return {
    tower,
    minos,
    canHold: held === null,
    supply: game.supply,
    type: deck[rounds]!,
    next: deck[rounds + 1] ?? null,
    roundsLeft: deck.length - rounds - 1,
    toCome,
    rowPoints: figures.rowPoints,
    bonusPoints: figures.bonusPoints,
    prizes: game.cards.flatMap((card) => {
      const level = nextLevel(game, card);
      return level === null || card.id in claims ? [] : [{ id: card.id, points: figures.levelPoints[level]! }];
    }),
  };
}
