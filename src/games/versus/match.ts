import { createRandom, nextUint32 } from "../../engine/random.ts";
import { createRound, type Round, roundWinner, stepRound } from "../../engine/round.ts";
import type { Game } from "../../engine/state.ts";
import { nameRuns, type Run, record } from "../common/recording.ts";
import type { VersusReplay } from "../format.ts";
import { COUNTDOWN_TICKS, type Match, type MatchResult } from "../kind.ts";
import { fallingStanding, type Standing } from "../ranking.ts";
import type { MatchSetup } from "../setup.ts";

const ROUND_OVER_TICKS = 150;

/** Rounds of Versus, until one seat has won most of `setup.bestOf`. */
export class VersusMatch implements Match {
  readonly setup: MatchSetup;
  readonly wins: [number, number] = [0, 0];
  /** Every round so far, the latest last. */
  readonly rounds: Round[] = [];
  tick = 0;
  round: Round;
  phase: "play" | "round-over" | "countdown" = "play";
  /** Left in a phase other than play. */
  ticksLeft = 0;
  #drawsInARow = 0;
  #seed = 0;
  #runs: [Run[], Run[]] = [[], []];
  #played = false;
  #result: MatchResult | null = null;

  constructor(setup: MatchSetup) {
    this.setup = setup;
    this.round = this.#nextRound();
  }

  get winsNeeded(): number {
    return (this.setup.bestOf >> 1) + 1;
  }

  step(buttons: readonly number[]): void {
    this.#played = this.phase === "play";
    if (this.#result !== null) return;
    this.tick++;
    if (this.phase === "play") this.#play(buttons[0]!, buttons[1]!);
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

  result(): MatchResult | null {
    return this.#result;
  }

  replay(): VersusReplay {
    const { revision, rules, seats } = this.setup;
    const players = seats.map(({ handling, handicap }, seat) => ({
      handling,
      handicap,
      inputs: nameRuns(this.#runs[seat]!),
    }));
    return {
      format: 1,
      revision,
      mode: "versus",
      seed: this.#seed,
      rules: { ...rules, ...this.gameAt(0).mode.rules },
      players,
    };
  }

  standing(seat: number): Standing | null {
    return this.#result === null ? null : fallingStanding(this.replay(), this.round.games, seat);
  }

  #nextRound(): Round {
    const { seed, rules, seats } = this.setup;
    this.#seed = nextUint32(createRandom(seed, this.rounds.length));
    this.#runs = [[], []];
    const [first, second] = seats.map(({ handling, handicap }) => ({ rules: { ...rules, ...handling }, handicap }));
    this.rounds.push(createRound(this.#seed, first, second));
    return this.rounds.at(-1)!;
  }

  #play(first: number, second: number): void {
    record(this.#runs[0], first);
    record(this.#runs[1], second);
    stepRound(this.round, first, second);
    const winner = roundWinner(this.round);
    if (winner === null) return;
    this.phase = "round-over";
    this.ticksLeft = ROUND_OVER_TICKS;
    this.#drawsInARow = winner === "draw" ? this.#drawsInARow + 1 : 0;
    if (winner !== "draw" && ++this.wins[winner] === this.winsNeeded) this.#result = { winners: [winner] };
    if (this.#drawsInARow === 2) this.#result = { winners: [] };
  }
}
