import { CAPITAL, lineWidth, type Typeface } from "./typeface.ts";

/** From one line to the next, in capitals. */
export const LEADING = 1.55;

/** Text broken into lines, at the largest size that fits the box that was asked for. */
export interface Wrapped {
  readonly width: number;
  readonly height: number;
  readonly largest: number;
  readonly size: number;
  readonly lines: readonly string[];
}

/** Down to this size, text is shrunk rather than have a word cut in two. */
const SMALLEST_WHOLE_WORD = 20;
const MOST_EVENED_LINES = 4;
const MOST_TEXTS = 500;
const MOST_BOXES = 8;
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** No line of Japanese begins with closing punctuation, a small kana or a long vowel, or ends with an opening bracket. */
const NO_START = /^[\p{Pe}\p{Pf}、。，．・：；！？…‥〜ー々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ]/u;
const NO_END = /[\p{Ps}\p{Pi}]$/u;
/** A particle or an ending stays with its word, and a counter with its number, while the two are no longer than this. */
const LONGEST_CLAUSE = 10;

const words = new Intl.Segmenter("en", { granularity: "word" });
export const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
const remembered = new WeakMap<Typeface, Map<string, Wrapped[]>>();

/** Wraps and shrinks `text` to fit a box. The answer is remembered, so it is cheap to ask in every frame. */
export function wrap(font: Typeface, text: string, width: number, height: number, largest: number): Wrapped {
  if (!remembered.has(font)) remembered.set(font, new Map());
  const texts = remembered.get(font)!;
  if (!texts.has(text)) {
    if (texts.size === MOST_TEXTS) texts.clear();
    texts.set(text, []);
  }
  const boxes = texts.get(text)!;
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index]!;
    if (box.width === width && box.height === height && box.largest === largest) return box;
  }
  if (boxes.length === MOST_BOXES) boxes.shift();
  boxes.push(fit(font, text, width, height, largest));
  return boxes.at(-1)!;
}

function fit(font: Typeface, text: string, width: number, height: number, largest: number): Wrapped {
  const measure = (part: string): number => lineWidth(font, part.trimEnd());
  const paragraphs = text.split(/\r\n|[\r\n\u2028\u2029]/).map(unbreakableParts);
  const widest = Math.max(0, ...paragraphs.flat().map(measure));
  for (let size = largest; ; size = Math.min(size - 1, Math.ceil(size * 0.92))) {
    const room = (width * CAPITAL) / size;
    if (widest > room && size > SMALLEST_WHOLE_WORD) continue;
    const lines = paragraphs.flatMap((parts) => fillLines(parts, room, measure));
    if (size > 1 && lines.length * size * LEADING > height) continue;
    return { width, height, largest, size, lines: paragraphs.flatMap((parts) => evenLines(parts, room, measure)) };
  }
}

function mayNotPart(before: string, after: string): boolean {
  return NO_END.test(before) || NO_START.test(after);
}

function clings(before: string, after: string): boolean {
  const follows = /\d$/.test(before) || (/^\p{sc=Hiragana}/u.test(after) && !/[、。！？]$/.test(before));
  return mayNotPart(before, after) || (follows && before.length + after.length <= LONGEST_CLAUSE);
}

/** The letters of a part that is too long for any line, each with the marks that may not be parted from it. */
function lettersOf(part: string): string[] {
  const letters: string[] = [];
  for (const { segment } of graphemes.segment(part)) {
    const last = letters.at(-1);
    if (last !== undefined && last.length < 3 && mayNotPart(last, segment)) letters[letters.length - 1] += segment;
    else letters.push(segment);
  }
  return letters;
}

/** A line may break after a space, or between words of a script that has no spaces. */
function unbreakableParts(paragraph: string): string[] {
  const parts: string[] = [];
  for (const { segment, isWordLike } of words.segment(paragraph.replace(/[\p{Cc} ]+/gu, " ").trim())) {
    const last = parts.at(-1);
    const opens = isWordLike || /^[\p{Ps}\p{Extended_Pictographic}]/u.test(segment);
    const unspaced = last !== undefined && opens && !clings(last, segment) && UNSPACED.test(last.slice(-2) + segment);
    if (last === undefined || unspaced || /[ \u3000]$/.test(last)) parts.push(segment);
    else parts[parts.length - 1] += segment;
  }
  return parts;
}

/** As few lines as `fillLines` makes, but narrowed until the last is no stub. */
function evenLines(parts: readonly string[], room: number, measure: (part: string) => number): string[] {
  const widest = Math.max(0, ...parts.map(measure));
  let lines = fillLines(parts, room, measure);
  if (lines.length === 1 || lines.length > MOST_EVENED_LINES) return lines;
  for (let narrower = room * 0.94; narrower >= widest; narrower *= 0.94) {
    if (measure(lines.at(-1)!) >= 0.4 * measure(lines[0]!)) break;
    const tried = fillLines(parts, narrower, measure);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

function fillLines(parts: readonly string[], room: number, measure: (part: string) => number): string[] {
  const lines = [""];
  for (const part of parts) {
    const bits =
      measure(part) <= room
        ? [part]
        : lettersOf(part).flatMap((letter) =>
            measure(letter) <= room ? letter : Array.from(graphemes.segment(letter), ({ segment }) => segment),
          );
    for (const bit of bits) {
      const line = lines.at(-1)!;
      if (line === "" || measure(line + bit) <= room) lines[lines.length - 1] += bit;
      else lines.push(bit);
    }
  }
  return lines.map((line) => line.trimEnd());
}
