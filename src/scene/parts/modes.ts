import { offeredModes } from "../../cabinet/party/choices.ts";
import { currentTables } from "../../cabinet/scores.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { MODE_IDS, type ModeId } from "../../config/sections/modes.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import { rankedFigure } from "../../games/ranking.ts";
import { formatFigure } from "../../ui/format.ts";

// What screens ask about modes in every frame, remembered so that asking makes no garbage.

export interface HighScore {
  readonly initials: string;
  readonly figure: string;
}

const offers = new WeakMap<Config, readonly ModeId[]>();
const highScores = new WeakMap<object, readonly HighScore[]>();

export function modesOffered(config: Config): readonly ModeId[] {
  if (!offers.has(config)) offers.set(config, offeredModes(config));
  return offers.get(config)!;
}

/** The Tetrimino that stands for a mode. */
export function emblemOf(mode: ModeId): number {
  return MODE_IDS.indexOf(mode) % LETTERS.length;
}

/** A mode's best scores, as they stood when `screen` first asked. Tower has two tables, and so gives none. */
export function highScoresFor(screen: object, cabinet: Cabinet, mode: ModeId): readonly HighScore[] {
  if (!highScores.has(screen)) highScores.set(screen, mode === "tower" ? [] : lookUp(cabinet, mode));
  return highScores.get(screen)!;
}

function lookUp(cabinet: Cabinet, mode: ModeId): HighScore[] {
  const rows = currentTables(cabinet).find((table) => table.mode === mode)?.allTime ?? [];
  return rows.map(({ initials, value }) => ({ initials, figure: formatFigure(rankedFigure(mode).format, value) }));
}
