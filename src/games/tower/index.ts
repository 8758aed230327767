import type * as z from "zod";
import { ENGINE_REVISION } from "../../engine/rules.ts";
import { range } from "../common/options.ts";
import { section, whole } from "../common/setting-fields.ts";
import type { GameKind, Option } from "../kind.ts";
import { picked } from "../kind.ts";
import { STRENGTHS, TowerPlayer } from "./cpu/player.ts";
import { TowerMatch } from "./match.ts";
import { towerPhrases } from "./phrases/index.ts";
import { towerPlayback } from "./playback.ts";
import { ADVANCED_TABLE, describeTower, judgeTower, towerResult, towerTableKey } from "./replay.ts";
import { DEFAULT_FIGURES } from "./rules/figures.ts";
import type { TowerReplay, TowerSetup } from "./schemas.ts";
import { layoutSchema, levelPointsSchema, towerReplaySchema, towerSetupSchema } from "./schemas.ts";
import { hearTower, TOWER_TONES } from "./sounds.ts";

const settingsSchema = section(
  {
    layout: layoutSchema
      .default([...DEFAULT_FIGURES.layout])
      .describe('The tower, top row first: a letter is a bonus icon, "m" a Mino icon and "d" a diamond.'),
    cardsOfEach: whole(1, 12, DEFAULT_FIGURES.cardsOfEach, "Cards of each Tetrimino in the deck."),
    minoSupply: whole(
      4,
      99,
      DEFAULT_FIGURES.minoSupply,
      "Minos that the table owns, with the one each seat starts with.",
    ),
    rowPoints: whole(0, 99, DEFAULT_FIGURES.rowPoints, "Points for a full row."),
    bonusPoints: whole(0, 99, DEFAULT_FIGURES.bonusPoints, "Points for a bonus icon."),
    levelPoints: levelPointsSchema
      .default([...DEFAULT_FIGURES.levelPoints])
      .describe("Points for an achievement's three levels, best first."),
    turnSeconds: whole(5, 120, 15, "The longest that a round lasts."),
  },
  "Tower, the tabletop game.",
);

const ADVANCED: Option = { scope: "party", values: [0, 1], words: (phrases) => towerPhrases(phrases).options.advanced };
const TOWERS: Option = {
  scope: "party",
  values: range(2, 4),
  words: (phrases) => towerPhrases(phrases).options.towers,
};
const CPU: Option = {
  scope: "party",
  values: range(1, STRENGTHS.length),
  words: (phrases) => ({ ...towerPhrases(phrases).options.cpu, value: phrases.players.cpuName }),
};

/** The tabletop game: each round, every seat drops the same Tetrimino into its own tower. */
export const tower: GameKind<TowerSetup, TowerMatch, TowerReplay, z.output<typeof settingsSchema>> = {
  id: "tower",
  modes: ["tower"],
  seats: { min: 2, max: 4 },
  settingsSchema,
  setupSchema: towerSetupSchema,
  replaySchema: towerReplaySchema,

  phrases: towerPhrases,
  listing: (_, phrases) => towerPhrases(phrases).listing,
  options: () => [ADVANCED, TOWERS, CPU],
  seating: (people, picks) =>
    range(1, Math.max(people, picked(picks, TOWERS))).map((seat) => (seat <= people ? 0 : picked(picks, CPU))),
  setUp: ({ seed, house, picks, entrants }) => ({
    mode: "tower",
    revision: ENGINE_REVISION,
    seed,
    seats: entrants.map(({ cpu }) => ({ cpu })),
    tower: house.settings,
    advanced: picked(picks, ADVANCED) === 1,
    guide: entrants.some(({ isNew }) => isNew) && "by-hand",
  }),
  picksIn: ({ advanced, seats }) =>
    new Map([
      [ADVANCED, advanced ? 1 : 0],
      [TOWERS, seats.length],
      [CPU, Math.max(1, ...seats.map(({ cpu }) => cpu))],
    ]),
  create: (setup) => new TowerMatch(setup),
  cpu: (match, seat, strength) => new TowerPlayer(match, seat, strength),
  demo: () => ({ strengths: [3, 3, 2], picks: new Map([[ADVANCED, 1]]) }),
  playback: towerPlayback,

  tables: (_, { settings }) => [false, true].map((advanced) => towerTableKey(settings, advanced)),
  scoreFormat: () => "number",
  tableName(phrases, key) {
    const { advancedName, listing } = towerPhrases(phrases);
    return key.startsWith(ADVANCED_TABLE) ? advancedName : listing.name;
  },
  judge: judgeTower,
  replayResult: towerResult,
  describeReplay: describeTower,

  sounds: TOWER_TONES,
  hear: hearTower,
  loadView: () => import("./view/index.ts"),
};
