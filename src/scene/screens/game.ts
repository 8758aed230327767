import type { GameScreen, Station } from "../../cabinet/party/station.ts";
import type { Session } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { drawCountdown, drawRibbon } from "../../games/common/view/banners.ts";
import { drawBoard } from "../../games/common/view/board.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import {
  type BoardLayout,
  createBoardState,
  enterWell,
  leaveWell,
  WELL_WIDTH,
} from "../../games/common/view/layout.ts";
import { drawRival } from "../../games/common/view/small-board.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { capitals } from "../../ui/format.ts";
import { drawHintGrid } from "../../ui/hints.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { legendAt } from "../parts/legend.ts";
import { boardsLayoutOf, highScoresFor } from "../parts/modes.ts";
import { canStart } from "../parts/money.ts";
import { playHints } from "../parts/play-controls.ts";
import { playersOf, seatInk, seatName } from "../parts/players.ts";
import { drawStatus } from "../parts/status.ts";
import { drawGivingUp, drawPause, isGivingUp } from "./pause.ts";

const CONTROLS_TOP = 470;

const board = createBoardState();

/** One seat's board in a match that people are playing, through its countdown, pauses and ending. */
export function drawSeat(p: Painter, box: Box, cabinet: Cabinet, session: Session, seat: number): BoardLayout {
  const { match, phase, gaveUp, seats } = session;
  const { mode } = match.setup;
  const { inDanger } = seats[seat]!;
  const alone = seats.length === 1;
  board.name = alone ? capitals(listingOf(mode, p.phrases).name) : seatName(p, session, seat);
  board.ink = seatInk(p, session, seat);
  board.inDanger = inDanger && phase === "play";
  board.hidden = phase === "paused";
  board.quiet = phase === "countdown" || gaveUp;
  board.highScore = alone ? (highScoresFor(p, session, cabinet, mode)[0]?.figure ?? "") : "";
  const player = playersOf(cabinet, match, session)[seat]!;
  const layout = drawBoard(p, box, match, seat, player, board, boardsLayoutOf(mode));

  enterWell(p, layout);
  if (phase === "paused") drawPause(p, cabinet, session, seat);
  if (phase === "countdown") drawGetReady(p, cabinet, session, seat);
  if (gaveUp)
    drawRibbon(
      p,
      session.winners.includes(seat) ? p.phrases.verdicts.winner : p.phrases.verdicts.gameOver,
      board.ink,
      LONG_AGO,
    );
  leaveWell(p, layout);
  return layout;
}

/** The countdown, in the well, and before a game's first tick the controls too. */
export function drawGetReady(p: Painter, cabinet: Cabinet, session: Session, seat: number): void {
  const { match, ticksLeft, seats } = session;
  const { station } = seats[seat]!;
  drawCountdown(
    p,
    ticksLeft,
    viewOfMode(match.setup.mode).countdownTitle?.(p.phrases, match) ?? p.phrases.board.ready,
    seatInk(p, session, seat),
  );
  if (match.tick > 0 || station === null) return;
  const legend = legendAt(cabinet, cabinet.party.stations[station]!);
  drawHintGrid(p, legend, playHints(p, cabinet, match.setup.mode), 0, CONTROLS_TOP, WELL_WIDTH, 1);
}

/** What a player must be told during a game, or "". */
export function callFor(p: Painter, screen: GameScreen): string {
  const { session, seat } = screen;
  if (isGivingUp(screen)) return p.phrases.pause.givingUp;
  if (session.phase !== "play") return "";
  if (session.seats[seat]!.asking > 0) return p.phrases.pause.asking;
  for (let other = 0; other < session.seats.length; other++)
    if (session.seats[other]!.asking > 0) return p.phrases.pause.agree;
  return "";
}

/** How many seats a mask has. */
export function seatsIn(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + seatsIn(mask >> 1);
}

/** A station's own board. It carries the boards of the seats in `inSmall` too, which is a mask. */
export function drawGame(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  station: Station,
  screen: GameScreen,
  inSmall: number,
): void {
  const { session, seat } = screen;
  const layout = drawSeat(p, box, cabinet, session, seat);
  drawStatus(p, layout.status, cabinet, station, callFor(p, screen));
  for (let other = 0, place = 0; other < session.seats.length && session.phase !== "paused"; other++) {
    if ((inSmall & (1 << other)) === 0) continue;
    drawRival(p, layout, session.match.gameAt(other)!, seatInk(p, session, other), place++, seatsIn(inSmall));
  }
  if (!isGivingUp(screen)) return;
  enterWell(p, layout);
  drawGivingUp(p, screen);
}

/** A CPU's board, in the viewport of an idle station, which goes on calling the next player. */
export function drawLentViewport(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  idle: Station,
  session: Session,
  seat: number,
): void {
  const { status } = drawSeat(p, box, cabinet, session, seat);
  drawStatus(p, status, cabinet, idle, canStart(cabinet, idle) ? p.phrases.prompts.start : p.phrases.prompts.coin);
}
