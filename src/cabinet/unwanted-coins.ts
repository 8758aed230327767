import type { Machine } from "./machine.ts";

/** Why players' coins are refused though they could be counted. The service menu takes them all the same. */
export function whyCoinsAreUnwanted({ tournaments, hours, till, config }: Machine): "shut" | "free-play" | null {
  const tournament = tournaments.current;
  // Its fee is due even on free play.
  if (tournament?.state === "entry" && tournament.price > 0 && !hours.isAsleep) return null;
  if (hours.isShut) return "shut";
  return till.isFreePlay && config.outputs.refuseOnFreePlay ? "free-play" : null;
}
