import type { Phrases, Translations } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

type VersusPhrases = typeof en;

export const VERSUS_PHRASES: Translations<VersusPhrases> = { en };

export function versusPhrases({ language }: Phrases): VersusPhrases {
  return VERSUS_PHRASES[language];
}
