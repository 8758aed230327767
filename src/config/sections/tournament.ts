import { choice, MATCH_LENGTHS, section, whole } from "../../games/common/setting-fields.ts";

export const TOURNAMENT_FORMATS = ["single", "double"] as const;

export const tournamentSection = section(
  {
    format: choice(TOURNAMENT_FORMATS, "single", "Whether one loss puts a player out, or two. The draw fixes it."),
    price: whole(0, 99, 0, "Credits to enter, on free play too. The matches cost nothing more."),
    bestOf: choice(MATCH_LENGTHS, 3, "Rounds in a match."),
    finalBestOf: choice(MATCH_LENGTHS, 5, "Rounds in the final."),
  },
  "A tournament, once it is opened in the service menu.",
);
