import type { Game, Lock } from "../../../engine/state.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { arrival, fading } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { panel } from "../../../ui/primitives.ts";
import { STAGES } from "../../../ui/stages.ts";
import { heading } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import type { Effects } from "./effects.ts";
import { CELL, WELL_HEIGHT, WELL_MIDDLE, WELL_WIDTH } from "./layout.ts";

const CALLOUT_TICKS = 84;
const GO_TICKS = 36;
/** How far through a change of stage its name appears. */
const NAME_FROM = 0.36;
const GAP = 18;
/** Clear of where Tetriminos appear. */
const HIGHEST = 2 * CELL + 10;

/** The lines of one frame's callouts, gathered first so that they can stand on the stack. */
const lines = Array.from({ length: 8 }, () => ({ words: "", size: 0, colour: 0 }));
let count = 0;

function say(words: string, size: number, colour: Colour): void {
  const line = lines[count++]!;
  line.words = words;
  line.size = size;
  line.colour = colour;
}

function sayLock(p: Painter, lock: Lock, link: number, worth: string | undefined): void {
  const rows = lock.links.length === 0 ? 0 : Math.min(4, lock.links[0]!.rows.length);
  if (lock.backToBack) say(p.phrases.callouts.backToBack, Size.body, p.theme.gold);
  if (lock.spin === "full") say(p.phrases.callouts.tSpin, Size.title, p.theme.violet);
  if (lock.spin === "mini") say(p.phrases.callouts.miniTSpin, Size.large, p.theme.violet);
  if (rows === 4) say(p.phrases.callouts.clears[rows - 1]!, 80, p.theme.accent);
  else if (rows > (lock.spin === "none" ? 1 : 0)) say(p.phrases.callouts.clears[rows - 1]!, Size.large, p.theme.white);
  if (lock.links.length > 1 && link > 0) say(p.phrases.callouts.chain(link + 1), Size.large, p.theme.gold);
  if (lock.combo > 0) say(p.phrases.callouts.combo(lock.combo), 40, p.theme.good);
  if (lock.perfect) say(p.phrases.callouts.perfectClear, 38, p.theme.gold);
  if (worth) say(worth, Size.body, p.theme.waitingGarbage);
  else if (worth === undefined && lock.points > 0) say(p.phrases.callouts.points(lock.points), Size.body, p.theme.text);
}

/** The new stage's name, once the words for the clear that led to it have had their moment. False if it is not the time. */
function drawStageName(p: Painter, effects: Effects): boolean {
  const { stage, change } = p.list.backdrop;
  const { id, light } = STAGES[stage]!;
  const name = p.phrases.stages[id];
  if (name === undefined || change < NAME_FROM || change === 1 || p.now - effects.levelUpAt > 2 * CALLOUT_TICKS)
    return false;
  const shown = (change - NAME_FROM) / (1 - NAME_FROM);
  const y = Math.max(HIGHEST + 60, WELL_HEIGHT - Math.max(12, effects.calloutAbove + 3) * CELL);
  const half = p.reducedMotion ? WELL_MIDDLE - 24 : Math.round((WELL_MIDDLE - 24) * Math.min(1, 5 * shown));
  p.opacity = Math.min(1, 6 * (1 - shown));
  panel(p, WELL_MIDDLE - half, y - 58, 2 * half, 4, light);
  panel(p, WELL_MIDDLE - half, y + 54, 2 * half, 4, light);
  heading(p, name, WELL_MIDDLE, y, Size.title, light, WELL_WIDTH - 48);
  p.opacity = 1;
  return true;
}

/** Words for the last clear, in the air above the stack and drawn behind it. `worth` stands in for its points. */
export function drawCallouts(p: Painter, game: Game, effects: Effects, worth?: string): void {
  const lockAt = Math.max(effects.calloutAt, effects.linkAt);
  count = 0;
  if (game.tick > 0 && game.tick < GO_TICKS && effects.calloutLock === null) {
    p.opacity = Math.min(1, (GO_TICKS - game.tick) / 12);
    heading(p, p.phrases.callouts.go, WELL_MIDDLE, 250, Size.huge, p.theme.good, WELL_WIDTH - 36);
    p.opacity = 1;
    return;
  }
  if (drawStageName(p, effects)) return;
  if (effects.calloutLock !== null && p.now - lockAt < CALLOUT_TICKS)
    sayLock(p, effects.calloutLock, effects.link, worth);
  if (p.now - effects.levelUpAt < CALLOUT_TICKS) say(p.phrases.callouts.levelUp, 40, p.theme.gold);
  if (count === 0) return;

  const since = Math.max(lockAt, effects.levelUpAt);
  const left = fading(p, since, CALLOUT_TICKS);
  let height = 0;
  for (let index = 0; index < count; index++) height += lines[index]!.size + GAP;
  const floor = WELL_HEIGHT - Math.max(8, effects.calloutAbove + 1) * CELL;
  let y = Math.max(HIGHEST, floor - height) - (p.reducedMotion ? 0 : Math.round(30 * (1 - left)));
  const swell = 0.82 + 0.18 * arrival(p, since, 9);
  p.opacity = Math.min(1, 4 * left);
  for (let index = 0; index < count; index++) {
    const { words, size, colour } = lines[index]!;
    heading(p, words, WELL_MIDDLE, y + (size >> 1), Math.round(size * swell), colour, WELL_WIDTH - 24);
    y += size + GAP;
  }
  p.opacity = 1;
}
