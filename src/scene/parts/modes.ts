import { currentTables } from "../../cabinet/scores.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { offeredModes } from "../../config/house-rules.ts";
import type { Config } from "../../config/schema.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import type { BoardsLayout } from "../../games/game-view.ts";
import { MODE_IDS } from "../../games/index.ts";
import type { Match, ModeId } from "../../games/kind.ts";
import { viewOfMode } from "../../games/views.ts";
import { byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { figureWords } from "./table-figures.ts";

// What screens ask about modes in every frame, remembered so that asking makes no garbage.

export interface HighScore {
  readonly initials: string;
  readonly figure: string;
}

const highScoresIn = byObject((_: Phrases) => byObject((_: object) => new Map<ModeId, readonly HighScore[]>()));

export const modesOffered = byObject((config: Config): readonly ModeId[] => offeredModes(config));

/** For a mode whose seats each have a board. */
export function boardsLayoutOf(mode: ModeId): BoardsLayout<Match> {
  return viewOfMode(mode).layout as BoardsLayout<Match>;
}

export function isShared({ setup }: Match): boolean {
  return viewOfMode(setup.mode).layout.type === "shared";
}

/** The Tetrimino that stands for a mode. */
export function emblemOf(mode: ModeId): number {
  return MODE_IDS.indexOf(mode) % LETTERS.length;
}

/** A mode's best scores, as they stood when `screen` first asked. A mode with several tables gives none. */
export function highScoresFor(p: Painter, screen: object, cabinet: Cabinet, mode: ModeId): readonly HighScore[] {
  const highScores = highScoresIn(p.phrases)(screen);
  if (!highScores.has(mode)) highScores.set(mode, lookUp(p, cabinet, mode));
  return highScores.get(mode)!;
}

function lookUp(p: Painter, cabinet: Cabinet, mode: ModeId): HighScore[] {
  const tables = currentTables(cabinet.scores).filter((table) => table.mode === mode);
  const rows = tables.length === 1 ? tables[0]!.allTime : [];
  return rows.map(({ initials, value }) => ({
    initials,
    figure: figureWords(p.phrases, { mode, table: tables[0]!.key, value }),
  }));
}
