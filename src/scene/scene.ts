import type { Cabinet } from "../cabinet/state.ts";
import { hasOwnScreen } from "../cabinet/tournament/state.ts";
import { sideOf } from "../config/sections/cabinet.ts";
import { noteCues } from "../games/common/view/effects.ts";
import type { Match } from "../games/kind.ts";
import type { InstanceList, Metrics } from "../ui/draw-list.ts";
import {
  type Box,
  beginFrame,
  createPainter,
  DEFAULT_LOOK,
  endFrame,
  enterSpace,
  type Painter,
} from "../ui/painter.ts";
import { Align, heading, paragraph } from "../ui/text.ts";
import { Size } from "../ui/theme.ts";
import { createBox, setBox } from "../ui/viewports.ts";
import { drawAttract } from "./attract/attract.ts";
import { noteDemoButtons } from "./attract/howto.ts";
import {
  type BackdropState,
  createBackdropState,
  easeBackdrop,
  noteGame,
  type SceneLook,
  setBackdrop,
  stagedLook,
} from "./backdrop.ts";
import { aimCamera } from "./camera.ts";
import { createFaults, type Faults, guarded, type SceneFault } from "./faults.ts";
import { drawClosed, drawDarkness, signTurn } from "./screens/closed.ts";
import { drawService } from "./service/service.ts";
import { turnToSide, uprightBox } from "./sides.ts";
import { drawStations } from "./stations.ts";
import { drawTournament } from "./tournament/tournament.ts";

/** The whole picture wanders this far, as a part of the screen's shorter side, so that no edge burns in. */
const DRIFT = 0.004;
const DRIFT_TICKS = 4 * 60 * 60;
const WANDER_TICKS = 3000;

/** Turns the cabinet's state into instances. It reads that state and never writes it. */
export interface Scene {
  readonly list: InstanceList;
  /** Every string in the last frame. */
  readonly text: readonly string[];
  /** Errors caught in a screen, each listed once. Whoever reports them empties this. */
  readonly faults: SceneFault[];
  /** May be replaced between frames. */
  look: SceneLook;
  readonly painter: Painter;
  readonly guard: Faults;
  readonly backdropState: BackdropState;
  /** The picture less its overscan margins. */
  readonly area: Box;
  /** Ticks noted, which go on when a superseded cabinet's have stopped. */
  ticks: number;
  /** Beats of the music so far, with the fraction, set before each frame. Null while none is heard. */
  beat: number | null;
}

export function createScene(metrics: Metrics, look: SceneLook = DEFAULT_LOOK): Scene {
  const painter = createPainter(metrics);
  const guard = createFaults();
  const { list, text } = painter;
  return {
    list,
    text,
    faults: guard.fresh,
    look,
    painter,
    guard,
    backdropState: createBackdropState(),
    area: createBox(),
    ticks: 0,
    beat: null,
  };
}

/** Call after every tick, drawn or not: it starts the effects of what has just happened. */
export function noteTick(scene: Scene, cabinet: Cabinet): void {
  const { events, sessions, attract, tick } = cabinet;
  const { running } = sessions;
  const demo = attract.showing?.demo;
  const { backdropState } = scene;
  scene.ticks++;
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!;
    if (event.type !== "match") continue;
    const game = event.match.gameAt(event.seat);
    if (game !== null) noteCues(game, event.cues, tick);
  }
  for (let index = 0; index < running.length; index++) noteMatch(backdropState, running[index]!.match, tick);
  if (demo) {
    noteMatch(backdropState, demo.match, tick);
    noteDemoButtons(demo, tick);
  }
  easeBackdrop(backdropState, cabinet);
}

function noteMatch(backdropState: BackdropState, match: Match, tick: number): void {
  for (let seat = 0; seat < match.setup.seats.length; seat++) {
    const game = match.gameAt(seat);
    if (game !== null) noteGame(backdropState, game, tick);
  }
}

/** Fills `scene.list` for an upright picture of this many pixels, `tickFraction` of the way to the next tick. */
export function drawScene(
  scene: Scene,
  cabinet: Cabinet,
  width: number,
  height: number,
  tickFraction: number,
): InstanceList {
  const { painter, area } = scene;
  const look = stagedLook(scene.backdropState, scene.look, cabinet);
  beginFrame(painter, look, cabinet.config.display, width, height, cabinet.tick + tickFraction);
  setBackdrop(painter, scene.backdropState, scene.beat);
  aimCamera(painter, cabinet, tickFraction);
  placeArea(area, cabinet, width, height);
  const { guard } = scene;
  if (cabinet.health.superseded) drawSuperseded(painter, area, scene.ticks);
  else if (cabinet.service !== null) guarded(guard, "service", drawService, painter, area, cabinet, cabinet.service);
  else if (cabinet.hours.isAsleep && cabinet.noticeTicks === 0) drawClosedToSide(guard, painter, area, cabinet);
  else if (cabinet.noticeTicks > 0 || cabinet.attract.showing !== null)
    drawAttractToSide(guard, painter, area, cabinet);
  else if (hasOwnScreen(cabinet.tournaments)) drawTournament(guard, painter, area, cabinet);
  else drawStations(guard, painter, area, cabinet);
  return endFrame(painter);
}

/** On a cocktail table, each page of attract mode faces the next station. */
function drawAttractToSide(guard: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { showing } = cabinet.attract;
  const turn = showing === null ? 0 : showing.step + showing.loops;
  const side = sideOf(cabinet.config, turn % cabinet.party.stations.length);
  const { count } = p.list;
  drawAttract(guard, p, uprightBox(area, side), cabinet);
  turnToSide(p, count, area, side);
}

function drawClosedToSide(guard: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  drawDarkness(p);
  const side = sideOf(cabinet.config, signTurn(cabinet) % cabinet.party.stations.length);
  const { count } = p.list;
  guarded(guard, "closed", drawClosed, p, uprightBox(area, side), cabinet, null);
  turnToSide(p, count, area, side);
}

function placeArea(area: Box, { config, tick }: Cabinet, width: number, height: number): void {
  const margin = config.display.overscan / 100;
  const reach = Math.min(width, height) * DRIFT;
  const turn = (2 * Math.PI * tick) / DRIFT_TICKS;
  const x = Math.round(width * margin + reach * Math.sin(turn));
  const y = Math.round(height * margin + reach * Math.sin(0.7 * turn));
  setBox(area, x, y, Math.round(width * (1 - 2 * margin)), Math.round(height * (1 - 2 * margin)));
}

/** All that a page shows once a newer one has taken over. It wanders by `ticks`, since it may be left on for days. */
function drawSuperseded(p: Painter, box: Box, ticks: number): void {
  enterSpace(p, box, 880, 950);
  const y = (p.height >> 1) - 80 + Math.round(250 * Math.sin((2 * Math.PI * ticks) / WANDER_TICKS));
  const middle = p.width >> 1;
  heading(p, p.phrases.superseded.title, middle, y, 56, p.theme.gold);
  paragraph(p, p.phrases.superseded.explanation, middle - 410, y + 60, 820, 220, Size.body, p.theme.text, Align.centre);
}
