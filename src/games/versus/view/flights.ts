import { type Colour, Field } from "../../../ui/draw-list.ts";
import type { Painter } from "../../../ui/painter.ts";
import { disc, glow, panel } from "../../../ui/primitives.ts";
import { fade, mix } from "../../../ui/theme.ts";
import { effectsOf } from "../../common/view/effects.ts";
import { CELL, rowTop, WELL_HEIGHT, WELL_MIDDLE, WELL_WIDTH } from "../../common/view/layout.ts";
import type { Placement, Spot, WellBox } from "../../common/view/well-boxes.ts";
import { fromPicture, toPicture, wellBoxOf } from "../../common/view/well-boxes.ts";
import type { Attack, VersusRound } from "../round.ts";

// Attacks in the air. The parts of one that cross a well are drawn with that well, behind its stack, and the rest over
// the picture, so that it flies unbroken and hides no block.

/** As long as garbage waits, so that an attack lands as it becomes able to rise. */
export const FLIGHT_TICKS = 20;
export const CANCEL_TICKS = 9;
/** Where attacks land in a well, clear of where Tetriminos appear. */
export const THREAT = { x: 66, y: 66 } as const;

const STEPS = 32;
/** The tail, in flights: the whole way is still lit as the head lands. */
const TAIL = 1.3;
const STILL_TICKS = 45;
const HEAVIEST = 10;
/** The next queue is drawn after the well beside it, so an attack passes behind that too. */
const QUEUE_WIDTH = 150;

/** The round's tick as the picture has it: with its fraction, and running on once the round is over. */
export function roundTime(p: Painter, round: VersusRound): number {
  if (round.winner === null) return round.tick + (wellBoxOf(round.games[0]!).stopped ? 0 : p.now % 1);
  return round.tick + p.now - endedAt(round);
}

/** The cabinet's tick on which the latest player went out. */
export function endedAt({ games }: VersusRound): number {
  let latest = effectsOf(games[0]!).overAt;
  for (let seat = 1; seat < games.length; seat++) latest = Math.max(latest, effectsOf(games[seat]!).overAt);
  return latest;
}

const spot = (): Spot => ({ x: 0, y: 0 });
const [start, bend, finish, here, next, local] = [spot(), spot(), spot(), spot(), spot(), spot()];

function along(part: number, dst: Spot): Spot {
  const rest = 1 - part;
  dst.x = rest * rest * start.x + 2 * rest * part * bend.x + part * part * finish.x;
  dst.y = rest * rest * start.y + 2 * rest * part * bend.y + part * part * finish.y;
  return dst;
}

/** Sets the path: up from the cleared rows, and over to where attacks land in `to`. */
function aim(from: WellBox, to: WellBox, { row }: Attack): void {
  toPicture(from, WELL_MIDDLE, rowTop(Math.min(row, 19)) + CELL / 2, start);
  toPicture(to, THREAT.x, THREAT.y, finish);
  toPicture(from, WELL_MIDDLE, from === to ? 2 * THREAT.y : THREAT.y, bend);
  bend.x += (finish.x - bend.x) * 0.2;
  bend.y += (finish.y - bend.y) * 0.2;
}

/** The well that something of this reach about a spot would touch, or null. */
function wellUnder({ games }: VersusRound, at: Spot, pixels: number): WellBox | null {
  for (let seat = 0; seat < games.length; seat++) {
    const box = wellBoxOf(games[seat]!);
    if (!box.shown || box.small) continue;
    const { x, y } = fromPicture(box, at, local);
    const reach = pixels / box.scale;
    if (x > -reach && x < WELL_WIDTH + QUEUE_WIDTH + reach && y > -reach && y < WELL_HEIGHT + reach) return box;
  }
  return null;
}

/** What is being drawn in now: a well, or with `well` null the whole picture. */
const layer = { round: null as unknown as VersusRound, well: null as WellBox | null, space: {} as Placement };

/** Whether something about `here` belongs to this layer. If so, `local` is its place there. */
function isInLayer(pixels: number): boolean {
  if (wellUnder(layer.round, here, pixels) !== layer.well) return false;
  fromPicture(layer.space, here, local);
  return true;
}

