import { isFreePlay } from "../../cabinet/money/till.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { ModeId } from "../../config/sections/modes.ts";
import type { Legend } from "../../controls/legend.ts";
import { type Hint, hint } from "../../ui/hints.ts";

const HOLD = hint("HOLD", "hold");
const PAUSE = hint("PAUSE", "pause");
const FALLING = [
  hint("MOVE", "left", "right"),
  hint("SOFT DROP", "soft"),
  hint("HARD DROP", "hard"),
  hint("ROTATE", "ccw", "cw"),
  HOLD,
  PAUSE,
];
const WITHOUT_HOLD = FALLING.filter((shown) => shown !== HOLD);
const TOWER = [
  hint("MOVE", "left", "right"),
  hint("ROTATE", "ccw", "cw"),
  hint("DROP", "hard"),
  hint("USE A MINO", "soft"),
  HOLD,
  PAUSE,
];

/** What the controls do in a mode. */
export function playHints({ config }: Cabinet, mode: ModeId | null): readonly Hint[] {
  if (mode === "tower") return TOWER;
  return config.rules.hold ? FALLING : WITHOUT_HOLD;
}

const COIN = hint("COIN", "coin");
const START = hint("START", "start");
const QUIT = hint("QUIT", "quit");
const WAYS_IN = [[START], [COIN, START], [START, QUIT], [COIN, START, QUIT]];
const NO_KEYS: readonly Hint[] = [];

/** The keys that get someone with no stick into a game, and out of the program. An installed cabinet is not quit by key. */
export function entryHints(cabinet: Cabinet, legend: Legend): readonly Hint[] {
  if (legend.device !== "keyboard") return NO_KEYS;
  const pays = legend.coin !== null && !isFreePlay(cabinet);
  return WAYS_IN[(pays ? 1 : 0) + (cabinet.host === "desktop" ? 2 : 0)]!;
}
