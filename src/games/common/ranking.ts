import { hashText } from "../../engine/hash.ts";
import type { Rules } from "../../engine/rules.ts";
import { DEFAULT_RULES } from "../../engine/rules.ts";
import type { Game, Mode } from "../../engine/state.ts";
import type { Standing, TableKey } from "../kind.ts";
import type { FallingReplay } from "./schemas.ts";

/** Only what differs from the defaults goes in, so that a rule added later leaves old tables as they are. */
export function tableKey<Settings extends object>(name: string, settings: Settings, defaults: Settings): TableKey {
  const keys = (Object.keys(defaults) as (keyof Settings)[]).sort();
  const changed = keys
    .map((key) => [key, settings[key]] as const)
    .filter(([key, value]) => String(value) !== String(defaults[key]));
  return changed.length === 0 ? name : `${name}:${hashText(JSON.stringify(changed))}`;
}

/** Handling never splits a table, and nor does a time limit that the mode does not use. */
export function fallingTableKey(mode: Mode, chosen: Rules): TableKey {
  const { dasTicks, arrTicks, softDropFactor, ultraSeconds } = DEFAULT_RULES;
  const rules = { ...chosen, ...mode.rules, dasTicks, arrTicks, softDropFactor };
  if (mode.timeLimit?.(rules) === mode.timeLimit?.(DEFAULT_RULES)) rules.ultraSeconds = ultraSeconds;
  return tableKey(mode.id, rules, { ...DEFAULT_RULES, ...mode.rules });
}

/** The standing of a seat, given the games that its replay led to. Give `table` if a kind's own settings split its scores. */
export function fallingStanding(
  replay: FallingReplay,
  games: readonly Game[],
  seat: number,
  table?: TableKey,
): Standing | null {
  const game = games[seat]!;
  const starts = [replay.start, ...replay.players.map(({ start }) => start)];
  const helped =
    starts.some((start) => start?.queue || start?.matrix?.length) || replay.players.some(({ handicap }) => handicap);
  // One player's game may stop where a credit's time ran out. A round of several must have been decided.
  if (helped || (games.length > 1 && games.every(({ over }) => over === null))) return null;
  const merit = game.mode.ranking.merit(game);
  if (merit === null) return null;
  const value = game.mode.ranking.readout.value(game);
  return { table: table ?? fallingTableKey(game.mode, replay.rules), mode: replay.mode, merit, value };
}
