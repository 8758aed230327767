import type { Cabinet, GameScreen, Play, Station } from "../../cabinet/state.ts";
import { drawCountdown, drawRibbon, roundTitle } from "../../games/common/view/banners.ts";
import { drawBoard } from "../../games/common/view/board.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { type BoardLayout, enterWell, leaveWell, WELL_WIDTH } from "../../games/common/view/layout.ts";
import { createBoardView } from "../../games/common/view/view.ts";
import { VersusMatch } from "../../games/versus/match.ts";
import { drawRival } from "../../games/versus/view/index.ts";
import { capitals } from "../../ui/format.ts";
import { drawHintGrid } from "../../ui/hints.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { legendAt } from "../parts/legend.ts";
import { highScoresFor, modeWording, readoutLabels } from "../parts/modes.ts";
import { canStart } from "../parts/money.ts";
import { seatInk, seatName } from "../parts/names.ts";
import { playHints } from "../parts/play-controls.ts";
import { drawStatus } from "../parts/status.ts";
import { drawGivingUp, drawPause, isGivingUp } from "./pause.ts";

const CONTROLS_TOP = 470;

const view = createBoardView();

/** One seat's board in a match that people are playing, through its countdown, pauses and ending. */
export function drawSeat(p: Painter, box: Box, cabinet: Cabinet, play: Play, seat: number): BoardLayout {
  const { match, phase, gaveUp } = play;
  const { station, cpu, inDanger } = play.seats[seat]!;
  const versus = match instanceof VersusMatch;
  view.name = versus ? seatName(p, play, seat) : capitals(modeWording(p, match.setup.mode).name);
  view.labels = readoutLabels(p, match.setup.mode);
  view.ink = seatInk(p, play, seat);
  view.inDanger = inDanger && phase === "play";
  view.hidden = phase === "paused";
  view.quiet = phase === "countdown" || gaveUp;
  view.streak = versus && station !== null ? cabinet.stations[station]!.streak : 0;
  view.rung = cpu === null ? 0 : cpu.strength;
  view.highScore = versus ? "" : (highScoresFor(p, play, cabinet, match.setup.mode)[0]?.figure ?? "");
  const layout = drawBoard(p, box, match, seat, view);

  enterWell(p, layout);
  if (phase === "paused") drawPause(p, cabinet, play, seat);
  if (phase === "countdown") drawGetReady(p, cabinet, play, seat);
  if (gaveUp)
    drawRibbon(
      p,
      play.winners.includes(seat) ? p.phrases.verdicts.winner : p.phrases.verdicts.gameOver,
      view.ink,
      LONG_AGO,
    );
  leaveWell(p, layout);
  return layout;
}

/** The countdown, in the well, and before a game's first tick the controls too. */
export function drawGetReady(p: Painter, cabinet: Cabinet, play: Play, seat: number): void {
  const { match, ticksLeft, seats } = play;
  const { station } = seats[seat]!;
  drawCountdown(
    p,
    ticksLeft,
    match instanceof VersusMatch ? roundTitle(p, match) : p.phrases.board.ready,
    seatInk(p, play, seat),
  );
  if (match.tick > 0 || station === null) return;
  const legend = legendAt(cabinet, cabinet.stations[station]!);
  drawHintGrid(p, legend, playHints(p, cabinet, match.setup.mode), 0, CONTROLS_TOP, WELL_WIDTH, 1);
}

/** What a player must be told during a game, or "". */
export function callFor(p: Painter, screen: GameScreen): string {
  const { play, seat } = screen;
  if (isGivingUp(screen)) return p.phrases.pause.givingUp;
  if (play.phase !== "play") return "";
  if (play.seats[seat]!.asking > 0) return p.phrases.pause.asking;
  for (let other = 0; other < play.seats.length; other++)
    if (play.seats[other]!.asking > 0) return p.phrases.pause.agree;
  return "";
}

/** A station's own board. With `rivalInSmall`, it carries the other board of a Versus match too. */
export function drawGame(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  station: Station,
  screen: GameScreen,
  rivalInSmall: boolean,
): void {
  const { play, seat } = screen;
  const layout = drawSeat(p, box, cabinet, play, seat);
  drawStatus(p, layout.status, cabinet, station, callFor(p, screen));
  if (rivalInSmall && play.phase !== "paused")
    drawRival(p, layout, play.match.gameAt(1 - seat)!, p.phrases.players.cpu, seatInk(p, play, 1 - seat));
  if (!isGivingUp(screen)) return;
  enterWell(p, layout);
  drawGivingUp(p, screen);
}

/** The CPU's board, in the viewport of an idle station, which goes on calling the next player. */
export function drawLentViewport(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  idle: Station,
  { play, seat }: GameScreen,
): void {
  const { status } = drawSeat(p, box, cabinet, play, 1 - seat);
  drawStatus(p, status, cabinet, idle, canStart(cabinet, idle) ? p.phrases.prompts.start : p.phrases.prompts.coin);
}
