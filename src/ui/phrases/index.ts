import type { Mode } from "../../engine/state.ts";
import { en } from "./en.ts";
import { serviceEn } from "./service/en.ts";

export type Language = "en";

/** One catalogue in every language. English gives the type, so a missing language or phrase fails the type check. */
export type Translations<English> = Readonly<Record<Language, English>>;

export type ServicePhrases = typeof serviceEn;

/** Every phrase of one language, but for those that a kind of game keeps itself and looks up by `language`. */
export type Phrases = typeof en & { readonly language: Language; readonly service: ServicePhrases };

export const PHRASES: Translations<Phrases> = { en: { ...en, language: "en", service: serviceEn } };

/** What select and help say of a mode. */
export type ModeWording = Pick<Mode, "name" | "blurb" | "help">;

/** The English that a mode is published with. */
export function wordingOf({ name, blurb, help }: ModeWording): ModeWording {
  return { name, blurb, help };
}

/** A kind of game's words for its readouts, by the engine's label. */
export type ReadoutLabels = Readonly<Record<string, string>>;
