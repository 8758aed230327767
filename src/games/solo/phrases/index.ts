import type { Phrases, Translations } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

type SoloPhrases = typeof en;

export const SOLO_PHRASES: Translations<SoloPhrases> = { en };

export function soloPhrases({ language }: Phrases): SoloPhrases {
  return SOLO_PHRASES[language];
}
