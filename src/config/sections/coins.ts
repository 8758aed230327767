import * as z from "zod";
import { choice, each, flag, section, text, whole } from "../../games/common/setting-fields.ts";
import { MODE_IDS } from "../../games/index.ts";

export const MOST_SLOTS = 8;
export const MOST_VALUE = 1_000_000;
export const PLAY_TIMES = ["off", "short", "normal", "long"] as const;

/** In the currency's smallest unit. A file may write it in other ways, if `sumPaths` lists the setting. */
export const sum = z.int().min(1).max(MOST_VALUE).meta({ format: "money" });

const slot = z.strictObject({
  value: sum.default(1).describe("What one pulse is worth."),
  station: z
    .int()
    .min(1)
    .max(4)
    .optional()
    .describe("Whose credits it buys when they are per station. Slot 1 is station 1's, and so on, if absent."),
  minPulseMs: z.int().min(1).max(500).optional().describe("In place of coins.minPulseMs."),
  minGapMs: z.int().min(1).max(500).optional().describe("In place of coins.minGapMs."),
});

const tier = z.strictObject({
  value: sum.describe("The sum that earns it, put in since the last game began."),
  credits: z.int().min(1).max(100).describe("The bonus for that sum in all, with those of smaller sums included."),
});

export const coinsSection = section(
  {
    freePlay: flag(false, "Games cost nothing. Coins are still counted and kept as credits."),
    perCredit: sum.default(1).describe("The sum that buys one credit."),
    slots: z
      .array(slot)
      .max(MOST_SLOTS)
      .default([])
      .describe("The coin slots, from slot 1. One that is not listed is worth 1."),
    bonus: z.array(tier).max(16).default([]).describe("Extra credits for larger sums."),
    prices: section(
      each(MODE_IDS, (id) => whole(1, 9, 1, `Credits a player for ${id}.`)),
      "The price of each mode.",
    ),
    playTime: choice(PLAY_TIMES, "off", "How long a credit lasts: a clock that good play refills. Never on free play."),
    twoPlayersOneCredit: flag(false, "One player's price also seats a second in the same game."),
    credits: choice(["shared", "per-station"], "shared", "Whether stations draw on one pool of credits."),
    currency: text(8, "", "Shown with sums of money, such as $ or EUR. If empty, sums are shown as coins."),
    decimals: whole(0, 3, 2, "Decimal places of the currency: with 2, a value of 25 is 0.25."),
    minPulseMs: whole(1, 500, 10, "A shorter closure is noise."),
    minGapMs: whole(1, 500, 12, "A shorter opening is bounce, not a new coin."),
  },
  "Money and prices.",
);
