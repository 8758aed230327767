import { cpuEntrant } from "../games/common/cpu.ts";
import { kindOf, MODE_IDS } from "../games/index.ts";
import type { GameKind, HouseRules, MatchSetup, ModeId, Picks, TableKey } from "../games/kind.ts";
import type { Config } from "./schema.ts";

// What the operator's settings mean for the games.

/** The operator's modes, in the order that select shows them. */
export function offeredModes(config: Config): ModeId[] {
  return MODE_IDS.filter((mode) => config.modes.offered.includes(mode));
}

/** A paid game always has the 15-move lock reset, so that one credit cannot last for ever. */
export function houseRules(config: Config, kind: GameKind, freePlay: boolean, eventNight = false): HouseRules {
  return {
    rules: freePlay ? config.rules : { ...config.rules, lockDown: "extended" },
    settings: (config.modes as Record<string, unknown>)[kind.id],
    bestOf: eventNight ? config.eventNight.bestOf : null,
    timed: !freePlay && config.coins.playTime !== "off",
  };
}

/** A match between CPUs of these strengths, by the cabinet's settings. */
export function cpuSetup(
  config: Config,
  mode: ModeId,
  seed: number,
  strengths: readonly number[],
  picks: Picks = new Map(),
): MatchSetup {
  const kind = kindOf(mode);
  return kind.setUp({ mode, seed, house: houseRules(config, kind, true), picks, entrants: strengths.map(cpuEntrant) });
}

/** The score tables that games on this cabinet go into now. */
export function tablesInUse(config: Config, freePlay: boolean): { key: TableKey; mode: ModeId }[] {
  return [...new Set(config.modes.offered)].flatMap((mode) => {
    const kind = kindOf(mode);
    return kind.tables(mode, houseRules(config, kind, freePlay)).map((key) => ({ key, mode }));
  });
}

/** Those, and any that games go into only during a free hour. */
export function tablesOfTheWeek(config: Config): { key: TableKey; mode: ModeId }[] {
  const usual = tablesInUse(config, config.coins.freePlay);
  const free = config.hours.specials.some(({ freePlay }) => freePlay) ? tablesInUse(config, true) : [];
  return [...usual, ...free.filter(({ key }) => !usual.some((table) => table.key === key))];
}
