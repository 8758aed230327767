import { BOARD_PATH } from "../../protocol/board.ts";
import { HOST_META, LINK_PATH } from "../../protocol/wire.ts";
import { openHostedLink } from "./hosted.ts";
import type { Link } from "./link.ts";
import { openLocalLink } from "./local.ts";
import type { BrowserStorage } from "./storage.ts";

/** A browser that has storage turned off throws at the mere mention of it. */
function browserStorage(): BrowserStorage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Starts with the time, so that what several pages leave behind is sent in the order that it happened. */
function newRunId(): string {
  const chance = Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36));
  return `${Date.now().toString(36)}-${chance.join("")}`;
}

/** Links the page to the host that served it, or to browser storage if none did. */
export async function openLink(): Promise<Link> {
  const [run, storage] = [newRunId(), browserStorage()];
  const books = document.querySelector(`meta[name="${HOST_META}"]`)?.getAttribute("content");
  if (!books) return openLocalLink(run, storage);
  const connect = (): WebSocket => new WebSocket(`ws://${location.host}${LINK_PATH}${location.search}`);
  return openHostedLink({ run, books, storage, connect, goToBoard: () => location.replace(BOARD_PATH) });
}
