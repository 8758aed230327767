import type { AchievementId } from "./achievements.ts";
import { TowerCue } from "./cues.ts";
import { playRound, type TowerGame, type TowerSeat, type Turn } from "./game.ts";
import { countBonus, countFullRows } from "./tower.ts";

/** What a round brought one seat. */
export interface Report {
  /** `forced-hold` is the hold spent for a seat that had no room; `none` is a seat that was out already. */
  readonly move: "play" | "hold" | "forced-hold" | "out" | "none";
  readonly rows: number;
  readonly bonus: number;
  readonly minos: number;
  readonly claims: readonly AchievementId[];
}

/** Plays a round, and says what it brought each seat. */
export function playReportedRound(game: TowerGame, turns: readonly (Turn | null)[]): Report[] {
  const before = game.seats.map((seat) => ({ ...seat, claims: { ...seat.claims } }));
  playRound(game, turns);
  return game.seats.map((seat, index) => {
    const was = before[index]!;
    const turn = turns[index] ?? null;
    return {
      move: moveOf(was, seat, turn),
      rows: countFullRows(seat.tower) - countFullRows(was.tower),
      bonus: countBonus(seat.tower) - countBonus(was.tower),
      minos: seat.minos - was.minos + (turn === null || turn === "hold" ? 0 : turn.minos.length),
      claims: game.cards.map(({ id }) => id).filter((id) => id in seat.claims && !(id in was.claims)),
    };
  });
}

function moveOf(was: TowerSeat, now: TowerSeat, turn: Turn | null): Report["move"] {
  if (turn !== null) return turn === "hold" ? "hold" : "play";
  if (was.out) return "none";
  return now.out ? "out" : "forced-hold";
}

const MOVE_CUES = { play: TowerCue.land, hold: 0, "forced-hold": TowerCue.hold, out: TowerCue.out, none: 0 };

export function cuesOf({ move, rows, bonus, minos, claims }: Report): number {
  return (
    MOVE_CUES[move] |
    (rows > 0 ? TowerCue.rowFilled : 0) |
    (bonus > 0 ? TowerCue.bonus : 0) |
    (minos > 0 ? TowerCue.minoGained : 0) |
    (claims.length > 0 ? TowerCue.achievement : 0)
  );
}
