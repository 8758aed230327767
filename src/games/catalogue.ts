import type { ModeId } from "../config/sections/modes.ts";
import type { Mode } from "../engine/mode.ts";
import { soloMode } from "../engine/modes/index.ts";
import { versus } from "../engine/modes/versus.ts";

/** What select and help say of a mode. */
export type Listing = Pick<Mode, "name" | "blurb" | "help">;

const TOWER: Listing = {
  name: "Tower",
  blurb: "The tabletop game, for one to four",
  help: [
    "Each round, everyone drops the same Tetrimino. Full rows stay, and score.",
    "Cover an icon with its Tetrimino for a bonus. Minos plug gaps.",
    "Be first to meet an achievement for its best token.",
  ],
};

export function listingOf(mode: ModeId): Listing {
  if (mode === "tower") return TOWER;
  return mode === "versus" ? versus : soloMode(mode);
}
