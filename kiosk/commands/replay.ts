import { Refusal } from "../../src/config/problems.ts";
import { playFalling } from "../../src/games/common/replay.ts";
import { summarise } from "../../src/games/summary.ts";
import { playTower } from "../../src/games/tower/replay.ts";
import { IllegalTurn } from "../../src/games/tower/rules/game.ts";
import { BadInput } from "../bad-input.ts";
import { withFileName } from "../config-file.ts";
import { MEGABYTE, readSmallFile } from "../files.ts";
import { readReplay } from "../read-replay.ts";
import { letReaderLeave } from "../terminal.ts";
import { decodeText } from "../text-encoding.ts";

/** About ten hours of brisk play. */
const REPLAY_MEGABYTES = 4;
const FILE_MEGABYTES = 256;

/** `line` is where it stands in a file of many. */
function resultOf(text: string, json: boolean, line?: number): string {
  try {
    if (text.length > REPLAY_MEGABYTES * MEGABYTE)
      throw new Refusal([{ text: `this replay is too large: the limit is ${REPLAY_MEGABYTES} MB` }]);
    const replay = readReplay(text);
    if (!json) return summarise(replay);
    return JSON.stringify(replay.mode === "tower" ? playTower(replay) : playFalling(replay));
  } catch (error) {
    if (error instanceof IllegalTurn) throw new Refusal([{ line, text: error.message }]);
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.problems.map((problem) => ({ ...problem, line: line ?? problem.line })));
  }
}

/** Waits until the text has gone, so that a slow reader gets it all. False if the reader has left, as `head` does. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));
}

async function playList(file: string, text: string, json: boolean): Promise<void> {
  let played = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(\/\/|$)/.test(line)) continue;
    if (/^\s*[{[]\s*$/.test(line))
      throw new BadInput(
        `${file}, line ${index + 1}: a .jsonl file has one whole replay on each line; name a single replay .json`,
      );
    const result = withFileName(file, () => resultOf(line, json, index + 1));
    if (!(await print(json ? result : `${played > 0 ? "\n" : ""}Line ${index + 1}: ${result}`))) return;
    played++;
  }
  if (played === 0) throw new BadInput(`${file}: the file holds no replay`);
}

export async function replay(file: string, { json = false }: { json?: boolean }): Promise<void> {
  letReaderLeave();
  const isList = /\.(jsonl|ndjson)$/i.test(file);
  const { text } = decodeText(readSmallFile(file, FILE_MEGABYTES));
  if (isList) await playList(file, text, json);
  else if (/^\{.*\}\s*\n\{/.test(text))
    throw new BadInput(`${file}, line 2: a .json file has one replay; name this one .jsonl`);
  else await print(withFileName(file, () => resultOf(text, json)));
}
