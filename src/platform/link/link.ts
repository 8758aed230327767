import { HOST_META, LINK_PATH } from "../../protocol/wire.ts";
import { openHostedLink } from "./hosted.ts";
import { openLocalLink } from "./local.ts";
import type { Shelf } from "./shelf.ts";
import type { Link } from "./types.ts";

export type { Link };

/** A browser that has storage turned off throws at the mere mention of it. */
function browserShelf(): Shelf | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Starts with the time, so that what several pages leave behind is sent in the order that it happened. */
function nameRun(): string {
  const chance = Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36));
  return `${Date.now().toString(36)}-${chance.join("")}`;
}

/** Links the page to the host that served it, or to browser storage if none did. */
export async function openLink(): Promise<Link> {
  const [run, shelf] = [nameRun(), browserShelf()];
  const books = document.querySelector(`meta[name="${HOST_META}"]`)?.getAttribute("content");
  if (!books) return openLocalLink(run, shelf);
  return openHostedLink({ run, books, shelf, connect: () => new WebSocket(`ws://${location.host}${LINK_PATH}`) });
}
