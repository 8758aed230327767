import { waitingGarbage } from "../../../engine/garbage.ts";
import { stackHeight, VISIBLE_ROWS } from "../../../engine/matrix.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { pulse } from "../../../ui/motion.ts";
import type { Painter } from "../../../ui/painter.ts";
import { arrow, disc, glow, outline, panel, Towards } from "../../../ui/primitives.ts";
import { heading } from "../../../ui/text.ts";
import { fade, mix } from "../../../ui/theme.ts";
import { CELL, WELL_HEIGHT, WELL_WIDTH } from "../../common/view/layout.ts";
import { wellBoxOf } from "../../common/view/well-boxes.ts";
import type { VersusRound } from "../round.ts";
import { CANCEL_TICKS, FLIGHT_TICKS, roundTime, THREAT } from "./flights.ts";

// What hangs over a player, drawn in their well behind the stack.

const RING_TICKS = 22;
/** A stack this high leaves a new Tetrimino next to no room. */
const DEADLY_ROWS = 18;
const STRIPES = 10;

/** The rows that the waiting garbage would push the stack into. */
function drawFlood(p: Painter, height: number, waiting: number): void {
  const reach = Math.min(VISIBLE_ROWS, height + waiting);
  if (reach <= height) return;
  const colour = reach >= DEADLY_ROWS ? p.theme.danger : p.theme.waitingGarbage;
  const top = WELL_HEIGHT - reach * CELL;
  panel(p, 0, top, WELL_WIDTH, (reach - height + Math.min(2, height)) * CELL, fade(colour, 0.2), 0, fade(colour, 0));
  for (let stripe = 0; stripe < STRIPES; stripe++) panel(p, stripe * CELL + 8, top, CELL - 16, 4, fade(colour, 0.8));
}

/** Red light from the whole well, which shows from across the room. */
function drawLastLegs(p: Painter): void {
  const light = fade(p.theme.danger, 0.14 + 0.12 * pulse(p, 44));
  panel(p, 0, 0, WELL_WIDTH, WELL_HEIGHT, light, 0, fade(p.theme.danger, 0.06));
}

function drawOrb(p: Painter, rows: number): void {
  const { x, y } = THREAT;
  const radius = 32 + 3 * Math.min(rows, 8);
  const colour = rows >= 4 ? p.theme.danger : p.theme.waitingGarbage;
  glow(p, x - radius, y - radius, 2 * radius, 2 * radius, fade(colour, 0.35 + 0.2 * pulse(p, 36)), 24);
  disc(p, x, y, radius, mix(colour, p.theme.night, 0.6), mix(colour, p.theme.night, 0.85));
  outline(p, x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, 5);
  heading(p, p.phrases.format.number(rows), x, y, radius, p.theme.white, 2 * radius - 16);
}

/** Rings that spread from where attacks land. They are lines and not a flash, so any number may follow each other. */
function drawClash(p: Painter, age: number, rows: number, ink: Colour): void {
  if (age < 0 || age >= RING_TICKS || p.reducedMotion) return;
  const { x, y } = THREAT;
  const left = 1 - age / RING_TICKS;
  const radius = Math.round(40 + (50 + 9 * Math.min(rows, 8)) * (1 - left * left));
  outline(p, x - radius, y - radius, 2 * radius, 2 * radius, fade(ink, left), radius, 2 + Math.round(12 * left));
  const inner = (radius * 3) >> 2;
  outline(p, x - inner, y - inner, 2 * inner, 2 * inner, fade(p.theme.white, left * left), inner, 4);
}

export function drawThreat(p: Painter, round: VersusRound, seat: number): void {
  const game = round.games[seat]!;
  if (game.over !== null || round.winner !== null) return;
  const waiting = waitingGarbage(game);
  const height = stackHeight(game.matrix.rows);
  if (height + waiting >= DEADLY_ROWS) drawLastLegs(p);
  drawFlood(p, height, waiting);

  // The orb changes as each comet reaches it. The meter and the flood line have already told the truth.
  let inOrb = waiting;
  const now = roundTime(p, round);
  for (let index = 0; index < round.attacks.length; index++) {
    const attack = round.attacks[index]!;
    const { from, to, sent, cancelled } = attack;
    const age = now - attack.tick;
    if (to === seat && sent > 0) {
      if (age < FLIGHT_TICKS && !p.reducedMotion) inOrb -= sent;
      drawClash(p, age - FLIGHT_TICKS, sent, wellBoxOf(round.games[from]!).ink);
    }
    if (from === seat && cancelled > 0) {
      if (age < CANCEL_TICKS && !p.reducedMotion) inOrb += cancelled;
      drawClash(p, age - CANCEL_TICKS, cancelled, wellBoxOf(game).ink);
    }
  }
  if (inOrb > 0) drawOrb(p, inOrb);
}

/** In a crowd, a dart for each rival who is aiming at this seat, in that rival's colour. */
export function drawAimedAt(p: Painter, { games, fighters, winner }: VersusRound, seat: number): void {
  if (games.length === 2 || winner !== null || games[seat]!.over !== null) return;
  for (let rival = 0, count = 0; rival < games.length; rival++) {
    if (fighters[rival]!.target !== seat || games[rival]!.over !== null) continue;
    arrow(p, WELL_WIDTH - 50, 34 + 42 * count++, 52, Towards.down, fade(wellBoxOf(games[rival]!).ink, 0.8));
  }
}
