// The process that `runJob` starts.
import { constants, setPriority } from "node:os";
import { backUp } from "../books/backups.ts";
import { exportTo } from "../books/export.ts";
import { booksFile, openForReading } from "../books/open.ts";
import { checkIntegrity, describeDiskError, isDamage, type Store } from "../books/store.ts";

export type Job = { readonly data: string } & ({ kind: "backup" } | { kind: "export"; stick: string });

export interface JobResult {
  readonly ok: boolean;
  /** The folder of an export, or what went wrong. */
  readonly text: string;
  /** The books themselves are at fault. */
  readonly damaged?: boolean;
}

function carryOut(job: Job): JobResult {
  let store: Store | undefined;
  let checked = false;
  try {
    store = openForReading(booksFile(job.data));
    checkIntegrity(store);
    checked = true;
    if (job.kind === "export") return { ok: true, text: exportTo(job.stick, store, Date.now()) };
    backUp(store, job.data, Date.now());
    return { ok: true, text: "" };
  } catch (error) {
    return { ok: false, text: describeDiskError(error), damaged: !checked && isDamage(error) };
  } finally {
    store?.close();
  }
}

try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // It is only a courtesy to the game.
}
process.send?.(carryOut(JSON.parse(process.argv[2]!)), () => process.exit());
