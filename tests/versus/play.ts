import { cpuSetup } from "../../src/config/house-rules.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createCpuPlayers } from "../../src/games/cpu-players.ts";
import { VersusMatch } from "../../src/games/versus/match.ts";
import type { VersusSetup } from "../../src/games/versus/schemas.ts";

/** A match's setup by each seat's CPU strength, with 0 for a person. */
export function setupOf(strengths: readonly number[], bestOf = 1, seed = 7): VersusSetup {
  return cpuSetup(makeConfig({ modes: { versus: { bestOf } } }), "versus", seed, strengths) as VersusSetup;
}

/**
 * Plays a match to its end. `hands` are who really plays each seat: a CPU's strength, thinking cheaply, or 0 for one
 * who waits `patience` ticks into each round and then drops everything in the middle.
 */
export function playOut(setup: VersusSetup, hands: readonly number[], patience = 0): VersusMatch {
  const match = new VersusMatch(setup);
  const players = createCpuPlayers(() => {});
  const seats = hands.map((strength, seat) => ({ match, seat, strength: strength || 1 }));
  const cpus = seats.filter((_, seat) => hands[seat]! > 0);
  while (match.result() === null) {
    const buttons = hands.map((): number => (match.round.tick > patience ? (match.tick % 2) * Button.hard : 0));
    players.buttons(cpus).forEach((mask, index) => {
      buttons[cpus[index]!.seat] = mask;
    });
    match.step(buttons);
  }
  return match;
}
