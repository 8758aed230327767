import type * as z from "zod";
import { versus as versusMode } from "../../engine/modes/versus.ts";
import { nextBelow } from "../../engine/random.ts";
import { createRound, MOST_HANDICAP, roundWinner, stepRound } from "../../engine/round.ts";
import { ENGINE_REVISION } from "../../engine/rules.ts";
import { fallingCpu } from "../common/cpu.ts";
import { HANDLING, range } from "../common/options.ts";
import { fallingTableKey } from "../common/ranking.ts";
import type { BeginReplay } from "../common/replay.ts";
import { contenderOf, describeFalling, fallingResult, judgeFalling, revisionOf } from "../common/replay.ts";
import { choice, MATCH_LENGTHS, section, whole } from "../common/setting-fields.ts";
import { hearFalling } from "../common/sounds.ts";
import type { GameKind, Option } from "../kind.ts";
import { CPU_STRENGTHS, picked } from "../kind.ts";
import type { VersusReplay, VersusSetup } from "./match.ts";
import { rungOf, VersusMatch, versusReplaySchema, versusSetupSchema } from "./match.ts";
import { versusPhrases } from "./phrases/index.ts";

const settingsSchema = section(
  {
    bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a match."),
    winnerStays: whole(0, 99, 0, "Matches that the winner of a two-player match may go on to play free."),
  },
  "Versus.",
);

const HANDICAP: Option = {
  scope: "player",
  values: range(0, MOST_HANDICAP),
  once: true,
  words: (phrases) => versusPhrases(phrases).handicap,
};

const FIRST_RUNG: Option = {
  scope: "party",
  values: range(1, CPU_STRENGTHS),
  words: (phrases) => ({ ...versusPhrases(phrases).firstRung, value: phrases.players.cpuName }),
};

const beginReplay: BeginReplay<VersusReplay> = (replay) => {
  const round = createRound(replay.seed, contenderOf(replay, 0), contenderOf(replay, 1), revisionOf(replay));
  return {
    games: round.games,
    step: (buttons) => stepRound(round, buttons[0]!, buttons[1]!),
    isOver: () => roundWinner(round) !== null,
  };
};

/** Two players send each other garbage. Alone, a player climbs a ladder of CPUs. */
export const versus: GameKind<VersusSetup, VersusMatch, VersusReplay, z.output<typeof settingsSchema>> = {
  id: "versus",
  modes: ["versus"],
  seats: { min: 2, max: 2 },
  settingsSchema,
  setupSchema: versusSetupSchema,
  replaySchema: versusReplaySchema,
  duel: { freeRematches: ({ winnerStays }) => winnerStays },

  listing: (_, phrases) => versusPhrases(phrases).listing,
  options: () => [HANDLING, HANDICAP, FIRST_RUNG],
  seating(people, picks, fromRight) {
    const rival = people === 2 ? 0 : picked(picks, FIRST_RUNG);
    // Against the CPU, a player keeps their own side of the screen.
    return fromRight ? [rival, 0] : [0, rival];
  },
  setUp: ({ seed, house, entrants }) => ({
    mode: "versus",
    revision: ENGINE_REVISION,
    seed,
    rules: house.rules,
    seats: entrants.map(({ cpu, handling, picks }) => ({ cpu, handling, handicap: picked(picks, HANDICAP) })),
    bestOf: (house.eventNight ?? house.settings).bestOf,
  }),
  picksIn: (setup, seat) =>
    new Map([
      [HANDICAP, setup.seats[seat]!.handicap],
      [FIRST_RUNG, Math.max(1, rungOf(setup))],
    ]),
  create: (setup) => new VersusMatch(setup),
  next({ setup }, nextSeed) {
    const rung = rungOf(setup);
    if (rung === 0 || rung === CPU_STRENGTHS) return null;
    const seats = setup.seats.map((seat) => (seat.cpu > 0 ? { ...seat, cpu: rung + 1 } : seat));
    return { ...setup, seed: nextSeed(), seats };
  },
  cpu: fallingCpu,
  demo: (random) => ({ strengths: nextBelow(random, 2) === 0 ? [5, 4] : [4, 5], picks: new Map() }),

  tables: (_, { rules }) => [fallingTableKey(versusMode, rules)],
  scoreFormat: () => versusMode.ranking.readout.format,
  judge: (replay, mostTicks) => judgeFalling(replay, beginReplay, mostTicks),
  replayResult: (replay) => fallingResult(replay, beginReplay),
  describeReplay(replay) {
    const result = fallingResult(replay, beginReplay);
    const left = result.players.flatMap(({ over }, seat) => (over === null ? [seat] : []));
    const verdict = left.length === 0 ? "A draw" : `Player ${left[0]! + 1} wins`;
    return [...describeFalling(result), ...(left.length < result.players.length ? [verdict] : [])];
  },

  hear: hearFalling,
  loadView: () => import("./view/index.ts"),
};
