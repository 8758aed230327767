import { Cue } from "./cues.ts";
import type { Ending, Game } from "./state.ts";

/** Ends the game, unless it has ended already. */
export function end(game: Game, ending: Ending): void {
  if (game.over !== null) return;
  game.over = ending;
  game.inPlay = false;
  game.cues |= Cue.over;
}
