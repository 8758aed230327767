export const LANGUAGES = ["en", "fr", "es", "de", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** As each calls itself. They are no phrases, so that whoever reads only one language can always find it. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "ENGLISH",
  fr: "FRANÇAIS",
  es: "ESPAÑOL",
  de: "DEUTSCH",
  ja: "日本語",
};
