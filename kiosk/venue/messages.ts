import { createHash } from "node:crypto";
import * as z from "zod";
import { TOPIC_WORD } from "../../src/config/sections/venue.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { TABLE_LENGTH } from "../../src/protocol/books.ts";
import { identifier, initials } from "../../src/protocol/entries.ts";
import { MEGABYTE } from "../files.ts";

// What cabinets tell each other. Every message is retained state, under stackade/ACCOUNT/ID/. The topic alone says
// who is speaking, because the topic is what the broker's access list guards. Keys that are not known are ignored.

export const MOST_CABINETS = 500;
const MOST_LIST_BYTES = 128 * 1024;
export const MOST_REPLAY_BYTES = MEGABYTE;
export const MOST_REPLAY_TICKS = 2 * 3600 * TICKS_PER_SECOND;
export const MOST_FAULTS = 10;
/** How long a status of `up` lasts on the broker, unless the cabinet says it again. */
export const UP_SECONDS = 60;

/** ACCOUNT/ID */
export type CabinetKey = string;
export const EVERY_CABINET: CabinetKey = "+/+";

/** `status` is the word `up` or `down`. A replay is kept under the hash of its text. */
export type Subject = "status" | "totals" | "scores" | `replays/${string}`;

export function topicOf(cabinet: CabinetKey, subject: Subject | "#"): string {
  return `stackade/${cabinet}/${subject}`;
}

export function readTopic(topic: string): { cabinet: CabinetKey; subject: string } | null {
  const [, account = "", id = "", ...rest] = topic.split("/");
  if (!TOPIC_WORD.test(account) || !TOPIC_WORD.test(id)) return null;
  return { cabinet: `${account}/${id}`, subject: rest.join("/") };
}

export function hashOf(text: string | Buffer): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

const name = z.string().max(60);
const day = z.iso.date();
const takings = z.object({ coins: z.int(), cash: z.int(), plays: z.int() });

const claimSchema = z.object({
  initials,
  /** The rest of a team. They have a key of their own, since an earlier release refuses longer `initials`. */
  partners: z.array(initials).max(3).optional(),
  merit: z.int(),
  value: z.int(),
  day,
  replay: z.string().regex(/^[\da-f]{32}$/),
  seat: z.int().min(0).max(3),
});

export const scoresSchema = z.object({
  format: z.literal(1),
  name,
  tables: z.array(z.object({ key: identifier, scores: z.array(claimSchema).max(TABLE_LENGTH) })).max(32),
});

export const totalsSchema = z.object({
  format: z.literal(1),
  name,
  currency: z.string().max(20),
  decimals: z.int().min(0).max(8),
  /** The day that `today` is of, and the hour at which the next one starts. */
  day,
  dayStartsAt: z.int().min(0).max(23),
  today: takings,
  lifetime: takings,
  /** Set while the cabinet cannot read its books. The takings are then all 0, and mean nothing. */
  booksUnreadable: z.literal(true).optional(),
  openFaults: z.int().min(0),
  /** The most pressing of them. */
  faults: z.array(z.object({ code: identifier, detail: z.string().max(1000) })).max(MOST_FAULTS),
});

/** A score that is not to be believed until its replay has been played. */
export type Claim = z.output<typeof claimSchema>;
export type ScoresMessage = z.output<typeof scoresSchema>;
export type TotalsMessage = z.output<typeof totalsSchema>;

/** Reads a message, or gives a sentence that says why it is refused. */
export function readMessage<Message>(schema: z.ZodType<Message>, payload: Buffer): Message | string {
  if (payload.length > MOST_LIST_BYTES) return `it is over ${MOST_LIST_BYTES} bytes`;
  try {
    const { data, error } = schema.safeParse(JSON.parse(payload.toString()));
    return error === undefined ? data : `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`;
  } catch {
    return "it is not JSON";
  }
}
