import { byObject } from "../../../ui/format.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { card, glow, panel } from "../../../ui/primitives.ts";
import { Align, heading, text } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import { WELL_HEIGHT, WELL_MIDDLE, WELL_WIDTH } from "../../common/view/layout.ts";
import { wellBoxOf } from "../../common/view/well-boxes.ts";
import { CPU_STRENGTHS } from "../../kind.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { pressureOn } from "../round.ts";
import type { VersusSetup } from "../schemas.ts";
import { drawFace, FACE_COLUMNS, FACE_ROWS, type Mood } from "./faces.ts";

// Who the CPU is at a seat, and how it feels about the match.

const SWEATS_FROM = 13;
const HURT_TICKS = 70;
const GLOAT_TICKS = 80;
const BLINK_EVERY = 200;
const BUILD_TICKS = 50;
const NAME_HEIGHT = 34;

/**
 * By seat, which of the five a CPU there is. The first is the one of its strength, and the rest of a crowd are others,
 * so that a name means one board. A person's seat has one too, for the CPU that takes over if they leave.
 */
export const castOf = byObject(({ seats }: VersusSetup): readonly number[] => {
  const cast = seats.map(() => -1);
  const cpusFirst = [...seats.keys()].sort((one, other) => Math.sign(seats[other]!.cpu) - Math.sign(seats[one]!.cpu));
  for (const seat of cpusFirst) {
    let rival = (seats[seat]!.cpu || 2) - 1;
    while (cast.includes(rival)) rival = (rival + 1) % CPU_STRENGTHS;
    cast[seat] = rival;
  }
  return cast;
});

export function rivalName(phrases: Phrases, { setup }: VersusMatch, seat: number): string {
  return versusPhrases(phrases).rivals[castOf(setup)[seat]!]!.name;
}

/** As it is on the seat's own board. */
export function nameOf(phrases: Phrases, match: VersusMatch, seat: number): string {
  const { station, name } = wellBoxOf(match.gameAt(seat));
  return station === null ? rivalName(phrases, match, seat) : (name ?? phrases.players.name(station));
}

export function moodOf({ round, tick }: VersusMatch, seat: number): Mood {
  const { winner, games, attacks, fighters } = round;
  if (winner === seat) return "gloat";
  if (winner !== null || games[seat]!.over !== null) return "lose";
  let mood: Mood = (tick + 70 * seat) % BLINK_EVERY >= BLINK_EVERY - 8 ? "blink" : "calm";
  if (pressureOn(games[fighters[seat]!.target]!) > SWEATS_FROM + 2) mood = "gloat";
  for (let index = 0; index < attacks.length; index++) {
    const { from, to, sent } = attacks[index]!;
    const age = round.tick - attacks[index]!.tick;
    if (from === seat && sent > 0 && age < GLOAT_TICKS) mood = "gloat";
    if (to === seat && sent > 0 && age < HURT_TICKS) mood = "hurt";
  }
  return mood !== "hurt" && pressureOn(games[seat]!) >= SWEATS_FROM ? "sweat" : mood;
}

/** The face as large as a box allows, on a card. Away from its own board it is `named`. */
export function drawPortrait(p: Painter, box: Box, match: VersusMatch, seat: number, named = false): void {
  const { x, y, width } = box;
  const { ink } = wellBoxOf(match.gameAt(seat));
  const height = box.height - (named ? NAME_HEIGHT : 0);
  const cell = Math.floor(Math.min((width - 8) / FACE_COLUMNS, (height - 12) / FACE_ROWS));
  card(p, x, y, width, box.height, ink);
  const name = rivalName(p.phrases, match, seat);
  if (named) text(p, name, x + (width >> 1), y + height + 12, Size.small, ink, Align.centre, width - 12);
  const top = y + ((height - FACE_ROWS * cell) >> 1);
  drawFace(p, castOf(match.setup)[seat]!, moodOf(match, seat), x + (width >> 1), top, cell, entranceOf(p, match));
}

const firstSeen = new WeakMap<VersusMatch, number>();

/** How far a rival's entrance has got, from 0, and past 100 once its face is whole. */
export function entranceOf(p: Painter, match: VersusMatch): number {
  if (p.reducedMotion || match.tick > 0) return 200;
  if (!firstSeen.has(match)) firstSeen.set(match, p.now);
  return Math.floor((100 * (p.now - firstSeen.get(match)!)) / BUILD_TICKS);
}

const STAGE_TOP = 366;

/** In an empty well, under the countdown: the face builds itself, and the rival says its piece. */
export function drawEntrance(p: Painter, match: VersusMatch, seat: number, speaks: boolean): void {
  const { ink } = wellBoxOf(match.gameAt(seat));
  const rival = castOf(match.setup)[seat]!;
  const { name, greeting } = versusPhrases(p.phrases).rivals[rival]!;
  const built = entranceOf(p, match);
  panel(p, 0, STAGE_TOP, WELL_WIDTH, WELL_HEIGHT - STAGE_TOP, fade(ink, 0), 0, fade(ink, 0.3));
  glow(p, WELL_MIDDLE - 90, STAGE_TOP + 70, 180, 180, fade(ink, 0.4), 90);
  drawFace(p, rival, built > 230 && built < 330 ? "gloat" : "calm", WELL_MIDDLE, STAGE_TOP, 22, built);
  p.opacity = Math.min(1, Math.max(0, (built - 60) / 40));
  heading(p, name, WELL_MIDDLE, 716, 56, p.theme.white, WELL_WIDTH - 30);
  if (speaks) text(p, greeting, WELL_MIDDLE, 778, Size.small, p.theme.text, Align.centre, WELL_WIDTH - 20);
  p.opacity = 1;
}

/** Once a rival's round is over, from `top` in its well: its face, and its last word. */
export function drawLastWord(p: Painter, match: VersusMatch, seat: number, top: number): void {
  const rival = castOf(match.setup)[seat]!;
  const { won, lost } = versusPhrases(p.phrases).rivals[rival]!;
  const mood = moodOf(match, seat);
  const height = WELL_HEIGHT - top - 14;
  const cell = Math.floor((height - 76) / FACE_ROWS);
  panel(p, 14, top, WELL_WIDTH - 28, height, p.theme.night, 14);
  card(p, 14, top, WELL_WIDTH - 28, height, wellBoxOf(match.gameAt(seat)).ink);
  drawFace(p, rival, mood, WELL_MIDDLE, top + 16, cell);
  const words = mood === "gloat" ? won : lost;
  text(p, words, WELL_MIDDLE, top + height - 32, Size.small, p.theme.text, Align.centre, WELL_WIDTH - 48);
}
