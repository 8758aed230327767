import type { Books } from "../books/books.ts";
import { RESTORED_FAULT } from "../books/restore.ts";
import type { Store } from "../books/store.ts";
import { lifetimeCoins } from "../books/tallies.ts";

/** The event that marks the last restore. Its `run` is no other's. */
function lastRestore(store: Store): { id: number; run: string } | undefined {
  const sql = "SELECT id, run FROM events WHERE type = 'fault' AND body ->> 'code' = ? ORDER BY id DESC LIMIT 1";
  return store.get(sql, RESTORED_FAULT);
}

function coinsAfter(store: Store, event: number): number {
  const sql = "SELECT count(*) AS coins FROM events WHERE id > ? AND type = 'coin'";
  return store.get<{ coins: number }>(sql, event)!.coins;
}

/**
 * Calls `hear` with the books' lifetime coins whenever they may have changed, while `isWanted`. Gives a way to have it
 * called now.
 */
export function watchBookedCoins(books: Books, isWanted: () => boolean, hear: (coins: number) => void): () => void {
  /** Undefined until it has been looked up, and null if the books have never been restored. */
  let knownRestore: string | null | undefined;
  let isNewlyOpened = false;

  function tell(): void {
    if (!isWanted()) knownRestore = undefined;
    if (!isWanted() || !books.isReadable) return;
    const counts = books.read((store) => {
      const coins = lifetimeCoins(store);
      if (knownRestore !== undefined && !isNewlyOpened) return [coins];
      const restore = lastRestore(store);
      const isNew = restore !== undefined && knownRestore !== undefined && restore.run !== knownRestore;
      [knownRestore, isNewlyOpened] = [restore?.run ?? null, false];
      // Coins that waited for a restore come with it, and must not be set against those that it lost.
      return isNew ? [coins - coinsAfter(store, restore.id), coins] : [coins];
    });
    // The read may be what found them damaged.
    if (books.isReadable) counts.forEach(hear);
  }

  // Not at once, since `opened` follows the first `committed` of restored books.
  books.on("committed", (entries) => entries.some(({ type }) => type === "coin") && queueMicrotask(tell));
  books.on("opened", () => {
    isNewlyOpened = true;
    queueMicrotask(tell);
  });
  return tell;
}
