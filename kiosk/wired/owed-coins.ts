import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { MOST_SLOTS } from "../../src/config/sections/coins.ts";
import { identifier } from "../../src/protocol/entries.ts";
import { readSmallFile, writeAtomically } from "../files.ts";

/** Room for some 200,000 coins. */
const MOST_MEGABYTES = 16;

const coinSchema = z.object({
  type: z.literal("coin"),
  slot: z.int().min(0).lt(MOST_SLOTS),
  widthMs: z.number(),
  id: identifier,
});

export type OwedCoin = z.output<typeof coinSchema>;

/** Coins that the host has read and the books do not have yet. They are on the disk, to outlast a power cut. */
export interface OwedCoins {
  readonly coins: readonly OwedCoin[];
  add(coins: readonly OwedCoin[]): void;
  forget(isBooked: (id: string) => boolean): void;
}

export function openOwedCoins(data: string, trouble: (detail: string) => void): OwedCoins {
  const file = join(data, "wired-coins.json");
  let coins: OwedCoin[] = [];
  let isSaving = true;

  function load(): void {
    try {
      coins = z.array(coinSchema).parse(JSON.parse(readSmallFile(file, MOST_MEGABYTES).toString()));
    } catch {
      const aside = `${file}.damaged-${Date.now()}`;
      trouble(`${file} cannot be read, so any coins in it are not credited. It is being kept as ${aside}.`);
      onDisk(() => renameSync(file, aside));
    }
  }

  function onDisk(change: () => void): void {
    try {
      change();
      isSaving = true;
    } catch (error) {
      if (isSaving) trouble(`${file} cannot be written, so coins wait in memory: ${(error as Error).message}`);
      isSaving = false;
    }
  }

  function keep(kept: OwedCoin[]): void {
    if (kept.length === coins.length) return;
    coins = kept;
    onDisk(() => writeAtomically(file, Buffer.from(JSON.stringify(coins)), 0o600));
  }

  if (existsSync(file)) load();
  return {
    get coins(): readonly OwedCoin[] {
      return coins;
    },
    add: (added) => keep([...coins, ...added]),
    forget: (isBooked) => keep(coins.filter(({ id }) => !isBooked(id))),
  };
}
