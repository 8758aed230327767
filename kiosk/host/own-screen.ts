import { randomUUID } from "node:crypto";
import { SCREEN_KEY } from "../../src/protocol/wire.ts";
import type { Supervisor } from "../browser/supervisor.ts";

/** Tells the host's own browser from any other window, by a key in its address, which a reload keeps. */
export interface OwnScreen {
  /** The address for that browser. */
  address(url: string): string;
  /** Whether a request, by its query, is from another window while that browser is running. */
  isTakenFrom(query: unknown): boolean;
}

interface SupervisorEvents {
  on(event: "supervisor", listener: (supervisor: Supervisor) => void): unknown;
}

export function createOwnScreen(events: SupervisorEvents): OwnScreen {
  const key = randomUUID();
  let supervisor: Supervisor | undefined;
  events.on("supervisor", (started) => {
    supervisor = started;
  });
  return {
    address: (url) => `${url}/?${SCREEN_KEY}=${key}`,
    isTakenFrom: (query) => supervisor?.isRunning === true && (query as Record<string, unknown>)[SCREEN_KEY] !== key,
  };
}
