import * as z from "zod";
import { Cue } from "../../engine/cues.ts";
import { createGame } from "../../engine/game.ts";
import { TOP_LEVEL } from "../../engine/gravity.ts";
import { SOLO_MODE_IDS, soloMode } from "../../engine/modes/index.ts";
import type { Game } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { fallingStanding } from "../common/ranking.ts";
import type { Segment } from "../common/recording.ts";
import { nameSegments, record } from "../common/recording.ts";
import {
  fallingPlayerSchema,
  fallingReplayFields,
  handlingSchema,
  levelSchema,
  rulesSchema,
  seatFields,
  setupFields,
} from "../common/schemas.ts";
import type { Match, MatchResult, Standing } from "../kind.ts";

export const soloSetupSchema = z.object({
  ...setupFields,
  mode: z.literal(SOLO_MODE_IDS),
  rules: rulesSchema,
  seats: z.array(z.object({ ...seatFields, handling: handlingSchema })).length(1),
  level: levelSchema,
});

export const soloReplaySchema = z.strictObject({
  ...fallingReplayFields,
  mode: z.literal(SOLO_MODE_IDS),
  players: z.array(fallingPlayerSchema).length(1),
});

export type SoloSetup = z.output<typeof soloSetupSchema>;
export type SoloReplay = z.output<typeof soloReplaySchema>;

const LEVELS_A_STAGE = 3;

export class SoloMatch implements Match {
  readonly setup: SoloSetup;
  readonly game: Game;
  readonly #inputs: Segment[] = [];
  #levelsReached: number;

  constructor(setup: SoloSetup) {
    const { mode, revision, seed, level } = setup;
    const rules = { ...setup.rules, ...setup.seats[0]!.handling };
    this.setup = setup;
    this.game = createGame({ mode: soloMode(mode), revision, seed, rules, start: { level } });
    this.#levelsReached = Math.min(TOP_LEVEL, Math.max(1, this.game.level));
  }

  get tick(): number {
    return this.game.tick;
  }

  /** A stage every three levels. In Master, whose level counts to 999, that is every three hundreds. */
  get stage(): number {
    return Math.floor((this.#levelsReached - 1) / LEVELS_A_STAGE);
  }

  step(buttons: readonly number[]): void {
    if (this.game.over === null) record(this.#inputs, buttons[0]!);
    step(this.game, buttons[0]!);
    if (this.game.cues & Cue.levelUp) this.#levelsReached++;
  }

  cues(): number {
    return this.game.cues;
  }

  gameAt(): Game {
    return this.game;
  }

  result(): MatchResult | null {
    const { over, mode } = this.game;
    if (over === null) return null;
    const finished = over === "goal" || (over === "time" && mode.ranking.merit(this.game) !== null);
    return { winners: finished ? [0] : [] };
  }

  replay(): SoloReplay {
    const { mode, revision, seed, level, seats } = this.setup;
    const rules = { ...this.setup.rules, ...this.game.mode.rules };
    const players = [{ handling: seats[0]!.handling, inputs: nameSegments(this.#inputs) }];
    return { format: 1, revision, mode, seed, rules, start: { level }, players };
  }

  standing(): Standing | null {
    return fallingStanding(this.replay(), [this.game], 0);
  }
}
