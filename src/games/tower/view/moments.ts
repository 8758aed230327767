import type { TowerMatch } from "../match.ts";
import type { Hand } from "../rules/hand.ts";

/** How long the phase has lasted. Animation goes by this, so that it stands still in a pause. */
export function ticksIn({ phaseTicks, ticksLeft }: TowerMatch): number {
  return phaseTicks - ticksLeft;
}

/** Whether the last round is over. */
export function isCounting({ phase }: TowerMatch): boolean {
  return phase === "count" || phase === "won" || phase === "over";
}

export function isAiming(hand: Hand | null): hand is Hand {
  return hand !== null && hand.turn !== "hold";
}
