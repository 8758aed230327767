import { momentOf } from "../../kiosk/books/calendar.ts";
import { enterBatch } from "../../kiosk/books/ledger.ts";
import { migrate } from "../../kiosk/books/schema.ts";
import { lateCredits, makeNewestPage, snapshotOf } from "../../kiosk/books/snapshot.ts";
import { Store } from "../../kiosk/books/store.ts";
import { createRig, NOON } from "./rig.ts";

/** The host's own ledger, in memory. */
export function createLedger() {
  const store = new Store(":memory:");
  migrate(store);
  const entered = new Map();
  let newest = "";
  /** Enters any page's entries, and gives the late credits that the newest page must be told of. */
  function enterAs(run, entries) {
    const before = entered.get(run) ?? 0;
    store.write(() => enterBatch(store, { run, first: before + 1, entries, moment: momentOf(NOON, 6) }));
    entered.set(run, before + entries.length);
    return lateCredits(store);
  }
  return {
    store,
    enterAs,
    /** Gives the books as a page that starts now would find them. */
    welcome(run) {
      newest = run;
      store.write(() => makeNewestPage(store, run));
      return snapshotOf(store);
    },
    /** Enters the newest page's entries, and throws if the books had to correct any. */
    enter(entries) {
      const late = enterAs(newest, entries);
      const overdrawn = store.get("SELECT 1 FROM events WHERE type = 'fault' AND body ->> '$.code' = 'overdrawn'");
      if (overdrawn || late.length > 0) throw new Error("the books and the page disagree");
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
