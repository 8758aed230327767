import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Player } from "../games/game-view.ts";
import type { Match } from "../games/kind.ts";
import type { BoardNews, LiveGame } from "../protocol/board.ts";
import { type Watched, type WatchedState, watchedPlayers } from "../scene/spectator.ts";
import { RecordedMatch } from "./recorded-match.ts";

/** Inputs come half a second's worth at a time. A game waits until it has this many in hand, so that it runs evenly. */
const LEAD_TICKS = 45;
/** Further behind than the first it runs at twice the speed, and than the second it skips. */
const HURRY_TICKS = 90;
const SKIP_TICKS = 5 * TICKS_PER_SECOND;
/** An hour's game is caught up with in under two seconds, and the page still answers meanwhile. */
export const MOST_SKIPPED_A_TICK = 2000;
/** With no inputs for this long, a game is standing still, whether for a pause, a countdown or a fault. */
const QUIET_MS = 1000;
/** It leaves the screen after standing still so long, and comes back if it goes on. */
const FORGOTTEN_MS = 60_000;
const ENDING_MS = 5000;

export class FollowedGame implements Watched {
  readonly game: Omit<LiveGame, "inputs" | "quietMs">;
  readonly recorded: RecordedMatch;
  readonly match: Match;
  readonly players: readonly Player[];
  readonly names: readonly string[];
  readonly inDanger: boolean[] = [];
  state: WatchedState = "seeking";
  heardAt: number;
  isClosed = false;
  overAt = Number.POSITIVE_INFINITY;
  #isGathering = true;

  constructor({ inputs, quietMs, ...game }: LiveGame, now: number) {
    this.game = game;
    this.recorded = new RecordedMatch({ setup: game.setup, inputs });
    this.match = this.recorded.match;
    this.players = watchedPlayers(this.match, game.stations);
    this.names = game.tournament?.players.map((initials) => initials.trim()) ?? [];
    this.heardAt = now - (quietMs ?? QUIET_MS);
  }

  /** Call it sixty times a second. */
  step(now: number, onTick: (game: Watched) => void): void {
    const { recorded, isClosed } = this;
    const isQuiet = !isClosed && now - this.heardAt >= QUIET_MS;
    if (this.state === "seeking" || recorded.left > SKIP_TICKS) {
      const lead = isQuiet ? 0 : LEAD_TICKS;
      recorded.play(Math.min(MOST_SKIPPED_A_TICK, recorded.left - lead));
      this.state = recorded.left > lead ? "seeking" : isQuiet ? "paused" : "playing";
    } else if (recorded.left === 0) {
      this.#isGathering = true;
      if (isClosed) [this.state, this.overAt] = ["over", Math.min(now, this.overAt)];
      else if (isQuiet) this.state = "paused";
    } else if (!this.#isGathering || recorded.left >= LEAD_TICKS || isQuiet || isClosed) {
      this.#isGathering = false;
      this.state = "playing";
      recorded.play(recorded.left > HURRY_TICKS ? 2 : 1, () => onTick(this));
    }
  }
}

function shareStation(one: FollowedGame, other: FollowedGame): boolean {
  return one.game.stations.some((station) => station !== null && other.game.stations.includes(station));
}

const firstStation = ({ game }: FollowedGame): number => Math.min(...game.stations.map((station) => station ?? 4));

/** Every game that is open at the cabinet, each played a moment behind from its inputs. */
export class LiveGames {
  readonly #games = new Map<string, FollowedGame>();

  /** `now` is in milliseconds, by any steady clock. */
  hear(news: BoardNews, now: number): void {
    if (news.type === "games") {
      // One that ended while the feed was down never had its end told.
      for (const [id, game] of this.#games)
        if (!game.isClosed && !news.games.some((open) => open.id === id)) this.#games.delete(id);
      for (const game of news.games) this.#adopt(game, now);
    } else if (news.type === "game-opened") {
      this.#adopt(news.game, now);
    } else if (news.type === "game-inputs" || news.type === "game-ended") {
      const game = this.#games.get(news.id);
      if (game === undefined) return;
      if (news.type === "game-ended") game.isClosed = true;
      else {
        game.recorded.add(news.seats);
        game.heardAt = now;
      }
    }
  }

  /** Call it sixty times a second. */
  step(now: number, onTick: (game: Watched) => void): void {
    for (const [id, game] of this.#games) {
      if (now - game.overAt >= ENDING_MS) this.#games.delete(id);
      else if (game.recorded.length > 0 || game.isClosed) game.step(now, onTick);
    }
  }

  /**
   * From left to right. A station plays one game at a time, so of two that share one only the later heard is shown:
   * the other has been set aside for a challenge, or continued.
   */
  shown(now: number): FollowedGame[] {
    const shown: FollowedGame[] = [];
    const begun = [...this.#games.values()].filter(({ recorded }) => recorded.length > 0);
    for (const game of begun.reverse().sort((one, other) => other.heardAt - one.heardAt))
      if (now - game.heardAt < FORGOTTEN_MS && !shown.some((later) => shareStation(game, later))) shown.push(game);
    return shown.sort((one, other) => firstStation(one) - firstStation(other));
  }

  /** A game that is already known goes on without a jump. */
  #adopt(game: LiveGame, now: number): void {
    const known = this.#games.get(game.id);
    if (known === undefined || known.isClosed || !known.recorded.extendTo(game.inputs))
      this.#games.set(game.id, new FollowedGame(game, now));
    else if (game.quietMs !== null) known.heardAt = now - game.quietMs;
  }
}
