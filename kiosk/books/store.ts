import { createRequire } from "node:module";
import type Sqlite from "better-sqlite3";

const require = createRequire(import.meta.url);

export type Value = string | number | Buffer | null;

/** One connection to a SQLite file, which prepares each statement once. */
export class Store {
  readonly db: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string | Buffer, options?: Sqlite.Options) {
    // Not imported, because it is an optional dependency that may have failed to compile.
    const Database: typeof Sqlite = require("better-sqlite3");
    this.db = new Database(file, options);
  }

  #prepared(sql: string): Sqlite.Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.db.prepare(sql));
    return this.#statements.get(sql)!;
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Adds a row that was read from a table with the same columns, in place of any with the same key. */
  replace(table: string, row: Readonly<Record<string, Value>>): void {
    const values = Object.values(row);
    this.run(`REPLACE INTO ${table} (${Object.keys(row)}) VALUES (${values.map(() => "?")})`, ...values);
  }

  /** All of `work` reaches the disk, or none of it. */
  write<Result>(work: () => Result): Result {
    return this.db.transaction(work).immediate();
  }

  /** All of `work` sees the books as they stood at one moment. */
  read<Result>(work: () => Result): Result {
    return this.db.transaction(work).deferred();
  }

  close(): void {
    this.db.close();
  }
}

/** Why SQLite cannot be loaded on this machine, or null if it can. */
export function whyNoSqlite(): string | null {
  try {
    new Store(":memory:").close();
    return null;
  } catch (error) {
    return (error as Error).message.split("\n")[0]!;
  }
}

/** Closes the store afterwards, whatever happens. */
export function withStore<Result>(store: Store, use: (store: Store) => Result): Result {
  try {
    return use(store);
  } finally {
    store.close();
  }
}

export function codeOf(error: unknown): string {
  return String((error as { code?: string }).code);
}

export function isDiskFull(error: unknown): boolean {
  return /FULL|SHMSIZE|ENOSPC|EDQUOT/.test(codeOf(error));
}

/** A failure of the disk, in an operator's words. */
export function describeDiskError(error: unknown): string {
  if (isDiskFull(error)) return "the disk is full";
  if (/READONLY|CANTOPEN|EROFS|EACCES|EPERM/.test(codeOf(error))) return "the disk or the folder is read-only";
  return (error as Error).message;
}

/** An error that `isDamage` recognises. */
export function damageError(message: string): Error {
  return Object.assign(new Error(message), { code: "SQLITE_CORRUPT" });
}

/** Whether the file itself is at fault, not the disk that it is on. */
export function isDamage(error: unknown): boolean {
  // SQLite checks its own structure, but not the JSON that we keep in it.
  const badJson = error instanceof SyntaxError || (error as Error).message === "malformed JSON";
  return badJson || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** Throws if the file, or one table of it, is damaged. */
export function checkIntegrity(store: Store, table?: string): void {
  const verdict = String(store.db.pragma(`quick_check(${table ?? 1})`, { simple: true }));
  if (verdict !== "ok") throw damageError(verdict.replace(/^\*\*\*.*\n/, "").split("\n")[0]!);
}
