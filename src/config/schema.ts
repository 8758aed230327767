import * as z from "zod";
import { attractSection } from "./sections/attract.ts";
import { boardSection } from "./sections/board.ts";
import { browserSection } from "./sections/browser.ts";
import { booksSection, brandingSection, cabinetSection, scoresSection, serviceSection } from "./sections/cabinet.ts";
import { coinsSection } from "./sections/coins.ts";
import { controlsSection } from "./sections/controls.ts";
import { displaySection } from "./sections/display.ts";
import { hoursSection } from "./sections/hours.ts";
import { eventNightSection, modesSection } from "./sections/modes.ts";
import { outputsSection } from "./sections/outputs.ts";
import { phrasesSection } from "./sections/phrases.ts";
import { rulesSection } from "./sections/rules.ts";
import { soundSection } from "./sections/sound.ts";
import { tournamentSection } from "./sections/tournament.ts";
import { metricsSection, venueSection } from "./sections/venue.ts";

/** The one schema: types, defaults, messages, the reference page and the service menu's ranges all come from it. */
export const configSchema = z.strictObject({
  $schema: z.string().max(1024).optional().describe("Where an editor finds this file's JSON Schema."),
  version: z.literal(1).describe("The version of this file's format."),
  cabinet: cabinetSection,
  coins: coinsSection,
  hours: hoursSection,
  controls: controlsSection,
  outputs: outputsSection,
  display: displaySection,
  sound: soundSection,
  rules: rulesSection,
  modes: modesSection,
  eventNight: eventNightSection,
  tournament: tournamentSection,
  attract: attractSection,
  phrases: phrasesSection,
  branding: brandingSection,
  scores: scoresSection,
  books: booksSection,
  service: serviceSection,
  board: boardSection,
  browser: browserSection,
  venue: venueSection,
  metrics: metricsSection,
});

export type Config = z.output<typeof configSchema>;

/** A config with every default, and any settings given. */
export function makeConfig(settings: Omit<z.input<typeof configSchema>, "version"> = {}): Config {
  return configSchema.parse({ version: 1, ...settings });
}
