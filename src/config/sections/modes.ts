import * as z from "zod";
import { choice, flag, MATCH_LENGTHS, section, whole } from "../../games/common/setting-fields.ts";
import { KINDS, MODE_IDS } from "../../games/index.ts";

const kindSettings = KINDS.flatMap(({ id, settingsSchema }) => (settingsSchema ? [[id, settingsSchema] as const] : []));

export const modesSection = section(
  {
    offered: z
      .array(z.literal(MODE_IDS))
      .min(1)
      .max(100)
      .default([...MODE_IDS])
      .describe("The modes that players can choose."),
    // Each kind's own settings stand under its id, and only that kind knows their type.
    ...(Object.fromEntries(kindSettings) as object),
  },
  "Which games the cabinet offers.",
);

export const eventNightSection = section(
  {
    hours: whole(1, 72, 5, "How long it lasts once it is switched on in the service menu."),
    bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a Versus match."),
    sameDeal: flag(true, "Deal the same Tetriminos in every game that has no opponent. A match always has its own."),
    seed: whole(0, 0xffff_ffff, 0, "The seed of that deal; 0 draws a new one each night."),
  },
  "An event night: free play, and its own score tables.",
);
