import { ownPhrases } from "../games/own-words.ts";
import { loadTranslation } from "../games/phrases.ts";
import { css } from "../platform/render/canvas/sprites.ts";
import type { BoardSettings } from "../protocol/board.ts";
import { blockWord } from "../scene/parts/block-letters.ts";
import type { Look } from "../ui/painter.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { STAGES, tintedTheme } from "../ui/stages.ts";
import { ACCENTS, DEFAULT_THEME } from "../ui/theme.ts";
import { svg } from "./dom.ts";

const WORLDS = import.meta.glob<string>("../platform/render/canvas/worlds/*.webp", {
  query: "?url",
  import: "default",
  eager: true,
});
/** Those that the style sheet uses, each as a variable of the same name. */
const INKS = [
  "text",
  "dim",
  "line",
  "accent",
  "gold",
  "good",
  "danger",
  "violet",
  "night",
  "cardTop",
  "cardBottom",
] as const;

export async function phrasesFor({ language, wording }: BoardSettings): Promise<Phrases> {
  return ownPhrases(language, await loadTranslation(language), wording);
}

/** Gives the page a stage's world and colours, as the cabinet has them, and gives the same look for the canvas. */
export function dressPage(stage: number, phrases: Phrases, { display }: BoardSettings): Look {
  const { id, tint } = STAGES[stage]!;
  const theme = { ...tintedTheme(DEFAULT_THEME, tint), accent: ACCENTS[display.accent] ?? DEFAULT_THEME.accent };
  const { style, classList } = document.documentElement;
  for (const ink of INKS) style.setProperty(`--${ink}`, css(theme[ink]));
  for (const [index, medal] of theme.medals.entries()) style.setProperty(`--medal-${index + 1}`, css(medal));
  const world = WORLDS[`../platform/render/canvas/worlds/${id}.webp`];
  style.setProperty("--world", world === undefined ? "none" : `url("${world}")`);
  classList.toggle("still", display.reducedMotion);
  return { theme, phrases };
}

export function logo(): SVGElement {
  const { word, columns, blocks } = blockWord("STACKADE")!;
  const squares = blocks.map(({ column, row, letter }) =>
    svg("rect", { x: column, y: row, width: 0.92, height: 0.92, class: letter < "STACK".length ? "cool" : "warm" }),
  );
  return svg("svg", { class: "logo", viewBox: `0 0 ${columns} 5`, role: "img", "aria-label": word }, ...squares);
}
