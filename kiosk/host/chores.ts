import { fork } from "node:child_process";
import { listBackups } from "../books/backups.ts";
import { HOUR } from "../books/calendar.ts";
import { lastEventId } from "../books/ledger.ts";
import type { Chore, Outcome } from "./chore-process.ts";
import type { Part } from "./host.ts";

const FIRST_LOOK_MS = 3000;
const LOOK_MS = 60_000;
/** A stick that is pulled out can leave a write hanging. */
const LONGEST_CHORE_MS = 30 * 60_000;

/** Does long work on the books in a process of its own, so that no commit waits for it. It ends with the host. */
export function runChore(chore: Chore): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = fork(new URL("./chore-process.js", import.meta.url), [JSON.stringify(chore)], {
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const kill = (): void => void child.kill("SIGKILL");
    const timer = setTimeout(kill, LONGEST_CHORE_MS).unref();
    const finish = (outcome: Outcome): void => {
      clearTimeout(timer);
      process.off("exit", kill);
      resolve(outcome);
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
export const keepBackups: Part = ({ books, options, log, fault }) => {
  if (books === null) return;
  let triedAt: number | null = null;
  let savedThrough = 0;

  const backUpIfDue = async (): Promise<void> => {
    if (books.alerts.some(({ code }) => code === "storage")) return;
    triedAt ??= listBackups(options.data)[0]?.at ?? -Infinity;
    const through = books.read(lastEventId);
    // Either way, so that a clock which has been put back does not hold backups up.
    if (Math.abs(Date.now() - triedAt) < HOUR || through === savedThrough) return;
    triedAt = Date.now();
    const outcome = await runChore({ job: "backup", data: options.data });
    if (outcome.ok) {
      savedThrough = through;
      log.info("Backed up the books");
    } else {
      fault("backup", `The backup failed: ${outcome.text}.`);
      if (outcome.damaged) books.replaceDamaged();
    }
  };

  const look = (): void => void backUpIfDue().catch((error) => log.error(error));
  const timers = [setTimeout(look, FIRST_LOOK_MS), setInterval(look, LOOK_MS)];
  return () => timers.forEach(clearTimeout);
};
