import type { Cabinet, Play } from "../../cabinet/state.ts";
import { VersusMatch } from "../../match/versus.ts";
import { drawBoard } from "../board/board.ts";
import { LONG_AGO } from "../board/effects.ts";
import { type BoardLayout, enterWell, leaveWell } from "../board/layout.ts";
import { drawCountdown, drawRibbon, roundTitle } from "../board/verdict.ts";
import { createBoardView } from "../board/view.ts";
import { capitals } from "../kit/format.ts";
import type { Box, Painter } from "../kit/painter.ts";
import { seatInk, seatName } from "../parts/names.ts";

const view = createBoardView();

/** One seat's board in a match that people are playing, through its countdown, pauses and ending. */
export function drawSeat(p: Painter, box: Box, cabinet: Cabinet, play: Play, seat: number): BoardLayout {
  const { match, phase } = play;
  const { station, inDanger } = play.seats[seat]!;
  const versus = match instanceof VersusMatch;
  const gaveUp = phase === "ending" && match.result() === null;
  view.name = versus ? seatName(play, seat) : capitals(match.gameAt(seat)!.mode.name);
  view.ink = seatInk(play, seat);
  view.inDanger = inDanger && phase === "play";
  view.hidden = phase === "paused";
  view.quiet = phase === "countdown" || gaveUp;
  view.streak = versus && station !== null ? cabinet.stations[station]!.streak : 0;
  const layout = drawBoard(p, box, match, seat, view);

  enterWell(p, layout);
  if (phase === "countdown") drawCountdown(p, play.ticksLeft, versus ? roundTitle(match) : "READY", view.ink);
  if (gaveUp) drawRibbon(p, play.winners.includes(seat) ? "WINNER" : "GAME OVER", view.ink, LONG_AGO);
  leaveWell(p, layout);
  return layout;
}
