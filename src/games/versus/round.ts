import { Cue } from "../../engine/cues.ts";
import { waitingGarbage } from "../../engine/garbage.ts";
import { GARBAGE, stackHeight } from "../../engine/matrix.ts";
import type { Contender, GroupRound } from "../../engine/round.ts";
import { createGroupRound, groupRoundWinner, stepGroupRound } from "../../engine/round.ts";
import type { Game } from "../../engine/state.ts";

/** Enough for every attack that can be in the air at once. */
const ATTACKS_KEPT = 16;

/** One lock's attack, and what became of it. */
export interface Attack {
  readonly tick: number;
  readonly from: number;
  readonly to: number;
  /** A row of the matrix that the lock touched. */
  readonly row: number;
  /** Rows spent on the attacker's own waiting garbage. */
  readonly cancelled: number;
  /** Rows that reached the target, after any handicap. */
  readonly sent: number;
}

/** A seat's part in the round, beyond its game. */
export interface Fighter {
  /** Where its next attack goes. */
  target: number;
  /** The rival who last hit it, until it has hit back or that rival is out. */
  grudge: number | null;
  knockOuts: number;
  knockedOutBy: number | null;
  /** From 1, once it is out or has won. Those who go out on one tick share a place. */
  place: number | null;
}

/** How near a game is to losing: the rows of its stack and of the garbage that waits. */
export function pressureOn(game: Game): number {
  return stackHeight(game.matrix.rows) + waitingGarbage(game);
}

/**
 * The engine's round, with who attacks whom and who knocked whom out. An attack goes to whoever last hit the attacker,
 * or else to the rival with the most attack. Ties go round the table from the attacker, so every seat is alike.
 */
export class VersusRound {
  readonly games: readonly Game[];
  readonly fighters: readonly Fighter[];
  /** The latest attacks, oldest first. */
  readonly attacks: Attack[] = [];
  tick = 0;
  /** Null while it goes on. */
  winner: number | "draw" | null = null;
  readonly #round: GroupRound;
  /** By seat: the sender of each row that waits, oldest first, and of the last row that rose. */
  readonly #waitingFrom: number[][];
  readonly #lastRisenFrom: (number | null)[];

  constructor(seed: number, players: readonly Contender[], revision: number) {
    this.#round = createGroupRound({ seed, players, revision, target: (_, from) => [this.fighters[from]!.target] });
    this.games = this.#round.games;
    this.fighters = players.map((_, seat) => ({
      target: (seat + 1) % players.length,
      grudge: null,
      knockOuts: 0,
      knockedOutBy: null,
      place: null,
    }));
    this.#waitingFrom = players.map(() => []);
    this.#lastRisenFrom = players.map(() => null);
    // A preset matrix can leave no room for the first Tetrimino.
    this.#noteKnockOuts();
    this.#aim();
  }

  step(buttons: readonly number[]): void {
    if (this.winner !== null) return;
    this.tick++;
    stepGroupRound(this.#round, buttons);
    let cues = 0;
    let someoneFell = false;
    for (let seat = 0; seat < this.games.length; seat++) {
      cues |= this.games[seat]!.cues;
      someoneFell ||= this.games[seat]!.over !== null && this.fighters[seat]!.place === null;
    }
    if (cues & Cue.lock) this.#noteLocks();
    if (someoneFell) this.#noteKnockOuts();
    if (cues & Cue.lock || someoneFell) this.#aim();
  }

  /** Ends the round at once, with those still standing placed by how far they are from losing. */
  decideNow(): void {
    const standing = this.#standing();
    const pressure = this.games.map(pressureOn);
    const attack = this.games.map(({ stats }) => stats.attack);
    for (const seat of standing) {
      const ahead = standing.filter(
        (other) => (pressure[seat]! - pressure[other]! || attack[other]! - attack[seat]!) > 0,
      );
      this.fighters[seat]!.place = ahead.length + 1;
    }
    const first = standing.filter((seat) => this.fighters[seat]!.place === 1);
    this.winner = first.length === 1 ? first[0]! : "draw";
  }

  #standing(): number[] {
    return [...this.games.keys()].filter((seat) => this.games[seat]!.over === null);
  }

