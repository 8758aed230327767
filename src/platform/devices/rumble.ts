import type { CabinetEvent } from "../../cabinet/events.ts";
import { Cue } from "../../engine/cues.ts";
import type { Inputs } from "./inputs.ts";

/** Shakes a player's pad for what happened in their game on this tick. */
export function rumbleFor(events: readonly CabinetEvent[], { rumble }: Inputs): void {
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!;
    if (event.type !== "match" || event.station === null) continue;
    const game = event.match.gameAt(event.seat);
    if (game === null) continue;
    const lines = event.cues & Cue.lock ? game.lastLock!.lines : 0;
    if (event.cues & (Cue.over | Cue.garbageRise)) rumble(event.station, 1, 250);
    else if (lines > 0) rumble(event.station, Math.min(1, lines / 4), 140);
    else if (event.cues & Cue.hardDrop) rumble(event.station, 0.25, 50);
  }
}
