import { FULL_SCALE, isClosed, type Levels } from "./switches.ts";
import type { Wire } from "./wiring.ts";

/** How long a microswitch may bounce after it moves. */
export const BOUNCE_MS = 10;
/** A hat's axis is always this near to -1, 0 or 1. */
const HAT_SLACK = 0.1;

/** A switch of the panel, debounced with no lag: an edge counts at once, and what follows it waits out the bounce. */
export interface Contact {
  wire: Wire;
  closed: boolean;
  level: boolean;
  levelSince: number;
  /** When the edge that last counted was first seen. */
  movedAt: number;
  /** A guessed hat counts once it has been seen centred, and never after it has shown itself analogue. */
  trust: "not-yet" | "yes" | "never";
}

export function createContact(wire: Wire): Contact {
  const trust = wire.guessed ? "not-yet" : "yes";
  return { wire, closed: false, level: false, levelSince: 0, movedAt: -Infinity, trust };
}

function weighGuess(contact: Contact, { axes }: Levels): void {
  const it = contact.wire.switch;
  const size = Math.abs(axes[it.index] ?? 0);
  if (it.kind === "axis" && size > HAT_SLACK && size < 1 - HAT_SLACK) contact.trust = "never";
  else if (contact.trust === "not-yet" && (size <= HAT_SLACK || size > FULL_SCALE)) contact.trust = "yes";
}

/** Returns whether this is the moment that it closed. */
export function readContact(contact: Contact, levels: Levels, now: number): boolean {
  if (contact.wire.guessed) weighGuess(contact, levels);
  const level = contact.trust === "yes" && isClosed(contact.wire.switch, levels, contact.level);
  if (level !== contact.level) contact.levelSince = now;
  contact.level = level;
  // Either way, since a device's own clock wraps round.
  if (level === contact.closed || Math.abs(now - contact.movedAt) < BOUNCE_MS) return false;
  contact.closed = level;
  contact.movedAt = contact.levelSince;
  return level;
}
