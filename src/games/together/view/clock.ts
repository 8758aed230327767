import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { secondsLeft } from "../../../ui/format.ts";
import type { Painter } from "../../../ui/painter.ts";
import { heading } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { CELL } from "../../common/view/layout.ts";
import { LOW_TICKS } from "../match.ts";
import { togetherPhrases } from "../phrases/index.ts";
import { isTimeUp, type Team, ticksLeft } from "../rules/team.ts";

export const NEWS_TICKS = 84;
const UNDER_SPAWN = 124;
/** Callouts stand on the stack, and over one higher than this they reach that place. */
const LOW_STACK = 9;
const OVER_CALLOUTS = 44;

export function clockWords(p: Painter, team: Team): string {
  return togetherPhrases(p.phrases).clock(secondsLeft(ticksLeft(team)));
}

/** The seconds that were won, or if negative lost, a moment ago. Otherwise 0. */
function recentChange(team: Team): number {
  const change = team.lastTimeChange;
  if (change === null || team.tick - change.tick >= NEWS_TICKS || isTimeUp(team)) return 0;
  return Math.round(change.ticks / TICKS_PER_SECOND);
}

export function clockInk({ theme }: Painter, team: Team): Colour {
  const change = recentChange(team);
  if (change > 0) return theme.good;
  return change < 0 || ticksLeft(team) <= LOW_TICKS ? theme.danger : theme.white;
}

/** In the well, where the players are looking: time won or lost, or else the last seconds. */
export function drawTimeNews(p: Painter, team: Team): void {
  const { lastClear, games, tick, mode } = team;
  const middle = (mode.width * CELL) >> 1;
  const change = recentChange(team);
  const crowded =
    lastClear !== null &&
    tick - lastClear.tick < NEWS_TICKS &&
    effectsOf(games[lastClear.seat]!).calloutAbove > LOW_STACK;
  const y = crowded ? OVER_CALLOUTS : UNDER_SPAWN;
  if (change !== 0)
    heading(p, togetherPhrases(p.phrases).timeChange(change), middle, y, 44, clockInk(p, team), 2 * middle - 36);
  else if (ticksLeft(team) <= LOW_TICKS && !isTimeUp(team))
    heading(p, p.phrases.format.number(secondsLeft(ticksLeft(team))), middle, y, Size.large, p.theme.danger);
}
