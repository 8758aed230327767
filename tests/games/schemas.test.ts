import { expect, test } from "vitest";
import * as z from "zod";
import { cpuSetup } from "../../src/config/house-rules.ts";
import { configSchema, makeConfig } from "../../src/config/schema.ts";
import { createMatch, kindOf, MODE_IDS, matchSetupSchema, replaySchema } from "../../src/games/index.ts";

/** Every setting of a section at one end of its range. */
function extremes({ properties }, end: "minimum" | "maximum") {
  return Object.fromEntries(
    Object.entries(properties).flatMap(([key, field]) => {
      const value = field[end] ?? field.enum?.at(end === "minimum" ? 0 : -1);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

test.each(["minimum", "maximum"] as const)("games under every setting's %s can be stored", (end) => {
  const { rules, modes } = z.toJSONSchema(configSchema).properties;
  const sections = Object.entries(modes.properties).filter(([, { properties }]) => properties);
  const config = makeConfig({
    rules: extremes(rules, end),
    modes: Object.fromEntries(sections.map(([id, section]) => [id, extremes(section, end)])),
  });
  expect(config.rules).not.toEqual(makeConfig().rules);
  for (const mode of MODE_IDS) {
    const setup = cpuSetup(config, mode, 1, Array(kindOf(mode).seats.min).fill(1));
    expect(matchSetupSchema.parse(setup)).toEqual(setup);
    const replay = createMatch(setup).replay();
    expect(replaySchema.parse(replay)).toEqual(replay);
  }
});

// The ends of the ranges that format 1 was released with. No edit to a setting may make these fail.
test.each([
  { dasTicks: 1, arrTicks: 0, softDropFactor: 1, nextCount: 1, entryDelayTicks: 0, clearDelayTicks: 0, bag: "I" },
  { dasTicks: 120, arrTicks: 120, softDropFactor: 1200, entryDelayTicks: 600, clearDelayTicks: 600 },
  { bag: "T".repeat(100), randomizer: "history-6", lockDown: "infinite", goal: "variable", ultraSeconds: 180 },
  { randomizer: "history-4", lockDown: "classic", tSpin: "3-corner-no-kick" },
])("a replay with the rules %j is read", (rules) => {
  const replay = { format: 1, mode: "ultra", seed: 1, rules, start: { level: 15 }, players: [{ inputs: [] }] };
  expect(replaySchema.parse(replay)).toMatchObject(replay);
});

test.each([
  {
    layout: Array(3).fill("...."),
    cardsOfEach: 1,
    minoSupply: 4,
    rowPoints: 0,
    bonusPoints: 0,
    levelPoints: [0, 0, 0],
  },
  { layout: Array(24).fill(".".repeat(12)), cardsOfEach: 12, minoSupply: 99, rowPoints: 99, bonusPoints: 99 },
])("a Tower replay with the figures %j is read", (figures) => {
  const replay = { format: 1, mode: "tower", seed: 1, figures, players: [{ turns: [] }, { turns: [] }] };
  expect(replaySchema.parse(replay)).toMatchObject(replay);
});
