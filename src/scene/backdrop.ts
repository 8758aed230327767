import type { Game } from "../engine/state.ts";
import { effectsOf, LONG_AGO } from "../games/common/view/effects.ts";
import { fading } from "../ui/motion.ts";
import type { Painter } from "../ui/painter.ts";
import type { Theme } from "../ui/theme.ts";

const HUE_A_STAGE = 0.055;
const HUE_EASING = 0.02;
const SWELL_TICKS = 70;
const CALM_SPEED = 0.15;

/** What the backdrop is doing: its hue follows the level, and it swells on a clear. */
export interface BackdropState {
  hue: number;
  /** The furthest stage of any game on screen, gathered afresh on each tick. */
  stage: number;
  swell: number;
  swellAt: number;
}

export function createBackdropState(theme: Theme): BackdropState {
  return { hue: theme.backdropHue, stage: 1, swell: 0, swellAt: LONG_AGO };
}

export function noteGame(state: BackdropState, game: Game, tick: number): void {
  const { stage, lockedAt } = effectsOf(game);
  state.stage = Math.max(state.stage, stage);
  if (lockedAt !== tick) return;
  const { lines, spin, perfect } = game.lastLock!;
  const swell = perfect ? 1 : Math.min(1, (lines * (spin === "none" ? 1 : 2)) / 4);
  // One swell is half over before the next, so that two players' clears together cannot make it flash.
  if (swell === 0 || tick - state.swellAt < SWELL_TICKS / 2) return;
  state.swell = Math.max(swell, state.swell * (1 - (tick - state.swellAt) / SWELL_TICKS));
  state.swellAt = tick;
}

export function easeBackdrop(state: BackdropState, theme: Theme): void {
  state.hue += (theme.backdropHue + (state.stage - 1) * HUE_A_STAGE - state.hue) * HUE_EASING;
  state.stage = 1;
}

export function setBackdrop(p: Painter, state: BackdropState): void {
  const { backdrop } = p.list;
  const left = fading(p, state.swellAt, SWELL_TICKS);
  backdrop.seconds = p.list.seconds * (p.reducedMotion ? CALM_SPEED : 1);
  backdrop.hue = state.hue % 1;
  backdrop.saturation = p.monochrome ? 0 : 1;
  backdrop.swell = p.reducedMotion ? 0 : state.swell * left * left;
}
