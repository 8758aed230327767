import { createRandom, shuffle } from "../../../engine/random.ts";
import { LETTERS, parseLetters } from "../../../engine/tetrimino.ts";
import { IllegalReplay } from "../../kind.ts";
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type AchievementId, type Completion, isMet } from "./achievements.ts";
import type { TowerFigures } from "./figures.ts";
import {
  cloneTower,
  countBonus,
  countFullRows,
  createTower,
  isInside,
  land,
  landing,
  MINO,
  placements,
  type Tower,
} from "./tower.ts";

export const BASIC_ACHIEVEMENTS: readonly AchievementId[] = ["six-rows"];
const ACHIEVEMENT_STREAM = 1;

/** Minos, a column each, and then the Tetrimino; or the one hold. */
export type Turn = "hold" | { readonly minos: readonly number[]; readonly rotation: number; readonly column: number };

export interface TowerSeat {
  tower: Tower;
  minos: number;
  /** The Tetrimino that was set aside, or null while the hold is unspent. */
  held: number | null;
  out: boolean;
  /** Points, by achievement; 0 for one that was met too late. */
  readonly claims: Partial<Record<AchievementId, number>>;
}

/** An achievement in play. */
export interface Card {
  readonly id: AchievementId;
  /** The seats on each level, best first. With two seats the best stays empty. */
  readonly levels: number[][];
  /** How many seats have met it. */
  claimants: number;
}

export interface TowerGame {
  readonly figures: TowerFigures;
  /** In the order of play. Seats see only the card in play and the next. */
  readonly deck: readonly number[];
  readonly cards: readonly Card[];
  readonly seats: readonly TowerSeat[];
  /** Rounds played, and so the place in `deck` of the card in play. */
  rounds: number;
  /** Minos still to be gained. */
  supply: number;
}

export interface TowerOptions {
  seed: number;
  figures: TowerFigures;
  /** One entry a seat. */
  flipped: readonly boolean[];
  achievements: readonly AchievementId[];
  /** Letters, played in order and whole, in place of the shuffled deck. */
  deck?: string;
}

export function createTowerGame({ seed, figures, flipped, achievements, deck }: TowerOptions): TowerGame {
  const shuffled = shuffle(createRandom(seed), parseLetters(LETTERS.repeat(figures.cardsOfEach)));
  return {
    figures,
    deck: deck === undefined ? shuffled.slice(1) : parseLetters(deck),
    cards: achievements.map((id) => ({ id, levels: figures.levelPoints.map(() => []), claimants: 0 })),
    seats: flipped.map((end) => ({
      tower: createTower(figures.layout, end),
      minos: 1,
      held: null,
      out: false,
      claims: {},
    })),
    rounds: 0,
    supply: figures.minoSupply - flipped.length,
  };
}

/** The Advanced game's two cards, from those that the layout allows. */
export function drawAchievements(seed: number, layout: readonly string[]): AchievementId[] {
  const tower = createTower(layout, false);
  const possible = ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].possible(tower));
  return shuffle(createRandom(seed, ACHIEVEMENT_STREAM), possible).slice(0, 2);
}

export function isTowerOver(game: TowerGame): boolean {
  return game.rounds === game.deck.length || game.seats.every((seat) => seat.out);
}

/** Whether a seat chooses a turn this round. One with no room is made to hold, or goes out. */
export function hasTurn(game: TowerGame, seat: TowerSeat): boolean {
  return !seat.out && placements(seat.tower, game.deck[game.rounds]!).length > 0;
}

/** A turn as it would play out. */
export interface Outcome {
  readonly tower: Tower;
  readonly minosGained: number;
  readonly played: Completion;
}

