import type * as z from "zod";
import { type Entry, entrySchema, MOST_FAULT_DETAIL } from "../../src/protocol/entries.ts";
import { envelopeSchema, type PageMessage, pageMessageSchema } from "../../src/protocol/messages.ts";

/** Stops at the first thing wrong: a large message could hold millions. */
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

function describe({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join(".") || "the top level"}: ${issue?.message}`;
}

/** A page repeats an entry until it is committed. So a bad one becomes a fault, or the coins behind it would wait for ever. */
function entryOrFault(value: unknown): Entry {
  const { data, error } = entrySchema.safeParse(value, FIRST_ISSUE);
  if (error === undefined) return data;
  const detail = `${describe(error)} in ${JSON.stringify(value)}`.slice(0, MOST_FAULT_DETAIL);
  return { type: "fault", code: "bad-entry", detail };
}

/** Reads a message from the page, or gives a sentence that says why it is refused. */
export function readMessage(text: string): PageMessage | string {
  try {
    const value = JSON.parse(text);
    if (value?.type !== "entries") {
      const { data, error } = pageMessageSchema.safeParse(value, FIRST_ISSUE);
      return error === undefined ? data : describe(error);
    }
    const { data, error } = envelopeSchema.safeParse(value, FIRST_ISSUE);
    return error === undefined ? { ...data, entries: data.entries.map(entryOrFault) } : describe(error);
  } catch (error) {
    if (error instanceof SyntaxError) return "it is not JSON";
    if (error instanceof RangeError) return "it is nested too deeply";
    throw error;
  }
}
