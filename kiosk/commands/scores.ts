import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { listingOf, MODE_IDS } from "../../src/games/index.ts";
import { replayFileName } from "../../src/protocol/board.ts";
import { ENGLISH } from "../../src/ui/phrases/index.ts";
import { BadInput } from "../bad-input.ts";
import { type ScoreReport, scoreReportAsText, scoreReportOf, scoresIn } from "../books/score-report.ts";
import { claimOf } from "../books/scores.ts";
import type { Store } from "../books/store.ts";
import { fileError, writeAtomically } from "../files.ts";
import { letReaderLeave, printable } from "../terminal.ts";
import { readBooks } from "./read-books.ts";

interface Options {
  readonly data: string;
  readonly json?: boolean;
  readonly mode?: string;
  readonly event?: string;
  readonly replay?: string;
  readonly export?: string;
}

function ofEvent({ eventNights, tournaments }: ScoreReport, event: string): ScoreReport {
  const isIt = ({ id, day }: { id: string; day: string }): boolean => id === event || day === event;
  const all = [...eventNights, ...tournaments];
  if (all.some(isIt))
    return { tables: [], eventNights: eventNights.filter(isIt), tournaments: tournaments.filter(isIt) };
  const days = [...new Set(all.map(({ day }) => day))].sort().reverse().slice(0, 10);
  const hint = days.length === 0 ? "The books hold none." : `The latest were on ${days.join(", ")}.`;
  throw new BadInput(`--event: no event night or tournament has the day or id "${printable(event)}". ${hint}`);
}

function ofMode({ tables, eventNights, tournaments }: ScoreReport, asked: string): ScoreReport {
  const isAsked = (name: string): boolean => name.toLowerCase() === asked.toLowerCase();
  const mode = MODE_IDS.find((id) => isAsked(id) || isAsked(listingOf(id, ENGLISH).name));
  if (mode === undefined) throw new BadInput(`--mode: "${printable(asked)}" is not one of ${MODE_IDS.join(", ")}.`);
  const isIt = (each: { mode: string }): boolean => each.mode === mode;
  const nights = eventNights.map((night) => ({ ...night, tables: night.tables.filter(isIt) }));
  return {
    tables: tables.filter(isIt),
    eventNights: nights.filter((night) => night.tables.length > 0),
    tournaments: tournaments.filter(isIt),
  };
}

function reportOf(store: Store, { mode, event }: Options): ScoreReport {
  const whole = scoreReportOf(store, Date.now());
  const report = event === undefined ? whole : ofEvent(whole, event);
  return mode === undefined ? report : ofMode(report, mode);
}

function replayText(store: Store, id: string): string {
  const claim = claimOf(store, id);
  if (claim !== null) return JSON.stringify(claim.replay);
  const isThere = store.get("SELECT 1 FROM scores WHERE id = ?", id) !== undefined;
  if (isThere) throw new BadInput(`The replay of the score ${id} is damaged.`);
  throw new BadInput(
    `--replay: no score has the id "${printable(id)}". The last column of stackade scores gives them.`,
  );
}

/** Gives the files. Each is named for its score, so a second export adds to the first. A damaged replay stops no other. */
function exportReplays(store: Store, report: ScoreReport, folder: string): string[] {
  try {
    mkdirSync(folder, { recursive: true });
    return scoresIn(report).flatMap((score) => {
      const replay = claimOf(store, score.id)?.replay;
      if (replay === undefined) {
        console.error(`The replay of the score ${score.id} is damaged, and has been left out.`);
        return [];
      }
      const file = join(
        folder,
        replayFileName(score.mode, score).replace(/json$/, `${score.id.replaceAll(":", "_")}.json`),
      );
      writeAtomically(file, Buffer.from(`${JSON.stringify(replay)}\n`), 0o644);
      return file;
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall === undefined
      ? error
      : fileError(`--export: ${folder}`, "written", error);
  }
}

function answer(store: Store, options: Options): string {
  if (options.replay !== undefined) return replayText(store, options.replay);
  const report = reportOf(store, options);
  if (options.export === undefined) {
    if (options.json) return JSON.stringify(report, null, 2);
    const isEmpty = [report.tables, report.eventNights, report.tournaments].every(({ length }) => length === 0);
    return isEmpty && options.mode !== undefined ? "There are no scores of that mode." : scoreReportAsText(report);
  }
  const files = exportReplays(store, report, options.export);
  return options.json ? JSON.stringify({ files }, null, 2) : files.join("\n") || "There are no scores to export.";
}

export function scores(options: Options): void {
  const text = readBooks(options.data, (store) => store.read(() => answer(store, options)));
  letReaderLeave();
  console.log(text);
}
