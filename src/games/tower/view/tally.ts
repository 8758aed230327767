import type { TowerMatch } from "../match.ts";
import { ACHIEVEMENTS, type Completion } from "../rules/achievements.ts";
import { nextLevel, scoreOf, type TowerGame, type TowerScore, type TowerSeat, towerWinners } from "../rules/game.ts";
import type { Hand } from "../rules/hand.ts";
import { cloneTower, fullRow, isInside, type Landed, land, MINO, type Tower } from "../rules/tower.ts";

// The rules' sums allocate, so each is done once and remembered by an object that is replaced when it would change.

export interface Tally extends TowerScore {
  /** Towards each card in play. */
  readonly progress: readonly number[];
}

/** What dropping the ghost would bring. */
export interface Forecast {
  readonly legal: boolean;
  /** With the cards that it would claim, and the Minos already dropped in this turn. */
  readonly points: number;
  readonly minos: number;
  /** A mask of the rows that it would fill. */
  readonly rows: number;
  readonly progress: readonly number[];
}

const tallies = new WeakMap<Tower, Tally>();
const forecasts = new WeakMap<Landed, Forecast>();

export function tallyOf(game: TowerGame, seat: TowerSeat): Tally {
  if (!tallies.has(seat.tower)) {
    tallies.set(seat.tower, { ...scoreOf(game, seat), progress: progressOf(game, seat.tower, null) });
  }
  return tallies.get(seat.tower)!;
}

export function forecastOf(game: TowerGame, hand: Hand): Forecast {
  if (!forecasts.has(hand.ghost)) forecasts.set(hand.ghost, forecast(game, hand));
  return forecasts.get(hand.ghost)!;
}

function progressOf({ cards }: TowerGame, tower: Tower, played: Completion | null): number[] {
  return cards.map(({ id }) => ACHIEVEMENTS[id].progress(tower, played));
}

function forecast(game: TowerGame, { seat, ghost, tower: before }: Hand): Forecast {
  if (!isInside(before, ghost)) return { ...tallyOf(game, seat), legal: false, points: 0, minos: 0, rows: 0 };
  const tower = cloneTower(seat.tower);
  const gains = [...before.landed.slice(tower.landed.length), ghost].map((landed) => land(tower, landed));
  const progress = progressOf(game, tower, ghost.type === MINO ? null : { type: ghost.type, rows: gains.at(-1)!.rows });
  let points = scoreOf(game, { ...seat, tower }).score - tallyOf(game, seat).score;
  game.cards.forEach((card, index) => {
    const level = card.id in seat.claims ? null : nextLevel(game, card);
    if (level !== null && progress[index]! >= ACHIEVEMENTS[card.id].target(tower)) {
      points += game.figures.levelPoints[level]!;
    }
  });
  const gained = gains.reduce((sum, { minos }) => sum + minos, 0);
  const rows = ghost.cells.reduce((mask, [, y]) => (tower.rows[y] === fullRow(tower) ? mask | (1 << y) : mask), 0);
  return { legal: true, points, minos: Math.min(gained, game.supply), rows, progress };
}

const winners = new WeakMap<TowerMatch, readonly number[]>();

/** False for every seat until the final count is done. */
export function isWinner(match: TowerMatch, seat: number): boolean {
  if (match.phase !== "won" && match.phase !== "over") return false;
  if (!winners.has(match)) winners.set(match, towerWinners(match.game));
  return winners.get(match)!.includes(seat);
}