  /** The other seats, going round the table from this one. */
  #rivalsOf(seat: number): number[] {
    const { length } = this.games;
    return Array.from({ length: length - 1 }, (_, index) => (seat + 1 + index) % length);
  }

  #noteLocks(): void {
    const attacks = this.games.flatMap((game, from) =>
      game.cues & Cue.lock && game.lastLock!.attack > 0 ? [this.#attackOf(from)] : [],
    );
    this.attacks.push(...attacks);
    this.attacks.splice(0, this.attacks.length - ATTACKS_KEPT);
    for (let seat = 0; seat < this.games.length; seat++) {
      if (attacks.some(({ from, sent }) => from === seat && sent > 0)) this.fighters[seat]!.grudge = null;
      const hits = this.#rivalsOf(seat)
        .flatMap((rival) => attacks.filter(({ from, to, sent }) => from === rival && to === seat && sent > 0))
        .sort((one, other) => other.sent - one.sent);
      this.#noteHits(seat, hits);
    }
  }

  #attackOf(from: number): Attack {
    const to = this.fighters[from]!.target;
    const { garbage, cues, tick } = this.games[to]!;
    const arrived = cues & Cue.garbageWarning ? garbage : [];
    const sent = arrived.find((each) => each.from === from && each.arrivedTick === tick)?.rows ?? 0;
    const { attack, cells } = this.games[from]!.lastLock!;
    const cancelled = Math.min(attack, this.#waitingFrom[from]!.length);
    return { tick: this.tick, from, to, row: cells[0]![1], cancelled, sent };
  }

  /** `hits` are the attacks that reached the seat on this tick, hardest first. */
  #noteHits(seat: number, hits: readonly Attack[]): void {
    const game = this.games[seat]!;
    const senders = this.#waitingFrom[seat]!;
    for (const { from, sent } of hits) senders.push(...Array<number>(sent).fill(from));
    const gone = senders.splice(0, senders.length - waitingGarbage(game));
    if (game.cues & Cue.garbageRise) this.#lastRisenFrom[seat] = gone.at(-1) ?? null;
    if (hits.length > 0) this.fighters[seat]!.grudge = hits[0]!.from;
  }

  /** A knock-out is credited to the sender of the last row that rose, unless all garbage had been dug out. */
  #noteKnockOuts(): void {
    const place = this.#standing().length + 1;
    this.games.forEach(({ over, matrix }, seat) => {
      const fighter = this.fighters[seat]!;
      if (over === null || fighter.place !== null) return;
      fighter.place = place;
      fighter.knockedOutBy = matrix.squares.includes(GARBAGE) ? this.#lastRisenFrom[seat]! : null;
      if (fighter.knockedOutBy !== null) this.fighters[fighter.knockedOutBy]!.knockOuts++;
    });
    this.winner = groupRoundWinner(this.#round);
    if (typeof this.winner === "number") this.fighters[this.winner]!.place = 1;
  }

  /** Targets are settled as a tick ends, so an attack goes where the last picture said that it would. */
  #aim(): void {
    if (this.winner !== null) return;
    this.fighters.forEach((fighter, seat) => {
      const rivals = this.#rivalsOf(seat).filter((rival) => this.games[rival]!.over === null);
      if (fighter.grudge !== null && !rivals.includes(fighter.grudge)) fighter.grudge = null;
      const attackOf = (rival: number): number => this.games[rival]!.stats.attack;
      fighter.target =
        fighter.grudge ?? rivals.reduce((best, rival) => (attackOf(rival) > attackOf(best) ? rival : best));
    });
  }
}
