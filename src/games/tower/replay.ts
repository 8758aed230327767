import { tableKey } from "../common/ranking.ts";
import { counted } from "../common/replay.ts";
import type { Judgement, Standing, TableKey } from "../kind.ts";
import type { TowerFigures } from "./rules/figures.ts";
import { DEFAULT_FIGURES } from "./rules/figures.ts";
import {
  BASIC_ACHIEVEMENTS,
  createTowerGame,
  drawAchievements,
  hasTurn,
  isTowerOver,
  playRound,
  scoreOf,
  type TowerGame,
  type TowerScore,
  type TowerSeat,
  towerWinners,
} from "./rules/game.ts";
import type { TowerReplay } from "./schemas.ts";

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

export function towerResult(replay: TowerReplay): TowerResult {
  const game = runTower(replay);
  const players = game.seats.map((seat) => ({
    ...scoreOf(game, seat),
    minos: seat.minos,
    out: seat.out,
    claims: seat.claims,
  }));
  return { rounds: game.rounds, winners: towerWinners(game), players };
}

function describeSeat(
  { score, rows, bonus, minos, out, claims }: TowerResult["players"][number],
  seat: number,
): string {
  const facts = [counted(score, "point"), counted(rows, "full row"), counted(bonus, "bonus icon")];
  const cards = Object.entries(claims).map(([card, points]) => `; ${card} for ${points}`);
  return `Seat ${seat + 1}: ${facts.join(", ")}, ${counted(minos, "Mino")} in hand${cards.join("")}${out ? "; out" : ""}`;
}

export function describeTower(replay: TowerReplay): string[] {
  const { rounds, winners, players } = towerResult(replay);
  const seats = winners.map((seat) => seat + 1).join(" and ");
  return [
    counted(rounds, "round"),
    ...players.map(describeSeat),
    winners.length === 1 ? `Seat ${seats} wins` : `Seats ${seats} tie`,
  ];
}

export const ADVANCED_TABLE = "tower-advanced";

export function towerTableKey(figures: TowerFigures, advanced: boolean): TableKey {
  return tableKey(advanced ? ADVANCED_TABLE : "tower", figures, DEFAULT_FIGURES);
}

/** The standing of a seat, given the game that its replay led to. */
export function towerStanding(
  { seed, figures, start = {} }: TowerReplay,
  game: TowerGame,
  seat: number,
): Standing | null {
  const cards = String(game.cards.map(({ id }) => id));
  const advanced = cards === String(drawAchievements(seed, figures.layout));
  const helped =
    start.deck !== undefined || start.layout !== undefined || (!advanced && cards !== String(BASIC_ACHIEVEMENTS));
  if (helped || !isTowerOver(game)) return null;
  const { score, rows } = scoreOf(game, game.seats[seat]!);
  if (score === 0) return null;
  return { table: towerTableKey(figures, advanced), mode: "tower", merit: score * 100 + rows, value: score };
}

export function judgeTower(replay: TowerReplay): Judgement[] {
  const game = runTower(replay);
  return game.seats.map(({ tower }, seat) => ({
    standing: towerStanding(replay, game, seat),
    moves: [game.deck, tower.owners],
  }));
}
