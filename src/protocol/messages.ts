import * as z from "zod";
import type { Config } from "../config/schema.ts";
import type { TableKey } from "../games/kind.ts";
import type { BoardStatus } from "./board.ts";
import type { Report, ScoreRow, ScoreTable, Snapshot } from "./books.ts";
import { entrySchema, identifier } from "./entries.ts";
import type { History } from "./history.ts";
import { type MachineNews, machineActionSchema } from "./machine.ts";
import { type OutputsNews, outputRequestSchemas } from "./outputs.ts";
import { MOST_ENTRIES } from "./wire.ts";
import type { CoinSignal, WiredEvent } from "./wired.ts";

const settingChange = z.strictObject({
  path: z
    .array(z.union([z.string().max(80), z.int().min(0).max(1000)]))
    .min(1)
    .max(6),
  /** Absent to take the setting out of the file. */
  value: z.json().optional(),
});

export type SettingChange = z.output<typeof settingChange>;

/** What the cabinet asks of the host. Unlike an entry, a request is not repeated if it is lost. */
const requests = [
  z.strictObject({ type: z.literal("report") }),
  z.strictObject({ type: z.literal("history") }),
  z.strictObject({ type: z.literal("save-settings"), changes: z.array(settingChange).min(1).max(200) }),
  /** The answer to a `config` that `waits`, once all of it has been taken. */
  z.strictObject({ type: z.literal("config-in-force") }),
  z.strictObject({ type: z.literal("export") }),
  z.strictObject({ type: z.literal("quit") }),
  z.strictObject({ type: z.literal("machine"), action: machineActionSchema }),
  ...outputRequestSchemas,
] as const;

export type Request = z.output<(typeof requests)[number]>;

/** Entries of one run, numbered upward from `first`, which starts at 1. They are committed together. */
const entriesMessageSchema = z.strictObject({
  type: z.literal("entries"),
  run: identifier,
  first: z.int().min(1).max(1e12),
  entries: z.array(entrySchema).min(1).max(MOST_ENTRIES),
});

/** Such a message, with its entries not yet looked at. */
export const envelopeSchema = entriesMessageSchema.extend({ entries: z.array(z.unknown()).min(1).max(MOST_ENTRIES) });

export const pageMessageSchema = z.discriminatedUnion("type", [
  /** `run` names one load of the page. `again` is set once it has had a welcome, and has only lost its link. */
  z.strictObject({ type: z.literal("hello"), run: identifier, again: z.boolean().optional() }),
  /** From a page whose welcome was `incomplete`, once the books are back and have all its entries. */
  z.strictObject({ type: z.literal("books-wanted") }),
  entriesMessageSchema,
  z.strictObject({
    type: z.literal("heartbeat"),
    tick: z.int().min(0),
    frameMs: z.number().min(0).max(1e6),
    renderer: z.literal(["webgpu", "canvas"]),
    /** How many frames have reached the screen. The host takes the page for dead when this stops rising. */
    frames: z.int().min(0).optional(),
    /** Nobody is at the cabinet. */
    isIdle: z.boolean().optional(),
    /** The venue is shut, and the screen is dim. */
    isAsleep: z.boolean().optional(),
  }),
  ...requests,
]);

export type PageMessage = z.output<typeof pageMessageSchema>;
export type Heartbeat = Omit<Extract<PageMessage, { type: "heartbeat" }>, "type">;

/** Something wrong on the host's side, in words for the screen. */
export interface Alert {
  /**
   * `config`: the file is broken. `prices`: a sum in it may not mean what was meant. `storage`: entries cannot be
   * written. `restored`: a backup took over. `no-books`: SQLite would not load.
   */
  readonly code: "config" | "prices" | "storage" | "restored" | "no-books";
  readonly text: string;
}

/** What a cabinet starts from. */
export interface Welcome {
  readonly type: "welcome";
  /** Without `venue`, which holds a password. */
  readonly config: Config;
  /** `kiosk` is an installed cabinet, `desktop` a plain `stackade start`, and `none` a page with no host. */
  readonly host: "kiosk" | "desktop" | "none";
  /** False where there are no books to keep, which forces free play. */
  readonly takesMoney: boolean;
  /** From `--seed`: the seed of every game. */
  readonly seed: number | null;
  readonly books: Snapshot;
  readonly alerts: readonly Alert[];
}

/** News for the cabinet, which enters `stepCabinet` as a signal. */
export type HostNews =
  /** From a coin switch that the host reads. */
  | CoinSignal
  /**
   * The settings changed. `refused` says why a `save-settings` was not carried out. A change that did not come from
   * the panel `waits` for a break in play.
   */
  | { type: "config"; config: Config; waits?: true; refused?: string }
  | { type: "alerts"; alerts: readonly Alert[] }
  /** Sent for each table in use after the welcome, and again when it changes or the day does. */
  | { type: "table"; table: ScoreTable }
  | { type: "venue-table"; key: TableKey; rows: readonly ScoreRow[] }
  | { type: "report"; report: Report }
  | { type: "history"; history: History }
  /** The answer to `books-wanted`, which takes the place of the welcome's books. */
  | { type: "books-returned"; books: Snapshot }
  | MachineNews
  | OutputsNews
  | { type: "board"; status: BoardStatus }
  /** `detail` is the folder on the stick, or why it failed. */
  | { type: "exported"; outcome: "saved" | "failed"; detail: string }
  | { type: "exported"; outcome: "no-stick" | "no-books" }
  /**
   * Credits that an earlier page wrote down after this one's welcome: negative if it spent them, and a wallet stops at 0.
   * `id` makes a repeat harmless.
   */
  | { type: "late-credits"; id: string; wallet: number; credits: number }
  /** A newer page has taken over, and this one must stop. With `toBoard`, the cabinet is in the host's own browser. */
  | { type: "superseded"; toBoard?: true };

export type HostMessage =
  | Welcome
  | HostNews
  | WiredEvent
  | { type: "committed"; run: string; through: number }
  /** The answer to each heartbeat, by which the page knows that the host has not hung. */
  | { type: "alive" };
