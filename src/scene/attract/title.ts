import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { listingOf } from "../../games/index.ts";
import { capitals } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { glow } from "../../ui/primitives.ts";
import { heading } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { drawLogo } from "../parts/logo.ts";
import { modesOffered } from "../parts/modes.ts";
import { drawWall, SQUARE, WALL_HEIGHT } from "./wall.ts";

const WIDEST_LOGO = 1600;
const LOGO_ASPECT = 5.4;
const TALL_LOGO_HEIGHT = 500;
const BILL_HEIGHT = 210;
const STREAK_HEIGHT = 80;
/** The first game is named once the logo has come together. */
const OPENING_TICKS = 40;
const TURN_TICKS = 110;
const TURNS_A_LOOP = 4;

/** The logo, over each game's name in turn, and a wall that builds itself and clears. */
export function drawTitle(p: Painter, box: Box, cabinet: Cabinet, { since, loops }: Showing): void {
  enterSpace(p, box, 880, 800, SQUARE);
  drawWall(p, since, loops);
  const width = Math.min(WIDEST_LOGO, p.width - 60);
  const logoHeight = p.height > 1.2 * p.width ? TALL_LOGO_HEIGHT : Math.max(200, Math.floor(width / LOGO_ASPECT));
  const height = logoHeight + BILL_HEIGHT;
  const top = Math.max(STREAK_HEIGHT, (p.height - WALL_HEIGHT - height) >> 1);
  drawLogo(p, cabinet, (p.width - width) >> 1, top, width, logoHeight, since);
  drawBill(p, cabinet, since + OPENING_TICKS, loops, top + logoHeight, width);
  p.opacity = arrival(p, since + OPENING_TICKS, 30);
  drawStreak(p, cabinet, top - (STREAK_HEIGHT >> 1) - 10, width);
}

function drawBill(
  p: Painter,
  { config, tick }: Cabinet,
  since: number,
  loops: number,
  top: number,
  width: number,
): void {
  const modes = modesOffered(config);
  const turn = Math.max(0, Math.floor((tick - since) / TURN_TICKS));
  // The page is too short to name them all, so each loop starts further on.
  const mode = modes[(TURNS_A_LOOP * loops + turn) % modes.length]!;
  const { name, blurb } = listingOf(mode, p.phrases);
  const arrived = arrival(p, since + turn * TURN_TICKS, 16);
  const middle = p.width >> 1;
  p.opacity = arrival(p, since, 16);
  glow(p, middle - 340, top + 50, 680, 120, fade(p.theme.night, 0.7), 80);
  p.opacity = arrived;
  const slide = Math.round(70 * (1 - arrived));
  heading(p, capitals(name), middle + slide, top + 86, 88, p.theme.accent, width - 140);
  heading(p, blurb, middle - slide, top + 172, 42, p.theme.white, width - 2 * slide);
  p.opacity = 1;
}

function drawStreak(p: Painter, { party: { bestStreak } }: Cabinet, y: number, width: number): void {
  if (bestStreak === null) return;
  const words = p.phrases.attract.streak(bestStreak.wins, bestStreak.initials);
  heading(p, words, p.width >> 1, y, Size.large, p.theme.gold, width);
}
