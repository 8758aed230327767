import { Pilot } from "../../bot/pilot.ts";
import { ENGINE_REVISION, type Handling } from "../../engine/rules.ts";
import { HANDLING, range } from "../common/options.ts";
import { fallingTableKey } from "../common/ranking.ts";
import { judgeFalling } from "../common/replay.ts";
import type { Entrant, GameKind, ModeId, Option } from "../kind.ts";
import { CPU_STRENGTHS, picked } from "../kind.ts";
import { TeamMatch } from "./match.ts";
import { togetherPhrases } from "./phrases/index.ts";
import { beginReplay, describeTeam, playback, teamResult } from "./replay.ts";
import { TEAM_MODES, type TeamModeId } from "./rules/modes.ts";
import type { TeamReplay, TeamSetup } from "./schemas.ts";
import { easyReplaySchema, easySetupSchema, togetherReplaySchema, togetherSetupSchema } from "./schemas.ts";
import { EASY_TONES, hearTeam, TOGETHER_TONES } from "./sounds.ts";

type TeamKind = GameKind<TeamSetup, TeamMatch, TeamReplay>;

const PARTNER: Option = {
  scope: "party",
  values: range(1, CPU_STRENGTHS),
  initial: 2,
  words: (phrases) => ({ ...togetherPhrases(phrases).partner, value: phrases.players.cpuName }),
};

const teamModeId = (mode: ModeId): TeamModeId => mode as TeamModeId;

/** A beginner leans on the stick, so it repeats late and slowly. */
const GENTLE: Handling = { dasTicks: 18, arrTicks: 6, softDropFactor: 10 };

function withGentleHandling(entrant: Entrant): Entrant {
  return entrant.cpu > 0 ? entrant : { ...entrant, handling: GENTLE };
}

// Together and Easy have one set of rules. They are two kinds because seats and the layout belong to a kind.
const both = {
  phrases: togetherPhrases,
  listing: (mode, phrases) => togetherPhrases(phrases).listings[teamModeId(mode)],
  hasOwnClock: () => true,
  setUp: ({ mode, seed, house, entrants }) => ({
    mode: teamModeId(mode),
    revision: ENGINE_REVISION,
    seed,
    rules: house.rules,
    seats: entrants.map(({ cpu, handling }) => ({ cpu, handling })),
  }),
  picksIn: ({ seats }) => new Map(seats.flatMap(({ cpu }) => (cpu > 0 ? [[PARTNER, cpu] as const] : []))),
  create: (setup) => new TeamMatch(setup),
  cpu: ({ team: { games } }, seat, strength, think) => new Pilot(games[seat]!, strength, seat, think, games[1 - seat]),
  playback,
  showsBestGame: true,
  tables: (mode, { rules }) => [fallingTableKey(TEAM_MODES[teamModeId(mode)].seats[0]!, rules)],
  scoreFormat: () => "number",
  judge: (replay, mostTicks) => judgeFalling(replay, beginReplay, mostTicks),
  replayResult: teamResult,
  describeReplay: describeTeam,
  hear: hearTeam,
} satisfies Partial<TeamKind>;

/** Two players on one wide matrix. Someone alone gets a CPU for a partner. */
export const together: TeamKind = {
  ...both,
  id: "together",
  modes: ["together"],
  seats: { min: 2, max: 2 },
  team: true,
  setupSchema: togetherSetupSchema,
  replaySchema: togetherReplaySchema,
  options: (_, people) => (people === 1 ? [PARTNER, HANDLING] : [HANDLING]),
  seating(people, picks, fromRight) {
    const partner = people === 2 ? 0 : picked(picks, PARTNER);
    return fromRight ? [partner, 0] : [0, partner];
  },
  demo: () => ({ strengths: [4, 4], picks: new Map() }),
  sounds: TOGETHER_TONES,
  loadView: () => import("./view/together.ts"),
};

/** The same for one beginner, who is asked nothing before it starts. */
export const easy: TeamKind = {
  ...both,
  id: "easy",
  modes: ["easy"],
  seats: { min: 1, max: 1 },
  runsUntouched: true,
  setupSchema: easySetupSchema,
  replaySchema: easyReplaySchema,
  setUp: (request) => both.setUp({ ...request, entrants: request.entrants.map(withGentleHandling) }),
  options: () => [],
  seating: () => [0],
  demo: () => ({ strengths: [2], picks: new Map() }),
  sounds: EASY_TONES,
  loadView: () => import("./view/easy.ts"),
};
