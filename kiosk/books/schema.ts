import { BadInput } from "../bad-input.ts";
import type { Store } from "./store.ts";

/**
 * Step N takes the books from version N to N + 1. A released step never changes: add one.
 * `events` is the record; the other tables are kept up in the same transaction, so that nothing has to read it all.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL, -- milliseconds since 1970
    run TEXT NOT NULL,
    number INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL, -- JSON
    coin_id TEXT
  ) STRICT;
  CREATE UNIQUE INDEX events_by_coin ON events (coin_id) WHERE coin_id IS NOT NULL;
  CREATE INDEX faults ON events (id) WHERE type = 'fault';

  CREATE TABLE runs (
    run TEXT PRIMARY KEY,
    through INTEGER NOT NULL DEFAULT 0, -- the number of its last committed entry
    welcomed INTEGER NOT NULL DEFAULT 0
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE marks (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE wallets (
    wallet INTEGER PRIMARY KEY,
    credits INTEGER NOT NULL DEFAULT 0,
    change INTEGER NOT NULL DEFAULT 0,
    towards_bonus INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  INSERT INTO wallets (wallet) VALUES (0), (1), (2), (3);

  CREATE TABLE late_credits (id TEXT PRIMARY KEY, wallet INTEGER NOT NULL, credits INTEGER NOT NULL) STRICT;

  CREATE TABLE tallies (
    span TEXT NOT NULL, -- lifetime or period
    heading TEXT NOT NULL, -- all, day, weekday, hour, slot or mode
    item TEXT NOT NULL,
    coins INTEGER NOT NULL,
    cash INTEGER NOT NULL,
    plays INTEGER NOT NULL,
    free_plays INTEGER NOT NULL,
    bought INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
    service INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    refunded INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    PRIMARY KEY (span, heading, item)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE collections (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    coins INTEGER NOT NULL,
    cash INTEGER NOT NULL,
    plays INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE open_games (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE,
    run TEXT NOT NULL, -- the page that is playing it
    opened TEXT NOT NULL, -- JSON
    resumed_at INTEGER
  ) STRICT;
  CREATE TABLE game_inputs (id INTEGER PRIMARY KEY, game TEXT NOT NULL, seats TEXT NOT NULL) STRICT;

  CREATE TABLE switches (
    station INTEGER NOT NULL,
    button TEXT NOT NULL,
    idle_games INTEGER NOT NULL,
    PRIMARY KEY (station, button)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE scores (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    table_key TEXT NOT NULL,
    event TEXT NOT NULL, -- empty outside an event night
    day TEXT NOT NULL,
    mode TEXT NOT NULL,
    merit INTEGER NOT NULL,
    value INTEGER NOT NULL,
    initials TEXT NOT NULL DEFAULT '',
    seat INTEGER NOT NULL,
    proven INTEGER NOT NULL DEFAULT 0,
    replay BLOB NOT NULL -- gzipped JSON
  ) STRICT;
  CREATE INDEX scores_ranked ON scores (table_key, event, proven, merit DESC, serial, day);
  CREATE INDEX scores_unproven ON scores (serial) WHERE proven = 0;
  `,
];

/** 0 for a file with nothing in it. Throws `BadInput` if a later release wrote it. */
export function versionOf(store: Store, migrations: readonly string[] = MIGRATIONS): number {
  const version = Number(store.db.pragma("user_version", { simple: true }));
  if (version <= migrations.length) return version;
  throw new BadInput(
    `${store.db.name} is version ${version} of the books, and this Stackade reads up to version ${migrations.length}. ` +
      "Update Stackade, or put back the backup that was made before the migration.",
  );
}

/** Brings the books up to date, in one transaction. */
export function migrate(store: Store, migrations: readonly string[] = MIGRATIONS): void {
  store.write(() => {
    for (const step of migrations.slice(versionOf(store, migrations))) store.db.exec(step);
    // Written even when it is unchanged, which shows at once whether the disk takes writes.
    store.db.pragma(`user_version = ${migrations.length}`);
  });
}
