import type { GameScreen, ResultScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { viewOfMode } from "../../games/views.ts";
import { drawHintGrid, HINT_PITCH } from "../../ui/hints.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawLogo } from "../parts/logo.ts";
import { drawMiniature } from "../parts/miniature.ts";
import { type HighScore, highScoresFor } from "../parts/modes.ts";
import { playHints } from "../parts/play-controls.ts";
import { drawRain } from "../parts/rain.ts";

// What fills the sides of a viewport that is far wider than a station's screen.

const LEAST_WIDTH = 1680;
const SIDE = 400;
const ROW = 52;
const MOST_ROWS = 5;
const DIMMED = 0.75;

const shelter = createBox();
const opposite = createBox();

function enterSidePanels(p: Painter, box: Box): boolean {
  enterSpace(p, box, 880, 950);
  return p.width >= LEAST_WIDTH;
}

/** Beside a result and its initials: how the game stood at its end on the left, and the scores to beat on the right. */
export function drawResultSidePanels(p: Painter, box: Box, cabinet: Cabinet, result: ResultScreen | null): void {
  if (!enterSidePanels(p, box)) return;
  const edge = (p.width - 880) >> 1;
  const top = (p.height >> 1) - 465;
  drawRain(p, 60, setBox(shelter, edge - SIDE, 0, 880 + 2 * SIDE, p.height));
  if (result === null) return;
  const { match } = result.session;
  const view = viewOfMode(match.setup.mode);
  setBox(shelter, edge - SIDE, top, SIDE - 10, 930);
  if (result.next !== null && view.drawBesideNext) {
    view.drawBesideNext(p, shelter, setBox(opposite, p.width - edge + 10, top, SIDE - 10, 930), result.next.match);
    return;
  }
  drawHighScores(p, highScoresFor(p, result, cabinet, match.setup.mode), p.width - edge + 30, top);
  if (match.setup.seats.length === 1) drawMiniature(p, shelter, cabinet, match);
}

/** The scores to beat on the left, and the controls on the right. Nothing in them moves. */
export function drawGameSidePanels(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: GameScreen): void {
  if (!enterSidePanels(p, box)) return;
  const { mode } = screen.session.match.setup;
  const left = (p.width >> 1) - 830;
  const right = (p.width >> 1) + 400;
  const top = (p.height >> 1) - 467;
  drawLogo(p, cabinet, right, top, 436, 100, LONG_AGO);
  p.opacity = DIMMED;
  const controls = playHints(p, cabinet, mode);
  card(p, right, top + 120, 436, controls.length * HINT_PITCH + 24);
  drawHintGrid(p, legendAt(cabinet, station), controls, right, top + 132, 436, 1);
  drawHighScores(p, highScoresFor(p, screen, cabinet, mode), left, top);
}

function drawHighScores(p: Painter, scores: readonly HighScore[], left: number, top: number): void {
  const rows = Math.min(MOST_ROWS, scores.length);
  if (rows === 0) return;
  card(p, left, top, 326, 72 + rows * ROW);
  text(p, p.phrases.scores.highScores, left + 163, top + 34, Size.small, p.theme.dim, Align.centre, 300);
  for (let rank = 0; rank < rows; rank++) {
    const y = top + 90 + rank * ROW;
    const colour = rank === 0 ? p.theme.gold : p.theme.text;
    text(p, scores[rank]!.initials, left + 14, y, Size.small, colour, Align.left, 90);
    text(p, scores[rank]!.figure, left + 312, y, Size.small, colour, Align.right, 196);
  }
}
