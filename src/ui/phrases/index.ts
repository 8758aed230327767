import { en } from "./en.ts";
import { serviceEn } from "./service/en.ts";

export type Language = "en";

/** One catalogue in every language. English gives the type, so a missing language or phrase fails the type check. */
export type Translations<English> = Readonly<Record<Language, English>>;

export type ServicePhrases = typeof serviceEn;

/** Every phrase of one language, but for those that a kind of game keeps itself and looks up by `language`. */
export type Phrases = typeof en & { readonly language: Language; readonly service: ServicePhrases };

export const PHRASES: Translations<Phrases> = { en: { ...en, language: "en", service: serviceEn } };
