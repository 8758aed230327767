import { isFreePlay } from "../../cabinet/money/till.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { ModeId } from "../../config/sections/modes.ts";
import { towerPhrases } from "../../games/tower/phrases/index.ts";
import type { Legend } from "../../ui/control-icons.ts";
import { byObject } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";

const fallingHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "left", "right"),
  hint(phrases.hints.softDrop, "soft"),
  hint(phrases.hints.hardDrop, "hard"),
  hint(phrases.hints.rotate, "ccw", "cw"),
  hint(phrases.hints.hold, "hold"),
  hint(phrases.hints.pause, "pause"),
]);
const hintsWithoutHold = byObject((phrases: Phrases) =>
  fallingHints(phrases).filter(({ controls }) => !controls.includes("hold")),
);
const towerHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "left", "right"),
  hint(phrases.hints.rotate, "ccw", "cw"),
  hint(towerPhrases(phrases).hints.drop, "hard"),
  hint(towerPhrases(phrases).hints.useMino, "soft"),
  hint(phrases.hints.hold, "hold"),
  hint(phrases.hints.pause, "pause"),
]);

/** What the controls do in a mode. */
export function playHints(p: Painter, { config }: Cabinet, mode: ModeId | null): readonly Hint[] {
  if (mode === "tower") return towerHints(p.phrases);
  return config.rules.hold ? fallingHints(p.phrases) : hintsWithoutHold(p.phrases);
}

const waysIn = byObject(({ hints }: Phrases) => {
  const coin = hint(hints.coin, "coin");
  const start = hint(hints.start, "start");
  const quit = hint(hints.quit, "quit");
  return [[start], [coin, start], [start, quit], [coin, start, quit]];
});
const NO_KEYS: readonly Hint[] = [];

/** The keys that get someone with no stick into a game, and out of the program. An installed cabinet is not quit by key. */
export function entryHints(p: Painter, cabinet: Cabinet, legend: Legend): readonly Hint[] {
  if (legend.device !== "keyboard") return NO_KEYS;
  const pays = legend.coin !== null && !isFreePlay(cabinet);
  return waysIn(p.phrases)[(pays ? 1 : 0) + (cabinet.host === "desktop" ? 2 : 0)]!;
}
