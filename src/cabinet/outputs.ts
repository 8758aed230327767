import { TICKS_PER_SECOND } from "../engine/rules.ts";
import { MOST_FAULT_DETAIL } from "../protocol/entries.ts";
import type { Chime } from "./events.ts";
import type { Cabinet } from "./state.ts";

const TOAST_TICKS = 4 * TICKS_PER_SECOND;
const MOST_TOASTS = 2;
/** A fault that keeps happening is written this often, so that it cannot flood the books. */
const FAULT_REPEAT_TICKS = 60 * TICKS_PER_SECOND;
const MOST_RECENT_FAULTS = 100;

export function chime(cabinet: Cabinet, sound: Chime, station: number | null = null): void {
  cabinet.events.push({ type: "chime", chime: sound, station });
}

export function toast(cabinet: Cabinet, text: string): void {
  const others = cabinet.toasts.filter((other) => other.text !== text);
  cabinet.toasts = [...others, { text, until: cabinet.tick + TOAST_TICKS }].slice(-MOST_TOASTS);
}

export function dropOldToasts(cabinet: Cabinet): void {
  if (cabinet.toasts.length > 0 && cabinet.toasts[0]!.until <= cabinet.tick) cabinet.toasts = cabinet.toasts.slice(1);
}

/** Writes a line in the fault log. */
export function fault(cabinet: Cabinet, code: string, cause: unknown): void {
  const { recentFaults, tick } = cabinet;
  const detail = String(cause).slice(0, MOST_FAULT_DETAIL);
  for (const [key, at] of recentFaults) if (tick - at >= FAULT_REPEAT_TICKS) recentFaults.delete(key);
  const key = `${code} ${detail}`;
  if (recentFaults.has(key) || recentFaults.size >= MOST_RECENT_FAULTS) return;
  recentFaults.set(key, tick);
  cabinet.entries.push({ type: "fault", code, detail });
}

/** An id that no other game, score or event night has. */
export function newId(cabinet: Cabinet): string {
  return `${cabinet.run}.${++cabinet.idsMade}`;
}
