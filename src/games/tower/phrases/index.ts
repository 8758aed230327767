import type { Phrases, Translations } from "../../../ui/phrases/index.ts";
import { en } from "./en.ts";

type TowerPhrases = typeof en;

export const TOWER_PHRASES: Translations<TowerPhrases> = { en };

export function towerPhrases({ language }: Phrases): TowerPhrases {
  return TOWER_PHRASES[language];
}
