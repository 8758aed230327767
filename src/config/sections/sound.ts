import { choice, section, whole } from "../../games/common/setting-fields.ts";

export const soundSection = section(
  {
    music: whole(0, 100, 60, "Music volume."),
    effects: whole(0, 100, 80, "Effects volume."),
    attract: whole(0, 100, 40, "Volume in attract mode, as a share of those two."),
    tune: choice(
      ["korobeiniki", "afterglow", "alternate"],
      "korobeiniki",
      "The music in play; alternate changes tune each game.",
    ),
  },
  "Sound.",
);
