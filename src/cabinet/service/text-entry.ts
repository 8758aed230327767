import { Panel } from "../../controls/panel.ts";
import { graphemes } from "../../ui/wrap.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { across, downward } from "../panel-state.ts";
import { showMessage } from "./items.ts";
import type { GridKey } from "./key-grid.ts";
import { gridOf, keyAt, lastKey, moveCursor, nextKey } from "./key-grid.ts";
import type { Cursor, MenuInput, ServiceMenu, TextPage } from "./menu.ts";

/** X deletes once, and then again and again while it is held. */
const DELETE_DELAY = 25;
const DELETE_EVERY = 4;
/** The middle of the grid, from which every letter is near. */
const FIRST_LETTER: Cursor = { row: 2, column: 4 };

type TextOptions = Pick<TextPage, "title" | "hint" | "longest" | "submit"> &
  Partial<Pick<TextPage, "characters" | "secret" | "format" | "showsSlide" | "onCancel" | "expiresAt" | "idleLimit">>;

export function textPage(options: TextOptions, text = ""): TextPage {
  const letters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  return {
    kind: "text",
    characters: "letters",
    lowerCase: false,
    cursor: options.characters === "digits" ? { row: 0, column: 0 } : FIRST_LETTER,
    original: text,
    letters,
    caret: letters.length,
    deleteHeld: 0,
    ...options,
  };
}

export function clearText(page: TextPage): void {
  page.letters.length = 0;
  page.caret = 0;
  page.cursor = { row: 0, column: 0 };
}

/** The text as the screen shows it. */
export function shownText({ letters, secret, format }: TextPage): string {
  return secret ? "*".repeat(letters.length) : (format?.(Number(letters.join(""))) ?? letters.join(""));
}

/** Opens a keypad for a whole number, which `format` shows as it is typed. The keypad closes if `submit` takes it. */
export function askForNumber(
  cabinet: Machine,
  menu: ServiceMenu,
  { title, least, most, format }: { title: string; least: number; most: number; format(value: number): string },
  submit: (value: number) => void,
): void {
  const words = cabinet.phrases.service.text;
  const check = (digits: string): void => {
    const value = Number(digits);
    if (digits === "" || value < least || value > most)
      showMessage(cabinet, menu, words.outOfRange(format(least), format(most)), false);
    else {
      menu.pages.pop();
      submit(value);
    }
  };
  const longest = String(most).length;
  menu.pages.push(textPage({ title, hint: words.number, characters: "digits", longest, format, submit: check }));
}

function insert(cabinet: Machine, menu: ServiceMenu, page: TextPage, letter: string): void {
  const { full, fullOfDigits } = cabinet.phrases.service.text;
  if (page.letters.join("").length + letter.length > page.longest)
    showMessage(cabinet, menu, (page.characters === "digits" ? fullOfDigits : full)(page.longest), false);
  else {
    page.letters.splice(page.caret++, 0, letter);
    chime(cabinet, "confirm");
  }
}

function deleteLetter(cabinet: Machine, page: TextPage): void {
  if (page.caret === 0) return;
  page.letters.splice(--page.caret, 1);
  chime(cabinet, "back");
}

function pressKey(cabinet: Machine, menu: ServiceMenu, page: TextPage, { action, text }: GridKey): void {
  if (action === "type") insert(cabinet, menu, page, text);
  else if (action === "delete") deleteLetter(cabinet, page);
  else if (action === "done") page.submit(page.letters.join("").trim());
  else if (action === "left") page.caret = Math.max(0, page.caret - 1);
  else if (action === "right") page.caret = Math.min(page.letters.length, page.caret + 1);
  else if (action === "case") page.lowerCase = !page.lowerCase;
  else page.characters = action;
}

/** Whether leaving would throw writing away. A few digits are not worth a question. */
export function hasUnsavedWriting({ characters, letters, original }: TextPage): boolean {
  return characters !== "digits" && letters.join("") !== original;
}

export function stepText(
  cabinet: Machine,
  menu: ServiceMenu,
  page: TextPage,
  { pressed, repeated, held }: MenuInput,
): void {
  const grid = gridOf(cabinet, page);
  page.deleteHeld = held & Panel.hold && (page.deleteHeld > 0 || pressed & Panel.hold) ? page.deleteHeld + 1 : 0;
  if (page.characters !== "digits" && page.deleteHeld > 0) {
    const repeats = page.deleteHeld >= DELETE_DELAY && page.deleteHeld % DELETE_EVERY === 0;
    if (page.deleteHeld === 1 || repeats) deleteLetter(cabinet, page);
    if (pressed & Panel.hold) return;
  }
  if (pressed & Panel.confirm) pressKey(cabinet, menu, page, keyAt(grid, page.cursor));
  else if (across(repeated) !== 0 || downward(repeated) !== 0) {
    page.cursor =
      pressed & Panel.hold
        ? nextKey(grid, page.cursor)
        : moveCursor(grid, page.cursor, across(repeated), downward(repeated));
    chime(cabinet, "move");
  }
}

/** Takes a key of a real keyboard: a character, `Backspace` or `Delete`. */
export function typeKey(cabinet: Machine, menu: ServiceMenu, page: TextPage, key: string): void {
  // So that Enter, which presses the key under the cursor, finishes.
  page.cursor = lastKey(gridOf(cabinet, page));
  if (key === "Backspace") deleteLetter(cabinet, page);
  else if (key === "Delete") page.letters.splice(page.caret, 1);
  else if (page.characters !== "digits" || /^\d$/.test(key)) insert(cabinet, menu, page, key);
}
