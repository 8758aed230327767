import type * as z from "zod";
import { nextBelow } from "../../engine/random.ts";
import { ENGINE_REVISION } from "../../engine/rules.ts";
import { fallingCpu } from "../common/cpu.ts";
import { choice, MATCH_LENGTHS, section, whole } from "../common/setting-fields.ts";
import type { GameKind, HouseRules } from "../kind.ts";
import { picked } from "../kind.ts";
import { nextRung, rungOf, sameRungAgain } from "./ladder.ts";
import { VersusMatch } from "./match.ts";
import { HANDICAP, optionsFor, picksIn, seating } from "./options.ts";
import { versusPhrases } from "./phrases/index.ts";
import { describeVersus, judgeVersus, versusPlayback, versusResult } from "./replay.ts";
import type { VersusReplay, VersusSetup } from "./schemas.ts";
import { SEATS, versusReplaySchema, versusSetupSchema } from "./schemas.ts";
import { hearVersus, VERSUS_TONES } from "./sounds.ts";
import { tableKeys, tableOf } from "./tables.ts";

const settingsSchema = section(
  {
    bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a match."),
    winnerStays: whole(0, 99, 0, "Matches that the winner of a two-player match may go on to play free."),
  },
  "Versus.",
);

type Settings = z.output<typeof settingsSchema>;

// biome-ignore format: a table
const DEMOS = [[5, 4], [4, 5], [4, 3, 4, 3]];

/** A credit that has a length buys single rounds on the ladder. */
function bestOf(house: HouseRules<Settings>, onLadder: boolean): number {
  return house.timed && onLadder ? 1 : (house.bestOf ?? house.settings.bestOf);
}

/** Two to four players send each other garbage. One person against one CPU climbs a ladder. */
export const versus: GameKind<VersusSetup, VersusMatch, VersusReplay, Settings> = {
  id: "versus",
  modes: ["versus"],
  seats: SEATS,
  settingsSchema,
  setupSchema: versusSetupSchema,
  replaySchema: versusReplaySchema,
  duel: { freeRematches: ({ winnerStays }) => winnerStays },

  phrases: versusPhrases,
  listing: (_, phrases) => versusPhrases(phrases).listing,
  options: (_, people) => optionsFor(people),
  seating,
  setUp({ seed, house, entrants }) {
    const seats = entrants.map(({ cpu, handling, picks, streak }) => ({
      cpu,
      handling,
      handicap: picked(picks, HANDICAP),
      streak,
    }));
    const setup = { mode: "versus", revision: ENGINE_REVISION, seed, rules: house.rules, seats } as const;
    return { ...setup, bestOf: bestOf(house, rungOf(setup) > 0) };
  },
  picksIn,
  create: (setup) => new VersusMatch(setup),
  next: (match, nextSeed) => nextRung(match.setup, match.recordedRounds(), nextSeed),
  retry: ({ setup }, nextSeed) => sameRungAgain(setup, nextSeed),
  cpu: fallingCpu,
  demo: (random) => ({ strengths: DEMOS[nextBelow(random, DEMOS.length)]!, picks: new Map() }),
  playback: versusPlayback,

  tables: (_, house) => tableKeys(house.rules, bestOf(house, false), bestOf(house, true)),
  scoreFormat: () => "number",
  tableName: (phrases, key) => versusPhrases(phrases).tables[tableOf(key)].name,
  judge: judgeVersus,
  replayResult: versusResult,
  describeReplay: describeVersus,

  sounds: VERSUS_TONES,
  hear: hearVersus,
  loadView: () => import("./view/index.ts"),
};
