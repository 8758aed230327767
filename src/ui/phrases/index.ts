import type { Mode } from "../../engine/state.ts";
import { byObject, type Currency } from "../format.ts";
import { en } from "./en.ts";
import type { Language } from "./languages.ts";
import { createLocale, type Locale } from "./locale.ts";
import { remembering } from "./phrase.ts";
import { serviceEn } from "./service/en.ts";
import type { CabinetPhrases, ServicePhrases } from "./types.ts";
import { reword, type Translation, type Wording } from "./wording.ts";

export type { ServicePhrases };

export interface Formats extends Locale {
  /** A sum in the currency's smallest unit, or a count of coins where there is no currency. */
  money(value: number, currency: Currency): string;
}

/** All that the cabinet says in one language. A kind of game gets its own phrases from these, by its `Catalogue`. */
export type Phrases = CabinetPhrases & {
  readonly language: Language;
  readonly format: Formats;
  readonly wording: Wording;
  /** The percentage of its width that a line may take where a screen sets no limit. Under 100 only for a venue's words. */
  shareOf(line: string): number;
};

/** Where each language's texts are, whole or in parts. They are loaded only when a cabinet needs them. */
export type Translations<English> = {
  readonly [Other in Exclude<Language, "en">]?: () => Promise<{
    readonly translation: Translation<English> | Translation<English>[];
  }>;
};

/** Some English phrases and their translations. The prefix stands before the name of each. */
export interface Catalogue<English = unknown> {
  readonly prefix: string;
  readonly english: English;
  readonly translations: Translations<English>;
}

export const CABINET_CATALOGUE: Catalogue<CabinetPhrases> = {
  prefix: "",
  english: { ...en, service: serviceEn },
  translations: {
    fr: () => import("./fr/index.ts"),
    es: () => import("./es/index.ts"),
    de: () => import("./de/index.ts"),
    ja: () => import("./ja/index.ts"),
  },
};

/** The catalogue of a kind of game, which is also the function that gives its phrases in the language of `phrases`. */
export function catalogue<English>(
  prefix: string,
  english: English,
  translations: Translations<English> = {},
): Catalogue<English> & ((phrases: Phrases) => English) {
  const inLanguage = byObject(({ wording, format }: Phrases) => reword(english, prefix, wording, format));
  return Object.assign(inLanguage, { prefix, english, translations });
}

/** The phrases of a language. Any that `wording` lacks stay English. */
export function createPhrases(language: Language, wording: Wording, shareOf: Phrases["shareOf"] = () => 100): Phrases {
  const locale = createLocale(language);
  const words = reword(CABINET_CATALOGUE.english, "", wording, locale);
  const money = (value: number, currency: Currency): string =>
    currency.currency === "" ? words.money.coins(value) : locale.sum(value, currency);
  return {
    ...words,
    language,
    wording,
    shareOf,
    format: { ...locale, money: remembering(money), date: remembering(locale.date) },
  };
}

export const ENGLISH: Phrases = createPhrases("en", {});

/** What select and help say of a mode. */
export type ModeWording = Pick<Mode, "name" | "blurb" | "help">;

/** The English that a mode is published with. */
export function wordingOf({ name, blurb, help }: ModeWording): ModeWording {
  return { name, blurb, help };
}

/** A kind of game's words for its readouts, by the engine's label. */
export type ReadoutLabels = Readonly<Record<string, string>>;
