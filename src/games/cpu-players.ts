import { Pilot } from "../bot/pilot.ts";
import { type Think, thinkInLine } from "../bot/think.ts";
import type { Match } from "./kind.ts";
import { TowerPlayer } from "./tower/cpu/player.ts";
import { TowerMatch } from "./tower/match.ts";

/** A seat for the CPU to play. It must be the same object for as long as its match lasts. */
export interface Seat {
  readonly match: Match;
  readonly seat: number;
  readonly strength: number;
}

export interface CpuPlayers {
  /** A mask of `Button` for each seat's next tick, in order. The list is reused by the next call. */
  buttons(seats: readonly Seat[]): readonly number[];
}

/** Plays any number of seats. With `think` left out it thinks in line, and the same match always goes the same way. */
export function createCpuPlayers(think: Think = thinkInLine): CpuPlayers {
  const pilots = new WeakMap<Seat, Pilot>();
  const towerPlayers = new WeakMap<Seat, TowerPlayer>();
  const masks: number[] = [];

  function playerAt(entry: Seat): Pilot | TowerPlayer {
    const { match, seat, strength } = entry;
    if (match instanceof TowerMatch) {
      if (!towerPlayers.has(entry)) towerPlayers.set(entry, new TowerPlayer(match, seat, strength));
      return towerPlayers.get(entry)!;
    }
    // Each round of Versus is a new game.
    const game = match.gameAt(seat)!;
    if (pilots.get(entry)?.game !== game) pilots.set(entry, new Pilot(game, strength, seat, think));
    return pilots.get(entry)!;
  }

  return {
    buttons(seats) {
      masks.length = seats.length;
      for (let index = 0; index < seats.length; index++) masks[index] = playerAt(seats[index]!).buttons();
      return masks;
    },
  };
}
