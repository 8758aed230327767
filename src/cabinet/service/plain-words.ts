import { spellOut } from "../../ui/format.ts";
import { ENGLISH } from "../../ui/phrases/index.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import type { Machine } from "../machine.ts";

// The host writes one account of a fault, for its log and for the books. The menu shows it without the paths and codes.

/** `ENOENT: no such file, open '/a'`, `connect ECONNREFUSED 10.0.0.1:1883` or `TypeError: ...`, up to the sentence's end. */
const SYSTEM_ERROR =
  /(?:\w*Error: )?(?:\b(?:connect|listen|read|write|spawn \S+|getaddrinfo) )?\b(E[A-Z]{2,12}|SQLITE_\w+|\w*Error)\b(?=[: ]|\.?$).*?(?=\.?$|\. [A-Z])/gm;
const SETTINGS_FILE = /(?:[A-Z]:\\|\/)[^:\n]*?\.json\b/g;
const OTHER_FILE = /(?<=^|[\s'"])(?:\/[^\s/'"]+)*\/([^\s/'"]+)/g;
const UNKNOWN_KEY = /(?<=: )\S+ is not a known key\..*/g;
const KEY_PATH = /\b([a-z][A-Za-z]*)(?:\[\d+\]|\.[a-z]\w*)+(?![\w-])/g;
const FILE_ENDING = /\.(png|jpe?g|gif|webp|mp4|webm|db)$/i;

/** In another language, only the cause is told if it is a known one. Otherwise the report stays English, all through. */
export function inPlainWords({ phrases, config }: Machine, report: string): string {
  const isEnglish = phrases.language === "en";
  const cause = phrases.service.plainWords.causes[/\bE[A-Z]+\b/.exec(report)?.[0] ?? ""];
  if (!isEnglish && cause !== undefined) return cause;
  const words = (isEnglish ? phrases : ENGLISH).service.plainWords;
  const { settings } = phrases.service;
  const nameSetting = (path: string, section: string): string => {
    if (!(section in config || section === "venue") || FILE_ENDING.test(path)) return path;
    const label = settings[path.replace(/\[\d+\]/g, "")]?.label;
    return label === undefined ? words.aSetting : words.setting(label);
  };
  // A word in capitals, such as the name of a folder, may begin with E too.
  const nameCause = (error: string, code: string): string =>
    words.causes[code] ?? (error.includes(`${code}:`) || !error.startsWith(code) ? words.otherCause : error);
  return report
    .replace(SYSTEM_ERROR, nameCause)
    .replace(SETTINGS_FILE, words.settingsFile)
    .replace(OTHER_FILE, "$1")
    .replace(UNKNOWN_KEY, words.misspelt)
    .replace(KEY_PATH, nameSetting);
}

/** A settings file's mistakes come a line each, and there is room to read only one. */
function firstMistake({ phrases }: Machine, report: string): string {
  const [first = "", ...others] = report.split("\n");
  return others.length === 0 ? first : `${first}\n${phrases.service.plainWords.moreMistakes(others.length)}`;
}

/** The line for a fault or an alert. */
export function faultRow(cabinet: Machine, code: string, detail: string): RowWords {
  const words = cabinet.phrases.service.faults[code];
  const account = inPlainWords(cabinet, code === "config" ? firstMistake(cabinet, detail) : detail);
  const hint = words?.instead ?? words?.account?.(account) ?? account;
  return { label: words?.label ?? spellOut(code), hint: hint.replace(/^the /, "The ") };
}
