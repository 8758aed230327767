import { LANGUAGE_NAMES } from "../../../src/ui/phrases/languages.ts";
import { choose, enter, openMenu } from "../../cabinet/service.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

const SECOND = { cabinet: { secondLanguage: "ja" } };
const OWN = Object.fromEntries(
  Object.keys(LANGUAGE_NAMES).map((language) => [language, { "money.balance": "TOKENS: {count}" }]),
);

const ownWords = (boot: Boot, ...trail: string[]): Rig =>
  choose(openMenu(boot({ ...SECOND, phrases: OWN })), "LANGUAGE", "YOUR OWN WORDS", ...trail);

export const LANGUAGE_PAGES: Catalogue = {
  "title-second-language": { reach: (boot) => boot(SECOND).step(120) },
  "title-second-language-laptop": { reach: (boot) => boot(SECOND, { keyboard: true }).step(120) },
  "service-language": { reach: (boot) => choose(openMenu(boot(SECOND)), "LANGUAGE") },
  "service-own-words": { reach: (boot) => ownWords(boot) },
  "service-own-words-list": { reach: (boot) => ownWords(boot, "ALL THAT PLAYERS READ").press(0, "right right") },
  "service-own-words-found": { reach: (boot) => enter(ownWords(boot, "FIND A PHRASE"), "START").press(0, "up") },
  "service-own-words-changed": { reach: (boot) => ownWords(boot, "CHANGED SO FAR") },
  "service-own-words-kana": {
    reach(boot) {
      const rig = ownWords(boot, "CHANGED SO FAR").press(0, "a");
      Object.assign(rig.cabinet.service!.pages.at(-1)!, { characters: "kana" });
      return rig;
    },
  },
};
