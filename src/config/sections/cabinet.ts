import * as z from "zod";
import { filePath, flag, section, text, whole } from "../../games/common/setting-fields.ts";

export const cabinetSection = section(
  {
    name: text(60, "Stackade", "What the books and the venue call this cabinet."),
    stations: whole(1, 4, 2, "Places at the panel."),
    noticeSeconds: whole(1, 60, 4, "How long the start-up notice shows."),
    selectSeconds: whole(5, 120, 20, "The timer on each page of select."),
    inviteSeconds: whole(3, 120, 15, "How long others have to join Versus or Tower."),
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
