import { createGame } from "../../engine/game.ts";
import { type SoloModeId, soloMode } from "../../engine/modes/index.ts";
import type { Game } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { nameRuns, type Run, record } from "../common/recording.ts";
import type { SoloReplay } from "../format.ts";
import type { Match, MatchResult } from "../kind.ts";
import { fallingStanding, type Standing } from "../ranking.ts";
import type { MatchSetup } from "../setup.ts";

export class SoloMatch implements Match {
  readonly setup: MatchSetup;
  readonly game: Game;
  readonly #mode: SoloModeId;
  readonly #runs: Run[] = [];

  constructor(setup: MatchSetup, mode: SoloModeId) {
    this.setup = setup;
    this.#mode = mode;
    const rules = { ...setup.rules, ...setup.seats[0]!.handling };
    this.game = createGame({ mode: soloMode(mode), seed: setup.seed, rules, start: { level: setup.level } });
  }

  get tick(): number {
    return this.game.tick;
  }

  step(buttons: readonly number[]): void {
    if (this.game.over === null) record(this.#runs, buttons[0]!);
    step(this.game, buttons[0]!);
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
    const { revision, seed, rules, level, seats } = this.setup;
    const players = [{ handling: seats[0]!.handling, inputs: nameRuns(this.#runs) }];
    return {
      format: 1,
      revision,
      mode: this.#mode,
      seed,
      rules: { ...rules, ...this.game.mode.rules },
      start: { level },
      players,
    };
  }

  standing(): Standing | null {
    return fallingStanding(this.replay(), [this.game], 0);
  }
}
