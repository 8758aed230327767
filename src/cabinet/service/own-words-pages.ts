import { currentName, flawIn, ownWording, roomOf } from "../../games/own-words.ts";
import { englishTexts } from "../../games/phrases.ts";
import { byObject } from "../../ui/format.ts";
import type { Language } from "../../ui/phrases/languages.ts";
import type { Text, Wording } from "../../ui/phrases/wording.ts";
import { plainLetters } from "../../ui/plain-letters.ts";
import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import { changeSettings, listPage, showMessage } from "./items.ts";
import { charactersFor } from "./key-grid.ts";
import type { Item, Items, ListPage, ServiceMenu } from "./menu.ts";
import { textPage } from "./text-entry.ts";

// The operator knows a phrase by what it says, not by its name. So phrases that read the same are changed together.

const LONGEST_LABEL = 26;
const LONGEST_SEARCH = 24;
const NO_TRANSLATION: Wording = {};

interface Saying {
  readonly text: string;
  readonly plain: string;
  readonly names: string[];
  /** That of the phrase among them with the least room. */
  english: Text;
  readonly isForPlayers: boolean;
}

const oneLine = (text: string): string => text.replace(/[ \n]+/g, " ");
const wordsOf = ({ plain }: Saying): string => plain.replace(/\{\w+\}?|[^\p{L}]/gu, "");

const sayingsIn = byObject((translation: Wording): Saying[] => {
  const sayings = new Map<string, Saying>();
  for (const [name, english] of englishTexts()) {
    const text = translation[name] ?? english.text;
    const isForPlayers = !name.startsWith("service.");
    const key = `${isForPlayers} ${english.placeholders} ${text}`;
    const saying = sayings.get(key) ?? { text, plain: plainLetters(text), names: [], english, isForPlayers };
    if (roomOf(english) < roomOf(saying.english)) saying.english = english;
    saying.names.push(name);
    sayings.set(key, saying);
  }
  // Those with no words of their own, such as "{left}/{right}", come last.
  const keyed = Array.from(sayings.values(), (saying) => ({ saying, key: wordsOf(saying) || "\uffff" }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ saying }) => saying);
});

const wordingNow = byObject((own: Wording) => ownWording(own));

function ownWordsFor({ config }: Machine, language: Language, { names }: Saying): string | undefined {
  const own = wordingNow(config.phrases[language]);
  return own[names.find((name) => name in own) ?? ""];
}

function edit(cabinet: Machine, menu: ServiceMenu, language: Language, saying: Saying): void {
  const words = cabinet.phrases.service.language;
  const { text, names, english } = saying;
  const values = english.placeholders.map((name) => `{${name}}`).join(" ");
  const submit = (typed: string): void => {
    const value = typed === "" || typed === oneLine(text) ? undefined : typed;
    const old = Object.keys(cabinet.config.phrases[language]).filter((name) => names.includes(currentName(name) ?? ""));
    const changes = [...new Set([...names, ...old])].map((name) => ({
      path: ["phrases", language, name],
      value: names.includes(name) ? value : undefined,
    }));
    if (value !== undefined && flawIn(value, english) !== null) {
      showMessage(cabinet, menu, values === "" ? words.noValues : words.onlyValues(values), false);
    } else if (changeSettings(cabinet, menu, ...changes)) {
      menu.pages.pop();
      showMessage(cabinet, menu, value === undefined ? words.restored : words.saved);
    }
  };
  const hint = values === "" ? words.edit.hint : words.editValues;
  const page = { title: words.edit.label, hint, longest: roomOf(english), characters: charactersFor(language), submit };
  menu.pages.push(textPage(page, oneLine(ownWordsFor(cabinet, language, saying) ?? text)));
}

function openSayings(cabinet: Machine, menu: ServiceMenu, language: Language, title: string, sayings: Saying[]): void {
  const letters = sayings.map((saying) => wordsOf(saying)[0]);
  const firsts = [...new Set(letters)];
  const adjust = (step: number): void => {
    page.row = letters.indexOf(firsts[cycle(firsts.indexOf(letters[page.row]), Math.sign(step), firsts.length)]);
  };
  const isMixed = sayings.some(forPlayers);
  const itemFor = (saying: Saying): Item => {
    const words = cabinet.phrases.service.language;
    const own = ownWordsFor(cabinet, language, saying);
    const now = [...oneLine(own ?? saying.text)];
    return {
      label: now.length > LONGEST_LABEL ? `${now.slice(0, LONGEST_LABEL - 3).join("")}...` : now.join(""),
      hint: own === undefined ? saying.text : words.original(saying.text),
      value: own !== undefined ? words.isChanged : isMixed && forOperator(saying) ? words.isOfMenu : "",
      repeats: true,
      adjust,
      choose: () => edit(cabinet, menu, language, saying),
    };
  };
  // There are hundreds, and a page's lines are asked for in every frame.
  const itemsUnder = byObject((_: Machine["config"]) => sayings.map(itemFor));
  const page: ListPage = listPage(title, () => itemsUnder(cabinet.config));
  menu.pages.push(page);
}

export function ownWordsItems(language: Language): Items {
  return (cabinet, menu) => {
    const words = cabinet.phrases.service.language;
    const translation = language === "en" ? NO_TRANSLATION : cabinet.speech.translations[language];
    if (translation === undefined) return [words.loading];
    const sayings = sayingsIn(translation);
    const ownWords = (saying: Saying): string | undefined => ownWordsFor(cabinet, language, saying);
    const changed = sayings.filter(ownWords);
    const open = (title: string, listed: Saying[]): void => openSayings(cabinet, menu, language, title, listed);
    const search = (typed: string): void => {
      const found = sayings.filter((saying) =>
        `${saying.plain}\n${plainLetters(ownWords(saying) ?? "")}`.includes(plainLetters(typed)),
      );
      if (found.length === 0) showMessage(cabinet, menu, words.notFound, false);
      else {
        menu.pages.pop();
        open(words.find.label, [...found.filter(forPlayers), ...found.filter(forOperator)]);
      }
    };
    const searchPage = {
      title: words.find.label,
      hint: words.find.hint,
      longest: LONGEST_SEARCH,
      characters: charactersFor(language),
      submit: search,
    };
    return [
      { ...words.find, choose: () => menu.pages.push(textPage(searchPage)) },
      { ...words.players, choose: () => open(words.players.label, sayings.filter(forPlayers)) },
      { ...words.operator, choose: () => open(words.operator.label, sayings.filter(forOperator)) },
      { ...words.changed, value: String(changed.length), choose: () => open(words.changed.label, changed) },
    ];
  };
}

const forPlayers = ({ isForPlayers }: Saying): boolean => isForPlayers;
const forOperator = ({ isForPlayers }: Saying): boolean => !isForPlayers;
