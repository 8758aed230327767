import { languageOnOffer } from "../../cabinet/language-switch.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { fallingHints } from "../../games/common/view/summary.ts";
import type { ModeId } from "../../games/kind.ts";
import { viewOfMode } from "../../games/views.ts";
import type { Legend } from "../../ui/control-icons.ts";
import { byObject } from "../../ui/format.ts";
import { type Hint, hint } from "../../ui/hints.ts";
import type { Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../ui/phrases/languages.ts";

/** What the controls do in a mode, or with none, in a falling-block game. */
export function playHints(p: Painter, { config }: Cabinet, mode: ModeId | null): readonly Hint[] {
  return mode === null ? fallingHints(p.phrases, config.rules) : viewOfMode(mode).hints(p.phrases, config.rules);
}

const waysIn = byObject(({ hints }: Phrases) => {
  const coin = hint(hints.coin, "coin");
  const start = hint(hints.start, "start");
  const quit = hint(hints.quit, "quit");
  return [[start], [coin, start], [start, quit], [coin, start, quit]];
});
const NO_KEYS: readonly Hint[] = [];

/** By the language on offer, which is named in its own words. */
const withLanguage = byObject((keys: readonly Hint[]) =>
  LANGUAGES.map((language) => [...keys, hint(LANGUAGE_NAMES[language], "hold")]),
);

/**
 * The keys that get someone with no stick into a game, and out of the program, and the button for the other language.
 * An installed cabinet is not quit by key.
 */
export function entryHints(p: Painter, cabinet: Cabinet, legend: Legend): readonly Hint[] {
  const pays = legend.coin !== null && !cabinet.till.isFreePlay;
  const ways = (pays ? 1 : 0) + (cabinet.host === "desktop" ? 2 : 0);
  const keys = legend.device === "keyboard" ? waysIn(p.phrases)[ways]! : NO_KEYS;
  const other = languageOnOffer(cabinet);
  return other === null ? keys : withLanguage(keys)[LANGUAGES.indexOf(other)]!;
}
