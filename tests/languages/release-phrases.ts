// At a release: adds today's phrases to those that every later release must still take words for.
// Usage: npx tsx tests/languages/release-phrases.ts
import { readFileSync, writeFileSync } from "node:fs";
import { roomOf } from "../../src/games/own-words.ts";
import { englishTexts } from "../../src/games/phrases.ts";

const file = new URL("./released-phrases.txt", import.meta.url);
const today = Array.from(englishTexts(), ([name, text]) => `${name}\t${roomOf(text)}\t${text.placeholders}`.trim());
const lines = new Set([...readFileSync(file, "utf8").split("\n").filter(Boolean), ...today]);
writeFileSync(file, `${[...lines].sort().join("\n")}\n`);
