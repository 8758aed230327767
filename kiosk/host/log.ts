import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Logger, pino } from "pino";
import { MEGABYTE } from "../files.ts";

/**
 * Lines of JSON in logs/host.log. As that passes `mostBytes` it takes the place of host.previous.log, so the log never
 * holds much more than twice that. A disk that takes no writes loses lines, and stops nothing.
 */
export function openLog(dataFolder: string, mostBytes = 2 * MEGABYTE): Logger {
  const folder = join(dataFolder, "logs");
  const file = join(folder, "host.log");
  function write(line: string): void {
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size;
      if (size === undefined) mkdirSync(folder, { recursive: true });
      else if (size + line.length > mostBytes) renameSync(file, join(folder, "host.previous.log"));
      appendFileSync(file, line);
    } catch {
      // The books tell the operator of such a disk.
    }
  }
  return pino(
    {
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write },
  );
}
