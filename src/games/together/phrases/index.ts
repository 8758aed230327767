import type { Phrases, Translations } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

type TogetherPhrases = typeof en;

export const TOGETHER_PHRASES: Translations<TogetherPhrases> = { en };

export function togetherPhrases({ language }: Phrases): TogetherPhrases {
  return TOGETHER_PHRASES[language];
}
