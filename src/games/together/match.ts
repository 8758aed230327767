import { columnIn, NO_PLACEMENT, rowIn, shapeIn } from "../../bot/placement.ts";
import { Cue } from "../../engine/cues.ts";
import { cellsOf } from "../../engine/piece.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Game } from "../../engine/state.ts";
import { secondsLeft } from "../../ui/format.ts";
import { fallingStanding } from "../common/ranking.ts";
import { nameSegments, record, type Segment } from "../common/recording.ts";
import type { Match, MatchResult, Standing, Unranked } from "../kind.ts";
import { TeamCue } from "./cues.ts";
import { Hint } from "./hint.ts";
import { TEAM_MODES } from "./rules/modes.ts";
import { createTeam, isTimeUp, stepTeam, type Team, ticksLeft } from "./rules/team.ts";
import type { TeamReplay, TeamSetup } from "./schemas.ts";

export const LOW_TICKS = 10 * TICKS_PER_SECOND;
const COUNTED_TICKS = 5 * TICKS_PER_SECOND;
const TICKS_A_STAGE = 50 * TICKS_PER_SECOND;

/** A game of Together or of Easy. */
export class TeamMatch implements Match {
  readonly setup: TeamSetup;
  readonly team: Team;
  /** Null in Together. */
  readonly hint: Hint | null;
  readonly #inputs: Segment[][];
  #played = false;

  constructor(setup: TeamSetup) {
    const { mode, seed, revision, rules, seats } = setup;
    const contenders = seats.map(({ handling }) => ({ rules: { ...rules, ...handling } }));
    this.setup = setup;
    this.team = createTeam(TEAM_MODES[mode], seed, revision, contenders);
    this.hint = mode === "easy" ? new Hint(this.gameAt(0)) : null;
    this.#inputs = seats.map(() => []);
  }

  get tick(): number {
    return this.team.tick;
  }

  /** It goes by the clock, so that everybody sees three stages, and only those who win time see the rest. */
  get stage(): number {
    return Math.floor(this.tick / TICKS_A_STAGE);
  }

  step(buttons: readonly number[]): void {
    this.#played = !isTimeUp(this.team);
    for (let seat = 0; seat < this.#inputs.length && this.#played; seat++) record(this.#inputs[seat]!, buttons[seat]!);
    stepTeam(this.team, buttons);
    this.hint?.follow();
  }

  cues(seat: number): number {
    if (!this.#played) return 0;
    const { tick, lastClear, lastTimeChange, lastTopOut } = this.team;
    let { cues } = this.gameAt(seat);
    if (cues & Cue.lock && lastClear?.tick === tick && lastClear.seat === seat) {
      if (lastClear.sharedLines > 0) cues |= TeamCue.sharedLine;
      if (lastTimeChange?.tick === tick && lastTimeChange.ticks > 0) cues |= TeamCue.timeWon;
    }
    if (seat > 0) return cues;
    const left = ticksLeft(this.team);
    if (lastTopOut?.tick === tick) cues |= TeamCue.topOut;
    if (left === LOW_TICKS) cues |= TeamCue.timeLow;
    if (left > 0 && left <= COUNTED_TICKS && left % TICKS_PER_SECOND === 0) cues |= TeamCue.lastSecond;
    return this.hint?.age === 0 ? cues | TeamCue.hint : cues;
  }

  gameAt(seat: number): Game {
    return this.team.games[seat]!;
  }

  result(): MatchResult | null {
    return isTimeUp(this.team) ? { winners: [...this.team.games.keys()] } : null;
  }

  replay(): TeamReplay {
    const { mode, revision, seed, seats } = this.setup;
    const rules = { ...this.setup.rules, ...this.gameAt(0).mode.rules };
    const players = seats.map(({ handling }, seat) => ({ handling, inputs: nameSegments(this.#inputs[seat]!) }));
    return { format: 1, revision, mode, seed, rules, players };
  }

  standing(seat: number): Standing | null {
    return this.unranked() !== null ? null : fallingStanding(this.replay(), this.team.games, seat);
  }

  /** A CPU partner rules a place out, or whoever picked the strongest and stood still would own the table. */
  unranked(): Unranked | null {
    const { seats } = this.setup;
    return seats.length > 1 && seats.some(({ cpu }) => cpu > 0) ? "cpu-partner" : null;
  }

  inspect(): Record<string, unknown> {
    const { lines, sharedLines, topOuts } = this.team;
    const team = { secondsLeft: secondsLeft(ticksLeft(this.team)), lines, sharedLines, topOuts };
    const placement = this.hint?.placement() ?? NO_PLACEMENT;
    if (placement === NO_PLACEMENT) return { team, hint: null };
    const shape = shapeIn(placement);
    return { team, hint: cellsOf({ shape, x: columnIn(placement) - shape.left, y: rowIn(placement) - shape.bottom }) };
  }
}
