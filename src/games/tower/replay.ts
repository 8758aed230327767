import type { TowerReplay } from "../format.ts";
import {
  BASIC_ACHIEVEMENTS,
  createTowerGame,
  hasTurn,
  isTowerOver,
  playRound,
  scoreOf,
  type TowerGame,
  type TowerScore,
  type TowerSeat,
  towerWinners,
} from "./rules/game.ts";

export interface TowerResult {
  rounds: number;
  winners: number[];
  players: (TowerScore & Pick<TowerSeat, "minos" | "out" | "claims">)[];
}

/** Plays until the game ends or a seat that needs a turn has none left. Throws `IllegalTurn`. */
export function runTower({ seed, figures, start = {}, players }: TowerReplay): TowerGame {
  const game = createTowerGame({
    seed,
    figures: { ...figures, layout: start.layout ?? figures.layout },
    flipped: players.map(({ flipped }) => flipped),
    achievements: start.achievements ?? BASIC_ACHIEVEMENTS,
    deck: start.deck,
  });
  const left = players.map(({ turns }) => turns.values());
  while (!isTowerOver(game)) {
    const turns = game.seats.map((seat, index) => (hasTurn(game, seat) ? left[index]!.next().value : null));
    if (!turns.every((turn) => turn !== undefined)) break;
    playRound(game, turns);
  }
  return game;
}

export function playTower(replay: TowerReplay): TowerResult {
  const game = runTower(replay);
  const players = game.seats.map((seat) => ({
    ...scoreOf(game, seat),
    minos: seat.minos,
    out: seat.out,
    claims: seat.claims,
  }));
  return { rounds: game.rounds, winners: towerWinners(game), players };
}
