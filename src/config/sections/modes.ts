import * as z from "zod";
import { SOLO_MODE_IDS } from "../../engine/modes/index.ts";
import { choice, section, whole } from "../../games/common/setting-fields.ts";
import { towerSection } from "../../games/tower/settings.ts";

/** Every mode, in the order that select shows them. */
export const MODE_IDS = [...SOLO_MODE_IDS, "versus", "tower"] as const;
export type ModeId = (typeof MODE_IDS)[number];

const MATCH_LENGTHS = [1, 3, 5, 7, 9] as const;

export const modesSection = section(
  {
    offered: z
      .array(z.literal(MODE_IDS))
      .min(1)
      .max(100)
      .default([...MODE_IDS])
      .describe("The modes that players can choose."),
    versus: section(
      {
        bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a match."),
        winnerStays: whole(0, 99, 0, "Matches that the winner of a two-player match may go on to play free."),
      },
      "Versus.",
    ),
    tower: towerSection,
  },
  "Which games the cabinet offers.",
);

export const eventNightSection = section(
  {
    hours: whole(1, 72, 5, "How long it lasts once it is switched on in the service menu."),
    bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a Versus match."),
    seed: whole(0, 0xffff_ffff, 0, "The one seed for every game; 0 draws a new one each night."),
  },
  "An event night: free play, one seed for all, and its own score tables.",
);
