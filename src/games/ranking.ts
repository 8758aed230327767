import type { Config } from "../config/schema.ts";
import type { ModeId } from "../config/sections/modes.ts";
import { hashText } from "../engine/hash.ts";
import type { Mode, Readout } from "../engine/mode.ts";
import { soloMode } from "../engine/modes/index.ts";
import { versus } from "../engine/modes/versus.ts";
import { DEFAULT_RULES, type Rules } from "../engine/rules.ts";
import type { Game } from "../engine/state.ts";
import { runFalling } from "./common/replay.ts";
import type { FallingReplay, Replay, TowerReplay } from "./format.ts";
import { runTower } from "./tower/replay.ts";
import { DEFAULT_FIGURES, type TowerFigures } from "./tower/rules/figures.ts";
import { BASIC_ACHIEVEMENTS, drawAchievements, isTowerOver, scoreOf, type TowerGame } from "./tower/rules/game.ts";

/** Names the score table of one mode under one set of rules. It is stored, so the way it is made never changes. */
export type TableKey = string;

/** A game's claim to a place in a table. */
export interface Standing {
  readonly table: TableKey;
  readonly mode: ModeId;
  /** Orders the table, larger first. */
  readonly merit: number;
  /** The figure shown, in the format of `rankedFigure`. */
  readonly value: number;
}

function fallingMode(id: Exclude<ModeId, "tower">): Mode {
  return id === "versus" ? versus : soloMode(id);
}

/** How a mode's table heads and formats its figure. */
export function rankedFigure(mode: ModeId): Pick<Readout, "label" | "format"> {
  return mode === "tower" ? { label: "POINTS", format: "number" } : fallingMode(mode).ranking.readout;
}

/** Only what differs from the defaults goes in, so that a rule added later leaves old tables as they are. */
function keyFrom<Settings extends object>(name: string, settings: Settings, defaults: Settings): TableKey {
  const keys = (Object.keys(defaults) as (keyof Settings)[]).sort();
  const changed = keys
    .map((key) => [key, settings[key]] as const)
    .filter(([key, value]) => String(value) !== String(defaults[key]));
  return changed.length === 0 ? name : `${name}:${hashText(JSON.stringify(changed))}`;
}

function fallingKey(mode: Mode, chosen: Rules): TableKey {
  const { dasTicks, arrTicks, softDropFactor, ultraSeconds } = DEFAULT_RULES;
  const rules = { ...chosen, ...mode.rules, dasTicks, arrTicks, softDropFactor };
  if (mode.timeLimit?.(rules) === mode.timeLimit?.(DEFAULT_RULES)) rules.ultraSeconds = ultraSeconds;
  return keyFrom(mode.id, rules, { ...DEFAULT_RULES, ...mode.rules });
}

function towerKey(figures: TowerFigures, advanced: boolean): TableKey {
  return keyFrom(advanced ? "tower-advanced" : "tower", figures, DEFAULT_FIGURES);
}

/** The rules that a cabinet's games are played by. */
export function rulesInForce(config: Config, freePlay: boolean): Rules {
  return freePlay ? config.rules : { ...config.rules, lockDown: "extended" };
}

/** The tables that games on this cabinet go into now. */
export function tablesInUse(config: Config, freePlay: boolean): { key: TableKey; mode: ModeId }[] {
  return [...new Set(config.modes.offered)].flatMap((mode) => {
    const keys =
      mode === "tower"
        ? [false, true].map((advanced) => towerKey(config.modes.tower, advanced))
        : [fallingKey(fallingMode(mode), rulesInForce(config, freePlay))];
    return keys.map((key) => ({ key, mode }));
  });
}

/** The standing of a seat, given the games that its replay led to. */
export function fallingStanding(replay: FallingReplay, games: readonly Game[], seat: number): Standing | null {
  const game = games[seat];
  const starts = [replay.start, ...replay.players.map(({ start }) => start)];
  const helped =
    starts.some((start) => start?.queue || start?.matrix?.length) || replay.players.some(({ handicap }) => handicap);
  if (game === undefined || helped || games.every(({ over }) => over === null)) return null;
  const merit = game.mode.ranking.merit(game);
  if (merit === null) return null;
  return {
    table: fallingKey(game.mode, replay.rules),
    mode: replay.mode,
    merit,
    value: game.mode.ranking.readout.value(game),
  };
}

/** The standing of a seat, given the game that its replay led to. */
export function towerStanding(
  { seed, figures, start = {} }: TowerReplay,
  game: TowerGame,
  seat: number,
): Standing | null {
  const cards = String(game.cards.map(({ id }) => id));
  const advanced = cards === String(drawAchievements(seed, figures.layout));
  const helped =
    start.deck !== undefined || start.layout !== undefined || (!advanced && cards !== String(BASIC_ACHIEVEMENTS));
  if (game.seats[seat] === undefined || helped || !isTowerOver(game)) return null;
  const { score, rows } = scoreOf(game, game.seats[seat]);
  return score === 0
    ? null
    : { table: towerKey(figures, advanced), mode: "tower", merit: score * 100 + rows, value: score };
}

/** Plays a replay and gives what it proves for a seat: nothing if it is unfinished or had a preset start. Throws `IllegalTurn`. */
export function judgeReplay(replay: Replay, seat: number): Standing | null {
  return replay.mode === "tower"
    ? towerStanding(replay, runTower(replay), seat)
    : fallingStanding(replay, runFalling(replay), seat);
}
