import { Cue } from "./cues.ts";
import { cloneGame, createGame, type GameOptions } from "./game.ts";
import { cancelGarbage, receiveGarbage } from "./garbage.ts";
import { versus } from "./modes/versus.ts";
import type { Game } from "./state.ts";
import { step } from "./step.ts";

/** Each step of handicap spares a player a quarter of the garbage sent to them. */
export const MOST_HANDICAP = 3;
const QUARTERS = 4;
const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 4;

/** One player's part in a round. */
export interface Contender extends Pick<GameOptions, "rules" | "start"> {
  /** 0 to 3: the quarters of each attack that this player is spared. */
  handicap?: number;
}

/**
 * Chooses which of the rivals an attack goes to. Each of them gets all of it. It must depend only on its arguments.
 * @param rivals - The other seats that were standing when the tick began, in order.
 * @param from - The attacker's seat.
 * @param round - The round, before any of this tick's attacks has been delivered.
 */
export type TargetRule = (rivals: readonly number[], from: number, round: GroupRound) => readonly number[];

/** One round of Versus for two to four players. Each list has an entry for each seat. */
export interface GroupRound {
  readonly games: readonly Game[];
  readonly handicaps: readonly number[];
  /** Quarters of a row that each player is still owed, so that a handicap is exact over time. */
  readonly owed: number[];
  /** Without one, an attack goes to every rival, which favours no seat. */
  readonly target?: TargetRule;
}

/** A round of exactly two players. */
export interface Round extends GroupRound {
  readonly games: readonly [Game, Game];
  readonly handicaps: readonly [number, number];
  readonly owed: [number, number];
}

export interface GroupRoundOptions
  extends Pick<GameOptions, "seed" | "width" | "revision">,
    Pick<GroupRound, "target"> {
  /** Two to four, in the order of their seats. */
  players: readonly Contender[];
}

/**
 * A round in which the last player standing wins. All get the same Tetriminos and the same sequence of holes.
 * @param options - Its seed and players, and whatever differs from the usual.
 */
export function createGroupRound(options: GroupRoundOptions): GroupRound {
  const { seed, players, width, revision, target } = options;
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    throw new RangeError(`a round has ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players, not ${players.length}`);
  }
  return {
    games: players.map(({ rules, start }) => createGame({ mode: versus, seed, rules, start, width, revision })),
    handicaps: players.map(({ handicap = 0 }) => handicap),
    owed: players.map(() => 0),
    ...(target && { target }),
  };
}

/**
 * A round of two players, who get the same Tetriminos and the same sequence of holes.
 * @param seed - A whole number, which decides both.
 * @param first - The rules, start and handicap of seat 0.
 * @param second - Those of seat 1.
 * @param revision - The revision of the rules to play by. The newest if absent.
 */
export function createRound(seed: number, first: Contender = {}, second: Contender = {}, revision?: number): Round {
  return createGroupRound({ seed, players: [first, second], revision }) as Round;
}

/**
 * A copy that can be stepped without touching the original.
 * @param round - The round to copy.
 */
export function cloneGroupRound(round: GroupRound): GroupRound {
  return { ...round, games: round.games.map(cloneGame), owed: [...round.owed] };
}

/**
 * A copy that can be stepped without touching the original.
 * @param round - The round of two to copy.
 */
export function cloneRound(round: Round): Round {
  return cloneGroupRound(round) as Round;
}

/**
 * The seat of the last player standing, `draw` if the last went out on one tick, or null while the round goes on.
 * @param round - The round to ask about.
 */
export function groupRoundWinner(round: GroupRound): number | "draw" | null {
  const { games } = round;
  let standing = -1;
  for (let seat = 0; seat < games.length; seat++) {
    if (games[seat]!.over !== null) continue;
    if (standing !== -1) return null;
    standing = seat;
  }
  return standing === -1 ? "draw" : standing;
}

/**
 * The winning seat, `draw` if both went out on one tick, or null while the round goes on.
 * @param round - The round of two to ask about.
 */
export function roundWinner(round: Round): 0 | 1 | "draw" | null {
  const { games } = round;
  if (games[0].over === null) return games[1].over === null ? null : 0;
  return games[1].over === null ? 1 : "draw";
}

/**
 * Plays one tick. All are stepped before any attack moves, so that no seat has an advantage.
 * @param round - The round, which is changed in place. One that is decided stays as it is.
 * @param buttons - A mask of `Button` for each seat. A seat without one holds nothing.
 */
export function stepGroupRound(round: GroupRound, buttons: readonly number[]): void {
  const { games } = round;
  if (groupRoundWinner(round) !== null) {
    clearCues(round);
    return;
  }
  let cues = 0;
  for (let seat = 0; seat < games.length; seat++) {
    step(games[seat]!, buttons[seat] ?? 0);
    cues |= games[seat]!.cues;
  }
  if (cues & Cue.lock) exchangeAttacks(round);
}

/**
 * Plays one tick of a round of two, as `stepGroupRound` does, with no list to make on each tick.
 * @param round - The round, which is changed in place. One that is decided stays as it is.
 * @param firstButtons - The buttons that seat 0 holds, as a mask of `Button`.
 * @param secondButtons - Those of seat 1.
 */
export function stepRound(round: Round, firstButtons: number, secondButtons: number): void {
  const { games } = round;
  if (roundWinner(round) !== null) {
    clearCues(round);
    return;
  }
  step(games[0], firstButtons);
  step(games[1], secondButtons);
  if ((games[0].cues | games[1].cues) & Cue.lock) exchangeAttacks(round);
}

function clearCues({ games }: GroupRound): void {
  for (let seat = 0; seat < games.length; seat++) games[seat]!.cues = 0;
}

/** Every attack cancels, then every attack is aimed, and only then is any delivered. */
function exchangeAttacks(round: GroupRound): void {
  const { games, handicaps, owed } = round;
  const attacks = games
    .map((game, from) => ({ from, rows: game.cues & Cue.lock ? cancelGarbage(game, game.lastLock!.attack) : 0 }))
    .filter(({ rows }) => rows > 0)
    // Attacks that arrive together take their holes in order of size, since the order of seats would favour one.
    .sort((a, b) => b.rows - a.rows)
    .map(({ from, rows }) => ({ from, rows, targets: targetsOf(round, from) }));
  for (const { from, rows, targets } of attacks) {
    for (const seat of targets) {
      const quarters = owed[seat]! + rows * (QUARTERS - handicaps[seat]!);
      owed[seat] = quarters % QUARTERS;
      receiveGarbage(games[seat]!, Math.floor(quarters / QUARTERS), from);
    }
  }
}

function targetsOf(round: GroupRound, from: number): readonly number[] {
  const rivals = round.games.flatMap(({ over, cues }, seat) =>
    seat !== from && (over === null || cues & Cue.over) ? [seat] : [],
  );
  const targets = round.target?.(rivals, from, round) ?? rivals;
  for (const seat of targets) {
    if (!rivals.includes(seat))
      throw new RangeError(`seat ${from} can attack ${rivals.join(" or ")}, not seat ${seat}`);
  }
  return targets;
}
