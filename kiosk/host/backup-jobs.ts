import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { HOUR_MS } from "../../src/config/time-units.ts";
import { listBackups } from "../books/backup-list.ts";
import { reserveFile } from "../books/disk-space.ts";
import { lastEventId } from "../books/ledger.ts";
import { MEGABYTE } from "../files.ts";
import type { Job, JobResult } from "./backup-process.ts";
import type { Part } from "./host.ts";

const FIRST_CHECK_MS = 3000;
const CHECK_MS = 60_000;
/** A stick that is pulled out can leave a write hanging. */
const JOB_TIMEOUT_MS = 30 * 60_000;

/** Does long work on the books in a process of its own, so that no commit waits for it. It ends with the host. */
export function runJob(job: Job): Promise<JobResult> {
  return new Promise((resolve) => {
    const child = fork(new URL("./backup-process.js", import.meta.url), [JSON.stringify(job)], {
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const kill = (): void => void child.kill("SIGKILL");
    const timer = setTimeout(kill, JOB_TIMEOUT_MS).unref();
    const finish = (result: JobResult): void => {
      clearTimeout(timer);
      process.off("exit", kill);
      resolve(result);
    };
    process.once("exit", kill);
    child.on("message", finish);
    child.on("error", (error) => finish({ ok: false, text: error.message }));
    child.on("close", () => finish({ ok: false, text: "it was stopped before it had finished" }));
    child.unref();
    child.channel?.unref();
  });
}

/** Backs the books up each hour in which they change, and checks them whole as it does. */
export const scheduleBackups: Part = ({ books, options, log, fault }) => {
  if (books === null) return;
  let triedAt: number | null = null;
  let savedThrough = 0;

  const backUpIfDue = async (): Promise<void> => {
    if (books.alerts.some(({ code }) => code === "storage")) return;
    triedAt ??= listBackups(options.data)[0]?.at ?? -Infinity;
    const through = books.read(lastEventId);
    // Either way, so that a clock which has been put back does not hold backups up.
    if (Math.abs(Date.now() - triedAt) < HOUR_MS || through === savedThrough) return;
    triedAt = Date.now();
    const result = await runJob({ kind: "backup", data: options.data });
    if (result.ok) {
      savedThrough = through;
      log.info("Backed up the books");
      const megabytes = Math.ceil((result.lackingBytes ?? 0) / MEGABYTE);
      if (megabytes > 0) fault("disk-low", `The disk is nearly full. The books need ${megabytes} MB more to be safe.`);
    } else {
      fault("backup", `The backup failed: ${result.text}.`);
      if (result.damaged) books.replaceDamaged();
    }
  };

  // A restore has used up the room that was kept for it, and only a backup keeps that room again.
  books.on("opened", () => {
    if (!existsSync(reserveFile(options.data))) [triedAt, savedThrough] = [-Infinity, 0];
  });

  const look = (): void => void backUpIfDue().catch((error) => log.error(error));
  const timers = [setTimeout(look, FIRST_CHECK_MS), setInterval(look, CHECK_MS)];
  return () => timers.forEach(clearTimeout);
};
