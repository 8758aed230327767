import { makeConfig } from "../../src/config/schema.ts";
import { ownWording, roomOf } from "../../src/games/own-words.ts";
import { englishTexts, loadTranslation } from "../../src/games/phrases.ts";
import type { Language } from "../../src/ui/phrases/languages.ts";
import { plainLetters } from "../../src/ui/plain-letters.ts";
import { BadInput } from "../bad-input.ts";
import { findConfigFile, readConfigFile } from "../config-file.ts";
import { letReaderLeave, printable } from "../terminal.ts";

interface Options {
  readonly config?: string;
  readonly language?: Language;
  readonly json?: boolean;
}

/** Lists the phrases whose name or words hold `search`. Each line can be pasted into the config's `phrases`. */
export async function phrases(search: string | undefined, options: Options): Promise<void> {
  const file = findConfigFile(options.config);
  const config = file === null ? makeConfig() : readConfigFile(file).config;
  const language = options.language ?? config.cabinet.language;
  const [translation, own] = [await loadTranslation(language), ownWording(config.phrases[language])];
  const wanted = plainLetters(search ?? "");
  const found = Array.from(englishTexts(), ([name, english]) => ({
    name,
    text: own[name] ?? translation[name] ?? english.text,
    english: english.text,
    values: english.placeholders,
    room: roomOf(english),
    isOwn: name in own,
  })).filter(({ name, text, english }) => plainLetters(`${name}\n${text}\n${english}`).includes(wanted));
  if (found.length === 0) throw new BadInput(printable(`No phrase has "${search}" in its name or its words.`));
  const lines = found.map(({ name, text, values, room, isOwn }) => {
    const notes = [...(isOwn ? ["yours"] : []), `room for ${room}`, ...values.map((value) => `{${value}}`)];
    return `${JSON.stringify(name)}: ${JSON.stringify(text)}, // ${notes.join(", ")}`;
  });
  letReaderLeave();
  console.log(options.json ? JSON.stringify(found, null, 2) : lines.join("\n"));
}
