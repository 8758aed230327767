import type { EffectName } from "../../cabinet/sounds.ts";
import { Cue } from "../../engine/cues.ts";
import type { Game, Lock } from "../../engine/state.ts";
import type { Match } from "../../games/kind.ts";
import { TowerMatch } from "../../games/tower/match.ts";
import { TowerCue } from "../../games/tower/rules/cues.ts";

/** Told of each effect, and by how many semitones to raise it. */
export type Hear = (effect: EffectName, semitones?: number) => void;

/** A pentatonic scale, so that a run of any length is in tune with itself. */
const RISE = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];

const GAME_CUES: readonly (readonly [number, EffectName])[] = [
  [Cue.rotate, "rotate"],
  [Cue.hold, "hold"],
  [Cue.levelUp, "level-up"],
  [Cue.garbageWarning, "garbage-warning"],
  [Cue.garbageRise, "garbage-rise"],
];

const TOWER_CUES: readonly (readonly [number, EffectName])[] = [
  [TowerCue.card, "card"],
  [TowerCue.aim, "aim"],
  [TowerCue.rotate, "rotate"],
  [TowerCue.refused, "refuse"],
  [TowerCue.minoPlayed, "mino-played"],
  [TowerCue.commit, "commit"],
  [TowerCue.hold, "hold"],
  [TowerCue.land, "tower-land"],
  [TowerCue.rowFilled, "row-filled"],
  [TowerCue.bonus, "bonus"],
  [TowerCue.minoGained, "mino-gained"],
  [TowerCue.achievement, "achievement"],
  [TowerCue.out, "out"],
  [TowerCue.hurry, "timer"],
];

function hearListed(list: typeof GAME_CUES, cues: number, hear: Hear): void {
  for (let index = 0; index < list.length; index++) if (cues & list[index]![0]) hear(list[index]![1]);
}

function rise(steps: number): number {
  return RISE[Math.min(steps, RISE.length - 1)]!;
}

function hearLock({ links, spin, backToBack, combo, perfect }: Lock, hear: Hear): void {
  // In Cascade the later links are heard as they happen.
  const lines = links[0]?.rows.length ?? 0;
  if (spin !== "none") hear("t-spin", spin === "mini" ? -5 : 0);
  if (lines >= 4) hear("tetris");
  else if (lines > 0) hear("clear", rise(lines - 1));
  if (backToBack) hear("back-to-back");
  if (combo > 0) hear("combo", rise(combo - 1));
  if (perfect) hear("perfect-clear");
}

function hearGame({ lastLock, wait, rules, over }: Game, cues: number, hear: Hear): void {
  hearListed(GAME_CUES, cues, hear);
  if (cues & Cue.wall) hear("wall");
  else if (cues & Cue.shift) hear("shift");
  if (cues & Cue.hardDrop) hear("hard-drop");
  else if (cues & Cue.lock) hear("lock");
  else if (cues & Cue.land) hear("land");
  else if (cues & Cue.softDrop) hear("soft-drop");
  if (cues & Cue.lock) hearLock(lastLock!, hear);
  if (cues & Cue.chain) {
    const linksLeft = (wait - rules.entryDelayTicks) / rules.clearDelayTicks;
    hear("chain", rise(lastLock!.links.length - linksLeft));
  }
  if (cues & Cue.over) hear(over === "goal" || over === "time" ? "finish" : "game-over");
}

function hearTower({ countStep }: TowerMatch, cues: number, hear: Hear): void {
  hearListed(TOWER_CUES, cues, hear);
  if (cues & TowerCue.count) hear("count", Math.min(countStep, RISE.at(-1)!));
}

/** Names the effects for what happened at a seat on the last tick. */
export function hearCues(match: Match, seat: number, cues: number, hear: Hear): void {
  if (match instanceof TowerMatch) hearTower(match, cues, hear);
  else hearGame(match.gameAt(seat)!, cues, hear);
}
