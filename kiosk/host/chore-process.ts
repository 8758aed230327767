// The process that `runChore` starts.
import { constants, setPriority } from "node:os";
import { backUp } from "../books/backups.ts";
import { exportTo } from "../books/export.ts";
import { booksFile, openForReading } from "../books/file.ts";
import { causeOf, checkWhole, isDamage, type Store } from "../books/store.ts";

export type Chore = { readonly data: string } & ({ job: "backup" } | { job: "export"; stick: string });

export interface Outcome {
  readonly ok: boolean;
  /** The folder of an export, or what went wrong. */
  readonly text: string;
  /** The books themselves are at fault. */
  readonly damaged?: boolean;
}

function carryOut(chore: Chore): Outcome {
  let store: Store | undefined;
  let checked = false;
  try {
    store = openForReading(booksFile(chore.data));
    checkWhole(store);
    checked = true;
    if (chore.job === "export") return { ok: true, text: exportTo(chore.stick, store, Date.now()) };
    backUp(store, chore.data, Date.now());
    return { ok: true, text: "" };
  } catch (error) {
    return { ok: false, text: causeOf(error), damaged: !checked && isDamage(error) };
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
