import type { Cabinet } from "../cabinet/state.ts";
import type { Game } from "../engine/state.ts";
import { effectsOf, LONG_AGO } from "../games/common/view/effects.ts";
import { fading } from "../ui/motion.ts";
import type { Look, Painter } from "../ui/painter.ts";
import { STAGES, tintedTheme } from "../ui/stages.ts";
import { ACCENTS, type AccentName, mix } from "../ui/theme.ts";

const SWELL_TICKS = 80;
export const CHANGE_TICKS = 110;
/** The theme passes through this many tints in a change of stage. */
const TINT_STEPS = 12;
const EASING = 0.04;
/** A combo of this many has the world as hot as it gets. */
const HOTTEST_COMBO = 6;
/** The pace that the world keeps while no music is heard. */
const TICKS_A_BEAT = 36;
/** The share of a beat over which its pulse rises. */
const ATTACK = 0.08;
const Brightness = { play: 1, menus: 0.75, service: 0.35 } as const;

/** The words are the cabinet's. */
export type SceneLook = Pick<Look, "theme">;

/** What the world is doing: which stage it is, and how it answers play. */
export interface BackdropState {
  /** -1 before the first tick. */
  stage: number;
  lastStage: number;
  changedAt: number;
  swell: number;
  swellAt: number;
  /** The longest combo on the screen, gathered afresh on each tick. */
  combo: number;
  heat: number;
  danger: number;
  brightness: number;
  /** The look in the stage's colours, and what it was made from. */
  tinted: { readonly look: Look; readonly from: SceneLook; readonly tint: number; readonly accent: AccentName } | null;
}

export function createBackdropState(): BackdropState {
  return {
    stage: -1,
    lastStage: 0,
    changedAt: LONG_AGO,
    swell: 0,
    swellAt: LONG_AGO,
    combo: 0,
    heat: 0,
    danger: 0,
    brightness: 1,
    tinted: null,
  };
}

export function noteGame(state: BackdropState, game: Game, tick: number): void {
  if (game.over === null) state.combo = Math.max(state.combo, game.combo);
  if (effectsOf(game).lockedAt !== tick) return;
  const { lines, spin, perfect } = game.lastLock!;
  const swell = perfect ? 1 : Math.min(1, (lines * (spin === "none" ? 1 : 2)) / 4);
  const left = state.swell * Math.max(0, 1 - (tick - state.swellAt) / SWELL_TICKS);
  // Only a greater clear cuts into the first half of a swell, so that quick clears cannot make the world flash.
  if (swell === 0 || (tick - state.swellAt < SWELL_TICKS / 2 && swell <= state.swell)) return;
  state.swell = Math.max(swell, left);
  state.swellAt = tick;
}

/** Call on each tick, after `noteGame` for every game on the screen. */
export function easeBackdrop(state: BackdropState, cabinet: Cabinet): void {
  const { stage, tick, sessions, service, attract } = cabinet;
  if (state.stage < 0) state.stage = stage;
  // One change ends before the next begins.
  if (stage !== state.stage && tick - state.changedAt >= CHANGE_TICKS) {
    state.lastStage = state.stage;
    state.stage = stage;
    state.changedAt = tick;
  }
  const busy = sessions.running.length > 0 || attract.showing !== null;
  const brightness = service !== null ? Brightness.service : busy ? Brightness.play : Brightness.menus;
  state.brightness += (brightness - state.brightness) * 3 * EASING;
  state.heat += (Math.min(1, state.combo / HOTTEST_COMBO) - state.heat) * EASING;
  state.danger += (shareInDanger(cabinet) - state.danger) * EASING;
  state.combo = 0;
}

/** Of the people who are playing. A CPU in trouble is good news. */
function shareInDanger({ sessions: { running } }: Cabinet): number {
  let people = 0;
  let endangered = 0;
  for (let index = 0; index < running.length; index++) {
    const { seats, phase } = running[index]!;
    for (let seat = 0; seat < seats.length; seat++) {
      if (seats[seat]!.station === null) continue;
      people++;
      if (phase === "play" && seats[seat]!.inDanger) endangered++;
    }
  }
  return people === 0 ? 0 : endangered / people;
}

/** The look with the stage's tint and the operator's accent. It is made again only when one of them changes. */
export function stagedLook(state: BackdropState, from: SceneLook, { tick, config, phrases }: Cabinet): Look {
  const step = Math.min(TINT_STEPS, Math.floor((TINT_STEPS * (tick - state.changedAt)) / CHANGE_TICKS));
  const own = STAGES[Math.max(0, state.stage)]!.tint;
  const tint = step === TINT_STEPS ? own : mix(STAGES[state.lastStage]!.tint, own, step / TINT_STEPS);
  const { accent } = config.display;
  if (
    state.tinted?.from !== from ||
    state.tinted.tint !== tint ||
    state.tinted.accent !== accent ||
    state.tinted.look.phrases !== phrases
  ) {
    const theme = { ...tintedTheme(from.theme, tint), accent: ACCENTS[accent] ?? from.theme.accent };
    state.tinted = { look: { theme, phrases }, from, tint, accent };
  }
  return state.tinted.look;
}

/** `beats` is how many the music has played, or null while none is heard. */
export function setBackdrop(p: Painter, state: BackdropState, beats: number | null): void {
  const { backdrop } = p.list;
  const moving = p.reducedMotion ? 0 : 1;
  const left = fading(p, state.swellAt, SWELL_TICKS);
  const beat = beats ?? p.now / TICKS_A_BEAT;
  const through = beat - Math.floor(beat);
  backdrop.stage = Math.max(0, state.stage);
  backdrop.still = p.reducedMotion;
  backdrop.seconds = moving * p.list.seconds;
  backdrop.change = 1 - fading(p, state.changedAt, CHANGE_TICKS);
  backdrop.swell = moving * state.swell * left * (2 - left);
  backdrop.ripple = 1 - left;
  backdrop.beat = moving * (through < ATTACK ? through / ATTACK : ((1 - through) / (1 - ATTACK)) ** 3);
  backdrop.heat = moving * state.heat;
  backdrop.danger = moving * state.danger;
  backdrop.brightness = state.brightness;
}
