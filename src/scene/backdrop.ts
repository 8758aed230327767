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
export interface Weather {
  hue: number;
  /** The furthest stage of any game on screen, gathered afresh on each tick. */
  stage: number;
  swell: number;
  swellAt: number;
}

export function createWeather(theme: Theme): Weather {
  return { hue: theme.backdropHue, stage: 1, swell: 0, swellAt: LONG_AGO };
}

export function noteGame(weather: Weather, game: Game, tick: number): void {
  const { stage, lockedAt } = effectsOf(game);
  weather.stage = Math.max(weather.stage, stage);
  if (lockedAt !== tick) return;
  const { lines, spin, perfect } = game.lastLock!;
  const swell = perfect ? 1 : Math.min(1, (lines * (spin === "none" ? 1 : 2)) / 4);
  // One swell is half over before the next, so that two players' clears together cannot make it flash.
  if (swell === 0 || tick - weather.swellAt < SWELL_TICKS / 2) return;
  weather.swell = Math.max(swell, weather.swell * (1 - (tick - weather.swellAt) / SWELL_TICKS));
  weather.swellAt = tick;
}

export function easeWeather(weather: Weather, theme: Theme): void {
  weather.hue += (theme.backdropHue + (weather.stage - 1) * HUE_A_STAGE - weather.hue) * HUE_EASING;
  weather.stage = 1;
}

export function setBackdrop(p: Painter, weather: Weather): void {
  const { backdrop } = p.list;
  const left = fading(p, weather.swellAt, SWELL_TICKS);
  backdrop.seconds = p.list.seconds * (p.reducedMotion ? CALM_SPEED : 1);
  backdrop.hue = weather.hue % 1;
  backdrop.saturation = p.monochrome ? 0 : 1;
  backdrop.swell = p.reducedMotion ? 0 : weather.swell * left * left;
}
