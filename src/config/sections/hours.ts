import * as z from "zod";
import { each, flag, section, text } from "../../games/common/setting-fields.ts";
import { MODE_IDS } from "../../games/index.ts";
import { sum } from "./coins.ts";

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export const MOST_SPANS = 28;

function timeOfDay(fallback: string, description: string): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/)
    .meta({ format: "time-of-day" })
    .default(fallback)
    .describe(description);
}

const span = {
  days: z
    .array(z.literal(WEEKDAYS))
    .min(1)
    .max(100)
    .default([...WEEKDAYS])
    .describe("The days on which it begins."),
  from: timeOfDay("00:00", "When it begins."),
  until: timeOfDay("24:00", "When it ends. A time that is not after `from` is on the next day."),
};

const special = z.strictObject({
  name: text(24, "", "What the screen calls it. If empty, HAPPY HOUR."),
  ...span,
  freePlay: flag(false, "Games cost nothing."),
  twoForOne: flag(false, "Each credit that is bought comes with another."),
  perCredit: sum.optional().describe("In place of coins.perCredit."),
  prices: section(
    each(MODE_IDS, (id) => z.int().min(1).max(9).optional().describe(`In place of coins.prices.${id}.`)),
    "In place of the usual price of each mode.",
  ),
  volume: z.int().min(0).max(200).optional().describe("Of all sound, in percent of the usual."),
});

export const hoursSection = section(
  {
    open: z
      .array(z.strictObject(span))
      .max(MOST_SPANS)
      .default([])
      .describe("When the venue is open. At other times the screen is dim and silent. If empty, it is always open."),
    specials: z
      .array(special)
      .max(MOST_SPANS)
      .default([])
      .describe("Times with prices or a volume of their own. Where they overlap, the lowest of each counts."),
  },
  "The week: opening hours, happy hours and quiet hours, by the clock on the wall.",
);

export type Span = z.output<z.ZodObject<typeof span>>;
export type Special = z.output<typeof special>;
