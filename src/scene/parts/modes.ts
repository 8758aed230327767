import { offeredModes } from "../../cabinet/party/choices.ts";
import { currentTables } from "../../cabinet/scores.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { MODE_IDS, type ModeId } from "../../config/sections/modes.ts";
import { LETTERS } from "../../engine/tetrimino.ts";
import { rankedFigure } from "../../games/ranking.ts";
import { soloPhrases } from "../../games/solo/phrases/index.ts";
import { towerPhrases } from "../../games/tower/phrases/index.ts";
import { versusPhrases } from "../../games/versus/phrases/index.ts";
import { byObject } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import type { ModeWording, Phrases, ReadoutLabels } from "../../ui/phrases/index.ts";

// What screens ask about modes in every frame, remembered so that asking makes no garbage.

export interface HighScore {
  readonly initials: string;
  readonly figure: string;
}

const highScoresIn = byObject((_: Phrases) => new WeakMap<object, readonly HighScore[]>());

export const modesOffered = byObject((config: Config): readonly ModeId[] => offeredModes(config));

/** A mode's name, blurb and help, in the language on screen. */
export function modeWording({ phrases }: Painter, mode: ModeId): ModeWording {
  if (mode === "tower") return towerPhrases(phrases).listing;
  return mode === "versus" ? versusPhrases(phrases).listing : soloPhrases(phrases).listings[mode];
}

export function readoutLabels({ phrases }: Painter, mode: ModeId): ReadoutLabels {
  return (mode === "versus" ? versusPhrases : soloPhrases)(phrases).readouts;
}

/** The Tetrimino that stands for a mode. */
export function emblemOf(mode: ModeId): number {
  return MODE_IDS.indexOf(mode) % LETTERS.length;
}

/** A mode's best scores, as they stood when `screen` first asked. Tower has two tables, and so gives none. */
export function highScoresFor(p: Painter, screen: object, cabinet: Cabinet, mode: ModeId): readonly HighScore[] {
  const highScores = highScoresIn(p.phrases);
  if (!highScores.has(screen)) highScores.set(screen, mode === "tower" ? [] : lookUp(p, cabinet, mode));
  return highScores.get(screen)!;
}

function lookUp(p: Painter, cabinet: Cabinet, mode: ModeId): HighScore[] {
  const rows = currentTables(cabinet).find((table) => table.mode === mode)?.allTime ?? [];
  return rows.map(({ initials, value }) => ({
    initials,
    figure: p.phrases.format.figure(rankedFigure(mode).format, value),
  }));
}