/** Plays a turn on a copy of the seat's tower, or says why it is illegal. */
function tryTurn(seat: TowerSeat, type: number, turn: Exclude<Turn, "hold">): Outcome | string {
  if (turn.minos.length > seat.minos) return `it plays ${turn.minos.length} Minos, and has ${seat.minos}`;
  const tower = cloneTower(seat.tower);
  let minosGained = 0;
  for (const column of turn.minos) {
    const mino = landing(tower, MINO, 0, column);
    if (!isInside(tower, mino)) return `a Mino does not fit in column ${column}`;
    minosGained += land(tower, mino).minos;
  }
  const tetrimino = landing(tower, type, turn.rotation, turn.column);
  if (!isInside(tower, tetrimino))
    return `the ${LETTERS[type]} does not fit in column ${turn.column} with rotation ${turn.rotation}`;
  const { minos, rows } = land(tower, tetrimino);
  return { tower, minosGained: minosGained + minos, played: { type, rows } };
}

export class IllegalTurn extends IllegalReplay {
  /** Both count from 0; the message counts from 1, as people do. */
  constructor(round: number, seat: number, cause: string) {
    super(`round ${round + 1}, seat ${seat + 1}: ${cause}`);
  }
}

/** Plays one round, with null for each seat that has no turn. An illegal turn throws, and changes nothing. */
export function playRound(game: TowerGame, turns: readonly (Turn | null)[]): void {
  const type = game.deck[game.rounds]!;
  const outcomes = game.seats.map((seat, index) => {
    const turn = turns[index] ?? null;
    if (turn === "hold" && seat.held !== null)
      throw new IllegalTurn(game.rounds, index, "it has used its hold already");
    if (turn === null || turn === "hold") return null;
    const outcome = tryTurn(seat, type, turn);
    if (typeof outcome === "string") throw new IllegalTurn(game.rounds, index, outcome);
    return { ...outcome, minosPlayed: turn.minos.length };
  });
  game.seats.forEach((seat, index) => {
    const outcome = outcomes[index];
    if (outcome) {
      const gained = Math.min(outcome.minosGained, game.supply);
      game.supply -= gained;
      seat.minos += gained - outcome.minosPlayed;
      seat.tower = outcome.tower;
    } else if (seat.held === null) seat.held = type;
    else seat.out = true;
  });
  for (const card of game.cards) award(game, card, outcomes);
  game.rounds++;
}

function award(game: TowerGame, card: Card, outcomes: readonly (Outcome | null)[]): void {
  const claimants = game.seats.flatMap((seat, index) => {
    const outcome = outcomes[index];
    return outcome && seat.claims[card.id] === undefined && isMet(card.id, seat.tower, outcome.played) ? [index] : [];
  });
  const level = nextLevel(game, card);
  for (const index of claimants)
    game.seats[index]!.claims[card.id] = level === null ? 0 : game.figures.levelPoints[level]!;
  if (level !== null) card.levels[level]!.push(...claimants);
  card.claimants += claimants.length;
}

/** The level that the next seat to meet a card would take, or null if it would score nothing. */
export function nextLevel(game: TowerGame, card: Card): number | null {
  const best = game.seats.length === 2 ? 1 : 0;
  const level = card.levels.findIndex((seats, index) => index >= best && seats.length === 0);
  return level < 0 || card.claimants >= 3 ? null : level;
}

export interface TowerScore {
  readonly score: number;
  readonly rows: number;
  readonly bonus: number;
}

export function scoreOf({ figures }: TowerGame, seat: TowerSeat): TowerScore {
  const rows = countFullRows(seat.tower);
  const bonus = countBonus(seat.tower);
  const claimed = Object.values(seat.claims).reduce((sum, points) => sum + points, 0);
  return { score: rows * figures.rowPoints + bonus * figures.bonusPoints + claimed, rows, bonus };
}

/** The seats that lead: by points, then by full rows. */
export function towerWinners(game: TowerGame): number[] {
  const scores = game.seats.map((seat) => scoreOf(game, seat));
  const beats = (a: TowerScore, b: TowerScore): boolean =>
    a.score > b.score || (a.score === b.score && a.rows > b.rows);
  return scores.flatMap((own, index) => (scores.some((other) => beats(other, own)) ? [] : [index]));
}
