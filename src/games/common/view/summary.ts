import type { Rules } from "../../../engine/rules.ts";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Game } from "../../../engine/state.ts";
import { byObject } from "../../../ui/format.ts";
import type { Hint } from "../../../ui/hints.ts";
import { hint } from "../../../ui/hints.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import type { Line } from "../../game-view.ts";

// What the views of falling-block games share besides the board.

const allHints = byObject(({ hints }: Phrases) => [
  hint(hints.move, "left", "right"),
  hint(hints.softDrop, "soft"),
  hint(hints.hardDrop, "hard"),
  hint(hints.rotate, "ccw", "cw"),
  hint(hints.hold, "hold"),
  hint(hints.pause, "pause"),
]);

const hintsWithoutHold = byObject((phrases: Phrases) =>
  allHints(phrases).filter(({ controls }) => !controls.includes("hold")),
);

export function fallingHints(phrases: Phrases, { hold }: Rules): readonly Hint[] {
  return hold ? allHints(phrases) : hintsWithoutHold(phrases);
}

export function total(games: readonly Game[], count: (game: Game) => number): number {
  return games.reduce((sum, game) => sum + count(game), 0);
}

/** Speed and feats, over one player's games. */
export function statLines({ result, format }: Phrases, games: readonly Game[]): Line[] {
  const ticks = total(games, ({ tick }) => tick);
  const seconds = Math.max(1, ticks) / TICKS_PER_SECOND;
  return [
    [result.speed, format.decimal(total(games, ({ stats }) => stats.pieces) / seconds, 2)],
    [result.tetrises, format.number(total(games, ({ stats }) => stats.tetrises))],
    [result.tSpins, format.number(total(games, ({ stats }) => stats.tSpins))],
    [result.bestCombo, format.number(Math.max(...games.map(({ stats }) => stats.bestCombo)))],
  ];
}
