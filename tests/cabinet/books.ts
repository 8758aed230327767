import { momentOf } from "../../kiosk/books/calendar.ts";
import { enterBatch } from "../../kiosk/books/ledger.ts";
import { migrate } from "../../kiosk/books/schema.ts";
import { lateCredits, makeNewestPage, snapshotOf } from "../../kiosk/books/snapshot.ts";
import { Store } from "../../kiosk/books/store.ts";
import { createRig, NOON } from "./rig.ts";

/** The host's own ledger, in memory. It refuses entries that it would have had to correct. */
export function createLedger() {
  const store = new Store(":memory:");
  migrate(store);
  let run = "";
  let entered = 0;
  return {
    store,
    /** Gives the books as a page that starts now would find them. */
    welcome(name) {
      [run, entered] = [name, 0];
      store.write(() => makeNewestPage(store, run));
      return snapshotOf(store);
    },
    enter(entries) {
      store.write(() => enterBatch(store, { run, first: entered + 1, entries, moment: momentOf(NOON, 6) }));
      entered += entries.length;
      const overdrawn = store.get("SELECT 1 FROM events WHERE type = 'fault' AND body ->> '$.code' = 'overdrawn'");
      if (overdrawn || lateCredits(store).length > 0) throw new Error("the books and the page disagree");
    },
  };
}

/** The books that the host keeps from these entries, as the next page would be given them. */
export function booksFrom(entries) {
  const ledger = createLedger();
  try {
    ledger.welcome("before");
    ledger.enter(entries);
    return ledger.welcome("after");
  } finally {
    ledger.store.close();
  }
}

/** The cabinet that comes up after a power cut. Its `entries` go on from those before. */
export function afterPowerCut(rig, options = {}) {
  const welcome = { config: rig.cabinet.config, books: booksFrom(rig.entries), ...options.welcome };
  const next = createRig({}, { ...options, run: `${rig.cabinet.run}x`.slice(-40), welcome });
  next.entries.unshift(...rig.entries);
  return next;
}
