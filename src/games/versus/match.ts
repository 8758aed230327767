import * as z from "zod";
import { createRandom, nextUint32 } from "../../engine/random.ts";
import type { Round } from "../../engine/round.ts";
import { createRound, roundWinner, stepRound } from "../../engine/round.ts";
import type { Game } from "../../engine/state.ts";
import { fallingStanding } from "../common/ranking.ts";
import type { Segment } from "../common/recording.ts";
import { nameSegments, record } from "../common/recording.ts";
import {
  fallingPlayerSchema,
  fallingReplayFields,
  handicapSchema,
  handlingSchema,
  rulesSchema,
  seatFields,
  setupFields,
} from "../common/schemas.ts";
import type { Match, MatchResult, MatchSetup, Standing } from "../kind.ts";
import { COUNTDOWN_TICKS } from "../kind.ts";

export const versusSetupSchema = z.object({
  ...setupFields,
  mode: z.literal("versus"),
  rules: rulesSchema,
  seats: z.array(z.object({ ...seatFields, handling: handlingSchema, handicap: handicapSchema })).length(2),
  bestOf: z.int().min(1).max(9),
});

/** One round. */
export const versusReplaySchema = z.strictObject({
  ...fallingReplayFields,
  mode: z.literal("versus"),
  players: z.array(fallingPlayerSchema).length(2),
});

export type VersusSetup = z.output<typeof versusSetupSchema>;
export type VersusReplay = z.output<typeof versusReplaySchema>;

const ROUND_OVER_TICKS = 150;

/** Rounds of Versus, until one seat has won most of `setup.bestOf`. */
export class VersusMatch implements Match {
  readonly setup: VersusSetup;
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
  #inputs: [Segment[], Segment[]] = [[], []];
  #played = false;
  #result: MatchResult | null = null;

  constructor(setup: VersusSetup) {
    this.setup = setup;
    this.round = this.#nextRound();
  }

  get winsNeeded(): number {
    return (this.setup.bestOf >> 1) + 1;
  }

  /** Each rung of the ladder has its own, and people get one by chance. */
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

  /** The latest round. */
  replay(): VersusReplay {
    const { revision, seats } = this.setup;
    const rules = { ...this.setup.rules, ...this.gameAt(0).mode.rules };
    const players = seats.map(({ handling, handicap }, seat) => ({
      handling,
      handicap,
      inputs: nameSegments(this.#inputs[seat]!),
    }));
    return { format: 1, revision, mode: "versus", seed: this.#seed, rules, players };
  }

  standing(seat: number): Standing | null {
    return this.#result === null ? null : fallingStanding(this.replay(), this.round.games, seat);
  }

  inspect(): Record<string, unknown> {
    return { wins: [...this.wins], round: this.phase };
  }

  #nextRound(): Round {
    const { seed, revision, rules, seats } = this.setup;
    this.#seed = nextUint32(createRandom(seed, this.rounds.length));
    this.#inputs = [[], []];
    const [first, second] = seats.map(({ handling, handicap }) => ({ rules: { ...rules, ...handling }, handicap }));
    this.rounds.push(createRound(this.#seed, first, second, revision));
    return this.rounds.at(-1)!;
  }

  #play(first: number, second: number): void {
    record(this.#inputs[0], first);
    record(this.#inputs[1], second);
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

/** The rung of the ladder that a match is: its CPU's strength, or 0 between two people. */
export function rungOf({ seats }: MatchSetup): number {
  return Math.max(seats[0]!.cpu, seats[1]!.cpu);
}
