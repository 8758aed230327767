// The process that `runJob` starts.
import { constants, setPriority } from "node:os";
import { backUp } from "../books/backup.ts";
import { exportTo } from "../books/export.ts";
import { booksFile, openForReading } from "../books/open.ts";
import { checkNotRolledBack } from "../books/rollback.ts";
import { checkIntegrity, describeDiskError, isDamage, type Store } from "../books/store.ts";

export type Job = { readonly data: string } & ({ kind: "backup" } | { kind: "export"; stick: string });

export interface JobResult {
  readonly ok: boolean;
  /** The folder of an export, or what went wrong. */
  readonly text: string;
  /** The books themselves are at fault. */
  readonly damaged?: boolean;
  /** How much more free space the books need, with their backups and room for a restore. */
  readonly lackingBytes?: number;
}

function carryOut(job: Job): JobResult {
  let store: Store | undefined;
  let checked = false;
  try {
    store = openForReading(booksFile(job.data));
    checkIntegrity(store);
    checkNotRolledBack(store, job.data);
    checked = true;
    if (job.kind === "export") return { ok: true, text: exportTo(job.stick, store, Date.now()) };
    return { ok: true, text: "", lackingBytes: backUp(store, job.data, Date.now()) };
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
