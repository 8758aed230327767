import * as z from "zod";
import { choice, each, filePath, flag, section, text, whole } from "../../games/common/setting-fields.ts";
import { LANGUAGES } from "../../ui/phrases/languages.ts";

/** Clockwise. */
export const SIDES = ["bottom", "left", "top", "right"] as const;
export const STATION_KEYS = ["station1", "station2", "station3", "station4"] as const;

export const cabinetSection = section(
  {
    name: text(60, "Stackade", "What the books and the venue call this cabinet."),
    language: choice(LANGUAGES, "en", "For players and the service menu."),
    secondLanguage: choice(["none", ...LANGUAGES], "none", "One that players can switch to while nobody is playing."),
    stations: whole(1, 4, 2, "Places at the panel."),
    sides: section(
      each(STATION_KEYS, (key) =>
        choice(SIDES, "bottom", `The edge of the picture that ${key.replace(/\d/, " $&")} sits at.`),
      ),
      "For a cocktail table: each station's screens are turned to face it.",
    ),
    noticeSeconds: whole(1, 60, 4, "How long the start-up notice shows."),
    selectSeconds: whole(5, 120, 20, "The timer on each page of select."),
    inviteSeconds: whole(3, 120, 15, "How long a challenger waits for an answer."),
    resultSeconds: whole(3, 120, 12, "How long a result shows."),
    initialsSeconds: whole(5, 120, 25, "The timer for entering initials."),
    pauseSeconds: whole(0, 600, 60, "All the pausing that one paid game allows."),
    keyHints: flag(
      true,
      "Show keyboard keys at a station that has no stick. An installed cabinet shows only those of a phone or remote.",
    ),
  },
  "The cabinet and its timers.",
);

export const brandingSection = section(
  {
    logo: filePath(260)
      .default("")
      .describe("A licensee's PNG or JPEG logo, relative to the config file, in place of ours."),
    notice: z
      .array(z.string().max(300))
      .max(12)
      .default([])
      .describe("A licensee's start-up notice, in place of ours. {year} is filled in."),
    year: whole(1984, 9999, 2026, "The {year} of the notice."),
  },
  "For a licensee's own logo and legal notice.",
);

export const scoresSection = section(
  {
    blockedInitials: z
      .array(z.string().min(1).max(3))
      .max(1000)
      .default([])
      .describe("Initials to refuse, as well as the built-in list."),
  },
  "High scores.",
);

export const booksSection = section(
  { dayStartsAt: whole(0, 23, 6, "The local hour at which a new day begins, so that a late night is one day.") },
  "The books.",
);

export const serviceSection = section(
  {
    pin: z
      .string()
      .regex(/^(\d{4,8})?$/, "must be 4 to 8 digits, or empty")
      .default("")
      .describe("Lets the panel combination open the service menu. If empty, only the test switch does."),
    deadSwitchGames: whole(5, 10_000, 50, "Games without a press after which a switch is reported."),
  },
  "The service menu.",
);

/** A station's place in `SIDES`. */
export function sideOf(
  { cabinet }: { cabinet: { sides: Record<string, (typeof SIDES)[number]> } },
  station: number,
): number {
  return SIDES.indexOf(cabinet.sides[STATION_KEYS[station]!]!);
}
