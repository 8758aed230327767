// Years of a busy cabinet's trade, entered through the real ledger.

import { momentOf } from "../../kiosk/books/calendar.ts";
import { enterBatch, lastEventId } from "../../kiosk/books/ledger.ts";
import { openForWriting } from "../../kiosk/books/open.ts";
import { makeNewestPage } from "../../kiosk/books/snapshot.ts";
import { withStore } from "../../kiosk/books/store.ts";
import { DAY_MS } from "../../src/config/time-units.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { closed, coin, opened, score } from "../books/entries.ts";

/** In events. */
export const TEN_YEARS = 2_000_000;
export const DAYS = 3650;
const BEGAN = Date.now() - DAYS * DAY_MS;
/** About what a table keeps. */
const KEPT_SCORES = 1100;
const BUTTONS = ["", "left", "", "right", "", "cw", "", "hard", "soft", "hold"];

/** When an event happened. */
export function timeOf(event: number): number {
  return Math.round(BEGAN + (event / TEN_YEARS) * DAYS * DAY_MS);
}

/** As long as the replay of three minutes' play. */
function replayOf(game: number): object {
  const random = createRandom(game);
  const inputs = Array.from({ length: 1000 }, () => [1 + nextBelow(random, 20), BUTTONS[nextBelow(random, 10)]]);
  return { ...score("").replay, players: [{ inputs }] };
}

/** Two coins and a score a game, and a fault and a collection now and then. */
function entriesOfGame(game: number, hasReplay: boolean): object[] {
  const id = `game:${game}`;
  return [
    ...[coin({ bought: 0, change: 25 }), coin(), opened(id), closed(id, { pressed: [{ station: 0, buttons: 127 }] })],
    score(id, { merit: (game * 7919) % 100_003, replay: hasReplay ? replayOf(game) : {} }),
    ...(game % 200 === 0 ? [{ type: "fault", code: "coin-noise", detail: "Too short for a coin." }] : []),
    ...(game % 1000 === 0 ? [{ type: "collection" }] : []),
  ];
}

/** Trades on until the books hold so many events. */
export function trade(folder: string, events: number): void {
  withStore(openForWriting(folder), (store) => {
    let game = store.get("SELECT plays FROM tallies WHERE span = 'lifetime' AND heading = 'all'")?.plays ?? 0;
    for (let entered = lastEventId(store); entered < events; ) {
      store.write(() => {
        for (const end = Math.min(events, entered + 20_000); entered < end; ) {
          const moment = momentOf(timeOf(entered), 6);
          // Only the replays that will be kept are worth making.
          const entries = entriesOfGame(++game, events - entered < 6 * KEPT_SCORES);
          makeNewestPage(store, `run-${moment.day}`);
          entered += enterBatch(store, { run: `run-${moment.day}`, first: entered + 1, entries, moment }).length;
        }
        // As a host would have left them: judged, and thinned.
        store.run("UPDATE scores SET proven = 1 WHERE proven = 0");
        store.run(`DELETE FROM scores WHERE serial <= (SELECT max(serial) - ${KEPT_SCORES} FROM scores)`);
      });
    }
  });
}