/** A stroke from `here` to `next`. */
function drawStroke(p: Painter, pixels: number, colour: Colour): void {
  const length = Math.sqrt((next.x - here.x) ** 2 + (next.y - here.y) ** 2);
  const angle = Math.atan2(next.y - here.y, next.x - here.x) - layer.space.angle;
  here.x = (here.x + next.x) / 2;
  here.y = (here.y + next.y) / 2;
  if (!isInLayer((length / 2 + pixels) | 0)) return;
  // Whole units, since a fraction that is passed to a function makes garbage.
  const half = Math.ceil(pixels / layer.space.scale) | 0;
  const reach = ((length / layer.space.scale / 2) | 0) + half;
  const at = panel(p, (local.x | 0) - reach, (local.y | 0) - half, 2 * reach, 2 * half, colour, half);
  p.list.floats[at + Field.angle] = angle;
}

/** `flown` is 1 as the head lands, and goes on rising while the tail follows it in. */
function drawComet(p: Painter, flown: number, rows: number, pixels: number, ink: Colour): void {
  for (let pass = 0; pass < 2; pass++) {
    for (let step = 0; step < STEPS && step / STEPS < flown; step++) {
      const heat = 1 - (flown - step / STEPS) / TAIL;
      if (heat <= 0) continue;
      along(step / STEPS, here);
      along(Math.min(flown, (step + 1) / STEPS), next);
      const width = pixels * heat * (0.15 + 0.55 * heat);
      if (pass === 0) drawStroke(p, (width + 1) | 0, mix(p.theme.night, ink, 0.35 + 0.65 * heat));
      else if (heat > 0.4) drawStroke(p, (width * 0.6 * (heat - 0.3) + 0.5) | 0, mix(ink, p.theme.white, heat));
    }
  }
  if (flown >= 1) return;
  const radius = Math.round(pixels / layer.space.scale);
  // A chip of garbage tumbles behind it for each row.
  for (let chip = 0; chip < Math.min(rows, HEAVIEST); chip++) {
    along(Math.max(0, flown - 0.035 * (chip + 1)), here);
    here.x += 1.2 * pixels * Math.cos(2.4 * chip + 5 * flown);
    here.y += 1.2 * pixels * Math.sin(2.4 * chip + 5 * flown);
    if (!isInLayer(pixels / 2)) continue;
    const at = panel(p, local.x - radius / 4, local.y - radius / 4, radius / 2, radius / 2, p.theme.text, 2, ink);
    p.list.floats[at + Field.angle] = chip + 9 * flown;
  }
  along(flown, here);
  if (!isInLayer(2 * pixels)) return;
  glow(p, local.x - radius, local.y - radius, 2 * radius, 2 * radius, fade(ink, 0.8), radius);
  disc(p, local.x, local.y, radius, ink);
  disc(p, local.x, local.y, (radius * 3) >> 2, p.theme.white);
}

/** For reduced motion: the whole way at once, in dots that grow towards the target. */
function drawDottedPath(p: Painter, pixels: number, ink: Colour): void {
  for (let step = 1; step < STEPS; step += 2) {
    const radius = pixels * (0.15 + (0.35 * step) / STEPS);
    along(step / STEPS, here);
    if (isInLayer(radius)) disc(p, local.x, local.y, radius / layer.space.scale, ink);
  }
}

function drawFlight(p: Painter, attack: Attack, age: number, cancels: boolean): void {
  const { games } = layer.round;
  const from = wellBoxOf(games[attack.from]!);
  const to = cancels ? from : wellBoxOf(games[attack.to]!);
  const rows = cancels ? attack.cancelled : attack.sent;
  const flown = age / (cancels ? CANCEL_TICKS : FLIGHT_TICKS);
  if (rows === 0 || !from.shown || !to.shown || (p.reducedMotion ? age >= STILL_TICKS : flown >= 1 + TAIL)) return;
  aim(from, to, attack);
  const pixels = ((cancels ? 10 : 13) + 5 * Math.min(rows, cancels ? 4 : HEAVIEST)) * Math.max(from.scale, to.scale);
  const { ink } = from;
  if (p.reducedMotion) drawDottedPath(p, pixels, ink);
  else drawComet(p, flown, cancels ? 0 : rows, pixels, ink);
}

/** The parts that cross `well`, or with null those that cross none. `space` is where the painter's space lies. */
export function drawFlights(p: Painter, round: VersusRound, well: WellBox | null, space: Placement): void {
  layer.round = round;
  layer.well = well;
  layer.space = space;
  const now = roundTime(p, round);
  for (let index = 0; index < round.attacks.length; index++) {
    const attack = round.attacks[index]!;
    if (now - attack.tick > 3 * FLIGHT_TICKS) continue;
    drawFlight(p, attack, now - attack.tick, true);
    drawFlight(p, attack, now - attack.tick, false);
  }
}
