import type { Translations } from "../cabinet/language.ts";
import { needsLanguage } from "../cabinet/language-switch.ts";
import type { Signal } from "../cabinet/signals.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { loadTranslation } from "../games/phrases.ts";
import { LANGUAGES, type Language } from "../ui/phrases/languages.ts";

const RETRY_MS = 10_000;

/** Fetches each language once. Each that arrives is also sent as a signal, and one that fails is tried again. */
export function createTranslationLoader(signals: Signal[]): {
  /** Asks for those that the cabinet needs now. Cheap enough for every tick. */
  load(cabinet: Pick<Cabinet, "config" | "service">): void;
  /** Those that have been asked for so far, once they have come or failed. */
  loaded(): Promise<Translations>;
} {
  const asked = new Map<Language, Promise<Translations>>([["en", Promise.resolve({})]]);

  async function fetchOne(language: Language): Promise<Translations> {
    try {
      const wording = await loadTranslation(language);
      signals.push({ type: "translation", language, wording });
      return { [language]: wording };
    } catch (error) {
      signals.push({ type: "fault", code: "translation", detail: `"${language}" could not be loaded: ${error}` });
      setTimeout(() => asked.delete(language), RETRY_MS);
      return {};
    }
  }

  return {
    load(cabinet) {
      for (let index = 0; index < LANGUAGES.length; index++) {
        const language = LANGUAGES[index]!;
        if (!asked.has(language) && needsLanguage(cabinet, language)) asked.set(language, fetchOne(language));
      }
    },
    loaded: async () => Object.assign({}, ...(await Promise.all(asked.values()))),
  };
}
