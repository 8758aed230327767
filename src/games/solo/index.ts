import { createGame } from "../../engine/game.ts";
import { TOP_LEVEL } from "../../engine/gravity.ts";
import type { SoloModeId } from "../../engine/modes/index.ts";
import { SOLO_MODE_IDS, soloMode } from "../../engine/modes/index.ts";
import { ENGINE_REVISION } from "../../engine/rules.ts";
import type { Mode } from "../../engine/state.ts";
import { step } from "../../engine/step.ts";
import { fallingCpu } from "../common/cpu.ts";
import { HANDLING, range } from "../common/options.ts";
import { fallingTableKey } from "../common/ranking.ts";
import { maskSegments } from "../common/recording.ts";
import type { BeginReplay } from "../common/replay.ts";
import { contenderOf, describeFalling, fallingResult, judgeFalling, revisionOf } from "../common/replay.ts";
import { hearFalling } from "../common/sounds.ts";
import type { GameKind, ModeId, Option } from "../kind.ts";
import { CPU_STRENGTHS, picked } from "../kind.ts";
import type { SoloReplay, SoloSetup } from "./match.ts";
import { SoloMatch, soloReplaySchema, soloSetupSchema } from "./match.ts";
import { soloPhrases } from "./phrases/index.ts";

const LEVEL: Option = { scope: "party", values: range(1, TOP_LEVEL), words: (phrases) => soloPhrases(phrases).level };
const DEMO_LEVEL = 5;

const modeOf = (id: ModeId): Mode => soloMode(id as SoloModeId);

const beginReplay: BeginReplay<SoloReplay> = (replay) => {
  const { mode, seed } = replay;
  const game = createGame({ mode: soloMode(mode), revision: revisionOf(replay), seed, ...contenderOf(replay, 0) });
  return { games: [game], step: (buttons) => step(game, buttons[0]!), isOver: () => game.over !== null };
};

/** The engine's one-player modes. */
export const solo: GameKind<SoloSetup, SoloMatch, SoloReplay> = {
  id: "solo",
  modes: SOLO_MODE_IDS,
  seats: { min: 1, max: 1 },
  setupSchema: soloSetupSchema,
  replaySchema: soloReplaySchema,

  phrases: soloPhrases,
  listing: (mode, phrases) => soloPhrases(phrases).listings[mode as SoloModeId],
  options: (mode) => (modeOf(mode).fixedStartLevel === null ? [LEVEL, HANDLING] : [HANDLING]),
  hasOwnClock: (mode) => modeOf(mode).timeLimit !== undefined,
  seating: () => [0],
  setUp: ({ mode, seed, house, picks, entrants }) => ({
    mode: mode as SoloModeId,
    revision: ENGINE_REVISION,
    seed,
    rules: house.rules,
    seats: entrants.map(({ cpu, handling }) => ({ cpu, handling })),
    level: picked(picks, LEVEL),
  }),
  picksIn: ({ level }) => new Map([[LEVEL, level]]),
  create: (setup) => new SoloMatch(setup),
  retry: ({ setup, game }, nextSeed) =>
    game.mode.fixedStartLevel === null ? { ...setup, seed: nextSeed(), level: Math.min(TOP_LEVEL, game.level) } : null,
  cpu: fallingCpu,
  demo: () => ({ strengths: [CPU_STRENGTHS], picks: new Map([[LEVEL, DEMO_LEVEL]]) }),
  showsBestGame: true,
  playback(replay) {
    const { mode, seed, rules, start, players } = replay;
    const { dasTicks, arrTicks, softDropFactor } = { ...rules, ...players[0]!.handling };
    const seats = [{ cpu: 0, handling: { dasTicks, arrTicks, softDropFactor } }];
    const setup = { mode, revision: revisionOf(replay), seed, rules, seats, level: start?.level ?? 1 };
    return { setup, inputs: players.map(({ inputs }) => maskSegments(inputs)) };
  },

  tables: (mode, { rules }) => [fallingTableKey(modeOf(mode), rules)],
  scoreFormat: (mode) => modeOf(mode).ranking.readout.format,
  judge: (replay, mostTicks) => judgeFalling(replay, beginReplay, mostTicks),
  replayResult: (replay) => fallingResult(replay, beginReplay),
  describeReplay: (replay) => describeFalling(fallingResult(replay, beginReplay)),

  hear: hearFalling,
  loadView: () => import("./view/index.ts"),
};
