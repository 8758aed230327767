import { openLink } from "../../src/platform/link/open-link.ts";
import type { Entry } from "../../src/protocol/entries.ts";
import type { Request, Welcome } from "../../src/protocol/messages.ts";

const opening = openLink();

export async function welcome(): Promise<Welcome> {
  return (await opening).welcome;
}

export async function send(entries: Entry[], requests: Request[]): Promise<void> {
  (await opening).send(entries, requests);
}

/** The link's ups and downs so far. */
export async function states(): Promise<boolean[]> {
  return (await opening).signals.flatMap((signal) => (signal.type === "link" ? signal.up : []));
}
