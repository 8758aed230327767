import type { GameScreen, Station } from "../../cabinet/party/station.ts";
import { IDLE_ASKS_TICKS, IDLE_ENDS_TICKS } from "../../cabinet/session/play.ts";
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
import { wellBoxOf } from "../../games/common/view/well-boxes.ts";
import { listingOf } from "../../games/index.ts";
import { viewOfMode } from "../../games/views.ts";
import { capitals, secondsLeft } from "../../ui/format.ts";
import { drawHintGrid } from "../../ui/hints.ts";
import { fading } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { centred } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { countOf } from "../panes.ts";
import { legendAt } from "../parts/legend.ts";
import { boardsLayoutOf, highScoresFor } from "../parts/modes.ts";
import { drawPlayClock } from "../parts/play-clock.ts";
import { playHints } from "../parts/play-controls.ts";
import { playersOf, seatInk, seatName } from "../parts/players.ts";
import { roundWords } from "../parts/round-name.ts";
import { drawStatus, REFUSAL_TICKS } from "../parts/status.ts";
import { drawGivingUp, drawPause, isGivingUp } from "./pause.ts";

const CONTROLS_TOP = 470;

const board = createBoardState();
const status = createBox();

/** A board names its rivals in their colours, and theirs may not have been drawn yet. */
function noteOwners(p: Painter, session: Session): void {
  for (let seat = 0; seat < session.seats.length; seat++) {
    const well = wellBoxOf(session.match.gameAt(seat)!);
    well.station = session.seats[seat]!.station;
    well.name = seatName(p, session, seat);
    well.ink = seatInk(p, session, seat);
  }
}

/** One seat's board in a match that people are playing, through its countdown, pauses and ending. */
export function drawSeat(p: Painter, box: Box, cabinet: Cabinet, session: Session, seat: number): BoardLayout {
  const { match, phase, stop, seats } = session;
  const { mode } = match.setup;
  const { inDanger } = seats[seat]!;
  const alone = seats.length === 1;
  board.name = alone ? capitals(listingOf(mode, p.phrases).name) : seatName(p, session, seat);
  board.ink = seatInk(p, session, seat);
  board.inDanger = inDanger && phase === "play";
  board.hidden = phase === "paused";
  board.quiet = phase === "countdown" || stop !== null;
  board.highScore = alone ? (highScoresFor(p, session, cabinet, mode)[0]?.figure ?? "") : "";
  noteOwners(p, session);
  const player = playersOf(cabinet, match, session)[seat]!;
  const layout = drawBoard(p, box, match, seat, player, board, boardsLayoutOf(mode));

  enterWell(p, layout);
  if (phase === "paused") drawPause(p, cabinet, session, seat);
  if (phase === "countdown") drawGetReady(p, cabinet, session, seat);
  if (stop !== null)
    drawRibbon(
      p,
      session.winners.includes(seat)
        ? p.phrases.verdicts.winner
        : stop === "time-up"
          ? p.phrases.verdicts.timeUp
          : p.phrases.verdicts.gameOver,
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
  const { phase, seats, idleTicks } = session;
  const { pause, challenge } = p.phrases;
  if (isGivingUp(screen)) return pause.givingUp;
  if (phase === "paused" || phase === "ending") return "";
  if (fading(p, seats[seat]!.refusedAt, REFUSAL_TICKS) > 0) return pause.refused;
  if (session.isChallenged) return challenge.call;
  if (idleTicks >= IDLE_ASKS_TICKS) return pause.stillThere(secondsLeft(IDLE_ENDS_TICKS - idleTicks));
  if (seats[seat]!.asking > 0) return pause.asking;
  for (let other = 0; other < seats.length; other++) if (seats[other]!.asking > 0) return pause.agree;
  return "";
}

/** The credit's clock, if it has one, and the station's credits or what its player must be told. */
export function drawGameStatus(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: GameScreen): void {
  const { clock, match } = screen.session;
  setBox(status, box.x, box.y, box.width, box.height);
  if (clock !== null) drawPlayClock(p, status, clock, match.tick);
  drawStatus(p, status, cabinet, station, callFor(p, screen) || roundWords(p, status.width, cabinet, screen.session));
}

/** Across the top of the well, where a game that nobody is playing has nothing to hide. */
export function drawStillThere(p: Painter, { idleTicks, phase }: Session): void {
  if (phase !== "play" || idleTicks < IDLE_ASKS_TICKS) return;
  card(p, 16, 130, WELL_WIDTH - 32, 190, p.theme.gold);
  centred(p, p.phrases.pause.touchAnything, 28, 138, WELL_WIDTH - 56, 174, Size.body, p.theme.gold);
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
  drawGameStatus(p, layout.status, cabinet, station, screen);
  for (let other = 0, place = 0; other < session.seats.length && session.phase !== "paused"; other++) {
    if ((inSmall & (1 << other)) === 0) continue;
    const { match } = session;
    const player = playersOf(cabinet, match, session)[other]!;
    const name = boardsLayoutOf(match.setup.mode).nameAt?.(p.phrases, match, other, player) ?? p.phrases.players.cpu;
    drawRival(p, layout, match.gameAt(other)!, name, seatInk(p, session, other), place++, countOf(inSmall));
  }
  enterWell(p, layout);
  drawStillThere(p, session);
  if (isGivingUp(screen)) drawGivingUp(p, screen);
}
