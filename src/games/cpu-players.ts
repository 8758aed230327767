import type { Think } from "../bot/think.ts";
import { thinkInLine } from "../bot/think.ts";
import { kindOf } from "./index.ts";
import type { CpuPlayer, Match } from "./kind.ts";

/** A seat for the CPU to play. It must be the same object for as long as its match lasts. */
export interface CpuSeat {
  readonly match: Match;
  readonly seat: number;
  readonly strength: number;
}

export interface CpuPlayers {
  /** A mask of `Button` for each seat's next tick, in order. The list is reused by the next call. */
  buttons(seats: readonly CpuSeat[]): readonly number[];
}

/** Plays any number of seats. With `think` left out it thinks in line, and the same match always goes the same way. */
export function createCpuPlayers(think: Think = thinkInLine): CpuPlayers {
  const players = new WeakMap<CpuSeat, CpuPlayer>();
  const masks: number[] = [];

  function playerAt(entry: CpuSeat): CpuPlayer {
    const { match, seat, strength } = entry;
    if (!players.has(entry)) players.set(entry, kindOf(match.setup.mode).cpu(match, seat, strength, think));
    return players.get(entry)!;
  }

  return {
    buttons(seats) {
      masks.length = seats.length;
      for (let index = 0; index < seats.length; index++) masks[index] = playerAt(seats[index]!).buttons();
      return masks;
    },
  };
}
