import type { Language } from "../../ui/phrases/languages.ts";
import { smallLetters } from "../../ui/plain-letters.ts";
import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import type { Cursor, TextPage } from "./menu.ts";

// The keys on the screen, from which a stick picks letters and digits.

type Characters = Exclude<TextPage["characters"], "digits">;

export type KeyAction = "type" | "delete" | "left" | "right" | "case" | Characters | "done";

export interface GridKey {
  readonly label: string;
  readonly action: KeyAction;
  /** What it types, if it does. */
  readonly text: string;
  /** Its width in columns. Every row of a grid has the same number of columns. */
  readonly span: number;
}

export type Grid = readonly (readonly GridKey[])[];

/** Each set's four rows of ten, and the key that calls it up. */
const SETS = {
  letters: { key: "ABC", rows: ["1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,.!"] },
  accents: { key: "ÀÉÑ", rows: ["ÀÁÂÃÄÅÆÇÈÉ", "ÊËÌÍÎÏÑÒÓÔ", "ÕÖØŒÙÚÛÜÝß", "ĄĆČĘŁŃŘŚŠŽ"] },
  signs: { key: "?&£", rows: ["$£€¥¢%+-=/", "?!¿¡:;&@#*", "()[]<>«»\"'", "_~^|\\°·…{}"] },
  kana: {
    key: "アイウ",
    rows: ["アイウエオカキクケコ", "サシスセソタチツテト", "ナニヌネノハヒフヘホ", "マミムメモヤユヨラリ"],
  },
  voiced: {
    key: "ルガパ",
    rows: ["ルレロワヲンッャュョ", "ガギグゲゴザジズゼゾ", "ダヂヅデドバビブベボ", "パピプペポァィェォー"],
  },
};

const KANA_CASES = { upperCase: "カナ", lowerCase: "かな" };

const isKana = (set: Characters): boolean => set === "kana" || set === "voiced";

/** The set on which to begin writing in a language. */
export function charactersFor(language: Language): Characters {
  return language === "ja" ? "kana" : "letters";
}

/** Where the key at the side leads. Most Japanese words need both sets of kana, so it goes to and fro between those. */
function setAfter(set: Characters, { cabinet: { language, secondLanguage } }: Machine["config"]): Characters {
  if (set === "letters") return "accents";
  if (language === "ja" || secondLanguage === "ja") return set === "kana" ? "voiced" : "kana";
  return set === "accents" ? "letters" : "accents";
}

const characterKeys = (characters: string): GridKey[] =>
  [...characters].map((text) => ({ label: text, action: "type", text, span: 1 }));

const actionKey = (label: string, action: KeyAction, span: number): GridKey => ({ label, action, text: "", span });

export function gridOf({ phrases, config }: Machine, { characters, lowerCase }: TextPage): Grid {
  const words = phrases.service.keys;
  if (characters === "digits")
    return [
      ...["123", "456", "789"].map(characterKeys),
      [actionKey(words.delete, "delete", 1), ...characterKeys("0"), actionKey(words.done, "done", 1)],
    ];
  const inCase = (text: string): string => (lowerCase ? smallLetters(text) : text);
  const switchTo = (set: Characters): GridKey => actionKey(inCase(SETS[set].key), set, 2);
  const cases = isKana(characters) ? KANA_CASES : words;
  const side = [
    [actionKey(words.delete, "delete", 2)],
    [actionKey("←", "left", 1), actionKey("→", "right", 1)],
    [actionKey(lowerCase ? cases.upperCase : cases.lowerCase, "case", 2)],
    [switchTo(setAfter(characters, config))],
  ];
  return [
    ...SETS[characters].rows.map((row, index) => [...characterKeys(inCase(row)), ...side[index]!]),
    [
      switchTo(characters === "signs" ? "letters" : "signs"),
      { label: words.space, action: "type", text: " ", span: 8 },
      actionKey(words.done, "done", 2),
    ],
  ];
}

export function columnsOf(grid: Grid): number {
  return grid[0]!.reduce((sum, { span }) => sum + span, 0);
}

export function keyAt(grid: Grid, { row, column }: Cursor): GridKey {
  let end = 0;
  return grid[row]!.find(({ span }) => {
    end += span;
    return column < end;
  })!;
}

/** The cursor on the next key sideways or downward, going round the edges. */
export function moveCursor(grid: Grid, from: Cursor, sideways: number, down: number): Cursor {
  if (down !== 0) return { row: cycle(from.row, down, grid.length), column: from.column };
  let to = from;
  while (sideways !== 0 && keyAt(grid, to) === keyAt(grid, from))
    to = { row: to.row, column: cycle(to.column, sideways, columnsOf(grid)) };
  return to;
}

/** The next key in reading order, so that one button can reach them all. */
export function nextKey(grid: Grid, from: Cursor): Cursor {
  const to = moveCursor(grid, from, 1, 0);
  return to.column === 0 ? moveCursor(grid, to, 0, 1) : to;
}

/** The cursor on DONE, which is the last key of every grid. */
export function lastKey(grid: Grid): Cursor {
  return { row: grid.length - 1, column: columnsOf(grid) - 1 };
}
