import { choice, flag, section } from "../fields.ts";

export const controlsSection = section(
  {
    keyboard: choice(["guideline", "mame", "phone", "remote"], "guideline", "What the keys do."),
    diagonals: choice(
      ["keep", "sideways", "both"],
      "keep",
      "A diagonal keeps the direction already held, is always sideways, or is both.",
    ),
    swapSides: flag(false, "Exchange the sticks of stations 1 and 2."),
    rumble: flag(true, "Rumble pads that can."),
  },
  "Sticks, buttons and keys.",
);
