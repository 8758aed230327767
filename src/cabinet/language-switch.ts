import { Panel } from "../controls/panel.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Language } from "../ui/phrases/languages.ts";
import { rephrase } from "../ui/phrases/rephrase.ts";
import { chime } from "./context.ts";
import { phrasesIn, secondLanguageOf } from "./language.ts";
import { isNobodyThere } from "./party/party.ts";
import type { Cabinet } from "./state.ts";
import { hasOwnScreen } from "./tournament/state.ts";

// Which language is on the screen.

/** Long enough to find a coin, or to read how to play. */
export const REVERT_TICKS = 45 * TICKS_PER_SECOND;
/** Hold is a button of play, and a hand may still be on it as the attract loop comes back. */
const GUARD_TICKS = TICKS_PER_SECOND;

/** The language that X would switch to now. It is offered only while nobody else has a game or a menu to read. */
export function languageOnOffer({ config, speech, attract }: Cabinet): Language | null {
  const second = secondLanguageOf(config);
  if (second === null || attract.showing === null) return null;
  return speech.isSecond ? config.cabinet.language : second;
}

/** What the page should have loaded. In the service menu that is all, so that a choice of language shows at once. */
export function needsLanguage({ config, service }: Pick<Cabinet, "config" | "service">, language: Language): boolean {
  return service !== null || language === config.cabinet.language || language === config.cabinet.secondLanguage;
}

function stepSwitch(cabinet: Cabinet): void {
  const { speech, party, tick } = cabinet;
  const isOffered = languageOnOffer(cabinet) !== null;
  speech.idleTicks = isNobodyThere(party) && !cabinet.till.prices.isTakingCoins ? speech.idleTicks + 1 : 0;
  for (let index = 0; isOffered && index < party.stations.length; index++) {
    const { pressed, held, since } = party.stations[index]!;
    if (pressed !== 0) speech.idleTicks = 0;
    // With other buttons, it is the operator's way to the service menu.
    if (pressed === Panel.hold && held === Panel.hold && tick - since >= GUARD_TICKS) {
      speech.isSecond = !speech.isSecond;
      chime(cabinet, "confirm", index);
      break;
    }
  }
  // A tournament is read by the whole room, and has no attract loop in which to switch back.
  const isOver = speech.idleTicks >= REVERT_TICKS || hasOwnScreen(cabinet.tournaments);
  if (isOver || secondLanguageOf(cabinet.config) === null) speech.isSecond = false;
}

/** Call it after anything that may have changed the language. The service menu is always in the venue's first. */
export function followLanguage(cabinet: Cabinet): void {
  const { config, speech, service, phrases: before } = cabinet;
  const second = speech.isSecond && service === null ? secondLanguageOf(config) : null;
  const phrases = phrasesIn(speech, config, second ?? config.cabinet.language);
  if (phrases === before) return;
  cabinet.phrases = phrases;
  if (cabinet.attract.showing !== null) cabinet.attract.showing.caption = "";
  if (service?.message) service.message = { ...service.message, text: rephrase(service.message.text, before, phrases) };
  for (const page of service?.pages ?? []) {
    for (const key of ["title", "intro", "hint"]) {
      const text: unknown = Reflect.get(page, key);
      if (typeof text === "string") Reflect.set(page, key, rephrase(text, before, phrases));
    }
  }
}

export function stepLanguage(cabinet: Cabinet): void {
  stepSwitch(cabinet);
  followLanguage(cabinet);
}
