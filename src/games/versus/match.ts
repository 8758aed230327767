import { createRandom, nextUint32 } from "../../engine/random.ts";
import type { Game } from "../../engine/state.ts";
import type { Segment } from "../common/recording.ts";
import { nameSegments, record } from "../common/recording.ts";
import type { Match, MatchResult, Standing, Unranked } from "../kind.ts";
import { COUNTDOWN_TICKS } from "../kind.ts";
import { rungOf } from "./ladder.ts";
import { VersusRound } from "./round.ts";
import type { RecordedRounds, VersusReplay, VersusSetup } from "./schemas.ts";
import { standingOf } from "./tables.ts";

const ROUND_OVER_TICKS = 150;
/** From the last tick of one round to the first of the next. */
export const BREAK_TICKS = ROUND_OVER_TICKS + COUNTDOWN_TICKS;

/** Rounds of Versus, until one seat has won most of `setup.bestOf`. */
export class VersusMatch implements Match {
  readonly setup: VersusSetup;
  readonly wins: number[];
  /** Every round so far, the latest last. */
  readonly rounds: VersusRound[] = [];
  tick = 0;
  round: VersusRound;
  phase: "play" | "round-over" | "countdown" = "play";
  /** Left in a phase other than play. */
  ticksLeft = 0;
  #drawsInARow = 0;
  #seed = 0;
  /** By round, then by seat. */
  readonly #inputs: Segment[][][] = [];
  #played = false;
  #result: MatchResult | null = null;

  constructor(setup: VersusSetup) {
    this.setup = setup;
    this.wins = setup.seats.map(() => 0);
    this.round = this.#nextRound();
  }

  get winsNeeded(): number {
    return (this.setup.bestOf >> 1) + 1;
  }

  /** The time spent in rounds, without the breaks between them. */
  get playTicks(): number {
    return this.rounds.reduce((sum, { tick }) => sum + tick, 0);
  }

  /** Each rung of the ladder has its own, and other matches get one by chance. */
  get stage(): number {
    const rung = rungOf(this.setup);
    return rung > 0 ? rung - 1 : this.setup.seed;
  }

  get countdown(): number | null {
    return this.#played || this.phase === "round-over" ? null : this.ticksLeft;
  }

  step(buttons: readonly number[]): void {
    this.#played = this.phase === "play";
    if (this.#result !== null) return;
    this.tick++;
    if (this.phase === "play") this.#play(buttons);
    else if (--this.ticksLeft > 0) return;
    else if (this.phase === "countdown") this.phase = "play";
    else {
      this.round = this.#nextRound();
      this.phase = "countdown";
      this.ticksLeft = COUNTDOWN_TICKS;
    }
  }

  cues(seat: number): number {
    return this.#played ? this.gameAt(seat).cues : 0;
  }

  gameAt(seat: number): Game {
    return this.round.games[seat]!;
  }

  /** Out of a round that the others play on. The seat is back for any next round. */
  isOut(seat: number): boolean {
    return this.phase === "play" && this.gameAt(seat).over !== null;
  }

  result(): MatchResult | null {
    return this.#result;
  }

  attack(seat: number): number {
    return this.rounds.reduce((sum, { games }) => sum + games[seat]!.stats.attack, 0);
  }

  knockOuts(seat: number): number {
    let count = 0;
    for (let index = 0; index < this.rounds.length; index++) count += this.rounds[index]!.fighters[seat]!.knockOuts;
    return count;
  }

  /** In the match, from 1: by rounds won, and then by the place in the latest round. */
  placeOf(seat: number): number {
    const inRound = this.round.fighters.map(({ place }) => place ?? 1);
    const ahead = this.wins.filter((wins, other) => (wins - this.wins[seat]! || inRound[seat]! - inRound[other]!) > 0);
    return ahead.length + 1;
  }

  recordedRounds(): RecordedRounds {
    return this.#inputs.map((round) => round.map(nameSegments));
  }

  /** The latest round, with the rest of the match as its proof. */
  replay(): VersusReplay {
    const { revision, seed, seats, bestOf, beaten, continued } = this.setup;
    const rules = { ...this.setup.rules, ...this.gameAt(0).mode.rules };
    const earlier = this.recordedRounds();
    const latest = earlier.pop()!;
    const players = seats.map(({ handling, handicap }, seat) => ({ handling, handicap, inputs: latest[seat]! }));
    const match = {
      seed,
      bestOf,
      seats: seats.map(({ cpu, streak = 0 }) => ({ cpu, streak })),
      earlier,
      ...(beaten && { beaten }),
      ...(continued && { continued }),
    };
    return { format: 1, revision, mode: "versus", seed: this.#seed, rules, players, match };
  }

  standing(seat: number): Standing | null {
    const figures = { ticks: this.playTicks, attack: this.attack(seat), knockOuts: this.knockOuts(seat) };
    return standingOf(this.setup, seat, this.#result?.winners.includes(seat) ? figures : null);
  }

  unranked(seat: number): Unranked {
    if (this.setup.seats.some(({ handicap }) => handicap > 0)) return "handicap";
    if (!this.#result?.winners.includes(seat)) return "lost";
    return rungOf(this.setup) > 0 ? "unfinished" : "no-attack";
  }

  inspect(seat: number): Record<string, unknown> {
    const { target, place } = this.round.fighters[seat]!;
    return { wins: [...this.wins], round: this.phase, target, place, knockOuts: this.knockOuts(seat) };
  }

  #nextRound(): VersusRound {
    const { seed, revision, rules, seats } = this.setup;
    this.#seed = this.setup.roundSeed ?? nextUint32(createRandom(seed, this.rounds.length));
    this.#inputs.push(seats.map(() => []));
    const players = seats.map(({ handling, handicap }) => ({ rules: { ...rules, ...handling }, handicap }));
    this.rounds.push(new VersusRound(this.#seed, players, revision));
    return this.rounds.at(-1)!;
  }

  /** Whether it has people, and all of them are out. */
  #onlyCpusLeft(): boolean {
    const { seats } = this.setup;
    let people = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      if (seats[seat]!.cpu > 0) continue;
      if (this.gameAt(seat).over === null) return false;
      people++;
    }
    return people > 0;
  }

  #play(buttons: readonly number[]): void {
    const { round } = this;
    const inputs = this.#inputs[this.rounds.length - 1]!;
    for (let seat = 0; seat < inputs.length; seat++) record(inputs[seat]!, buttons[seat]!);
    round.step(buttons);
    // Nobody has paid to watch CPUs play each other.
    if (round.winner === null && this.#onlyCpusLeft()) round.decideNow();
    const { winner } = round;
    if (winner === null) return;
    this.phase = "round-over";
    this.ticksLeft = ROUND_OVER_TICKS;
    this.#drawsInARow = winner === "draw" ? this.#drawsInARow + 1 : 0;
    if (winner !== "draw" && ++this.wins[winner]! === this.winsNeeded) this.#result = { winners: [winner] };
    if (this.#drawsInARow === 2) this.#result = { winners: [] };
  }
}
