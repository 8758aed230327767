import { Refusal } from "../../src/config/problems.ts";
import { describeReplay, replayResult } from "../../src/games/index.ts";
import { IllegalReplay } from "../../src/games/kind.ts";
import { BadInput } from "../bad-input.ts";
import { withFileName } from "../config-file.ts";
import { checkReadable, MEGABYTE } from "../files.ts";
import { readReplay } from "../read-replay.ts";
import { letReaderLeave } from "../terminal.ts";
import { decodeFile } from "../text-encoding.ts";

/** About ten hours of brisk play. */
const REPLAY_MEGABYTES = 4;
const FILE_MEGABYTES = 256;
const MOST_CHARACTERS = REPLAY_MEGABYTES * MEGABYTE;
const [LINE_FEED, RETURN, SLASH] = [0x0a, 0x0d, 0x2f];
/** What a line is so far. */
const [BLANK, COMMENT, AFTER_SLASH, REPLAY] = [0, 1, 2, 3];

/** `line` is where it stands in a file of many. */
function resultOf(text: string, json: boolean, line?: number): string {
  try {
    if (text.length > MOST_CHARACTERS)
      throw new Refusal([{ text: `this replay is too large: the limit is ${REPLAY_MEGABYTES} MB` }]);
    const replay = readReplay(text);
    return json ? JSON.stringify(replayResult(replay)) : describeReplay(replay);
  } catch (error) {
    if (error instanceof IllegalReplay) throw new Refusal([{ line, text: error.message }]);
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.problems.map((problem) => ({ ...problem, line: line ?? problem.line })));
  }
}

/** Waits until the text has gone, so that a slow reader gets it all. False if the reader has left, as `head` does. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));
}

/**
 * The lines that are neither blank nor a // comment, with their numbers. It goes by the character, because a file may
 * have 200 million lines. One that passes the limit is given as soon as it does, cut short.
 */
function* replayLines(pieces: Iterable<string>): Generator<[text: string, number: number]> {
  const isSpace = Uint8Array.from({ length: 0x10000 }, (_, code) => Number(/\s/.test(String.fromCharCode(code))));
  let [state, line, number, previous] = [BLANK, "", 1, 0];

  // Apart from the generator, where a loop runs at half the speed.
  function linesIn(piece: string): [string, number][] {
    const lines: [string, number][] = [];
    let [now, count, last, start] = [state, number, previous, 0];
    for (let index = 0; index < piece.length; index++) {
      const code = piece.charCodeAt(index);
      if (code === LINE_FEED || code === RETURN) {
        if (now >= AFTER_SLASH) lines.push([(start === 0 ? line : "") + piece.slice(start, index), count]);
        if (code === RETURN || last !== RETURN) count++;
        now = BLANK;
        start = index + 1;
      } else if (now === AFTER_SLASH) now = code === SLASH ? COMMENT : REPLAY;
      else if (now === BLANK && isSpace[code] === 0) now = code === SLASH ? AFTER_SLASH : REPLAY;
      last = code;
    }
    [state, number, previous] = [now, count, last];
    if (start > 0) line = "";
    if (line.length <= MOST_CHARACTERS) line += piece.slice(start);
    return lines;
  }

  for (const piece of pieces) {
    yield* linesIn(piece);
    if (state === REPLAY && line.length > MOST_CHARACTERS) break;
  }
  if (state >= AFTER_SLASH) yield [line, number];
}

/** A file's text, or enough of it to show that it is too long. */
function readOne(file: string): string {
  let text = "";
  for (const piece of decodeFile(file)) {
    text += piece;
    if (text.length > MOST_CHARACTERS) break;
  }
  return text;
}

async function playList(file: string, json: boolean): Promise<void> {
  let played = 0;
  for (const [line, number] of replayLines(decodeFile(file))) {
    if (/^\s*[{[]\s*$/.test(line))
      throw new BadInput(
        `${file}, line ${number}: a .jsonl file has one whole replay on each line; name a single replay .json`,
      );
    const result = withFileName(file, () => resultOf(line, json, number));
    if (!(await print(json ? result : `${played > 0 ? "\n" : ""}Line ${number}: ${result}`))) return;
    played++;
  }
  if (played === 0) throw new BadInput(`${file}: the file holds no replay`);
}

export async function replay(file: string, { json = false }: { json?: boolean }): Promise<void> {
  letReaderLeave();
  checkReadable(file, FILE_MEGABYTES);
  if (/\.(jsonl|ndjson)$/i.test(file)) return playList(file, json);
  const text = readOne(file);
  if (/^\{.*\}\s*\n\{/.test(text))
    throw new BadInput(`${file}, line 2: a .json file has one replay; name this one .jsonl`);
  await print(withFileName(file, () => resultOf(text, json)));
}
