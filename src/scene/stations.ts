import { invitationFor } from "../cabinet/party/lobby.ts";
import type { GameScreen, Station } from "../cabinet/party/station.ts";
import type { Session } from "../cabinet/session/session.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { MOST_STATIONS } from "../controls/panel.ts";
import { viewOfMode } from "../games/views.ts";
import type { Box, Painter } from "../ui/painter.ts";
import { createBox, scaleIn, setBox, viewport } from "../ui/viewports.ts";
import { type Faults, guarded } from "./faults.ts";
import { isShared } from "./parts/modes.ts";
import { drawGame, drawLentViewport, drawSeat, seatsIn } from "./screens/game.ts";
import { drawHelp } from "./screens/help.ts";
import { drawIdle } from "./screens/idle.ts";
import { drawInitials } from "./screens/initials.ts";
import { drawLobby } from "./screens/lobby.ts";
import { drawModes } from "./screens/modes.ts";
import { drawOptions } from "./screens/options.ts";
import { drawResult } from "./screens/result.ts";
import { drawSharedGame } from "./screens/shared-game.ts";
import { drawGameSidePanels, drawMenuSidePanels } from "./screens/side-panels.ts";
import { findSpans } from "./spans.ts";

const SELECT_PAGES = { mode: drawModes, help: drawHelp, options: drawOptions, expert: drawOptions };
/** A viewport is halved for the CPUs' boards only if that leaves the player's this large. */
const LEAST_SHRINKAGE = 0.9;

const boxes = Array.from({ length: MOST_STATIONS }, createBox);
const half = createBox();
const share = createBox();
/** For each idle station, the session and the CPU's seat that it has lent its viewport to in this frame. */
const lentTo = new Array<Session | null>(MOST_STATIONS).fill(null);
const lentSeat = new Array<number>(MOST_STATIONS).fill(0);
/** For each station, a mask of the CPUs' seats whose boards go in its own viewport in this frame. */
const carried = new Array<number>(MOST_STATIONS).fill(0);

/** Every station's screen, each in its viewport of the area. */
export function drawStations(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { stations } = cabinet.party;
  lentTo.fill(null);
  carried.fill(0);
  for (let index = 0; index < stations.length; index++) viewport(area, index, stations.length, boxes[index]!);
  for (let index = 0; index < stations.length; index++) placeCpus(cabinet, stations[index]!);
  const spans = findSpans(cabinet, area, boxes, canLend);
  for (let index = 0; index < stations.length; index++) {
    const station = stations[index]!;
    const span = spans[index]!;
    if (span === null) guarded(faults, station.screen.name, drawStation, p, boxes[index]!, cabinet, station);
    else if (span.first === index) guarded(faults, "game", drawSharedGame, p, span.box, cabinet, span);
  }
  for (const { match } of cabinet.sessions.running) {
    const { layout } = viewOfMode(match.setup.mode);
    if (layout.type === "boards") layout.drawOver?.(p, area, match);
  }
}

/** The seat of the person who sits nearest to a seat, or that seat itself if a person has it. */
function nearestPerson({ seats }: Session, seat: number): number {
  let nearest = -1;
  for (let other = 0; other < seats.length; other++) {
    if (seats[other]!.station === null) continue;
    if (nearest < 0 || Math.abs(other - seat) < Math.abs(nearest - seat)) nearest = other;
  }
  return nearest;
}

function holdsTwoBoards({ width, height }: Box): boolean {
  return scaleIn(width >> 1, height) >= LEAST_SHRINKAGE * scaleIn(width, height);
}

/** A CPU's board goes to an idle neighbour, so that the player's own never moves when someone joins or leaves. */
function placeCpus(cabinet: Cabinet, { screen, index }: Station): void {
  if (screen.name !== "game" || isShared(screen.session.match)) return;
  const { session } = screen;
  for (let seat = 0; seat < session.seats.length; seat++) {
    if (seat === screen.seat || nearestPerson(session, seat) !== screen.seat) continue;
    const side = seat > screen.seat ? 1 : -1;
    let lender = nextViewport(session, index, side);
    if (!canLend(cabinet, lender)) lender = nextViewport(session, index, -side);
    if (holdsTwoBoards(boxes[index]!) || !canLend(cabinet, lender)) carried[index]! |= 1 << seat;
    else {
      lentTo[lender] = session;
      lentSeat[lender] = seat;
    }
  }
}

/** The first station to one side that the session has not borrowed from. */
function nextViewport(session: Session, index: number, side: number): number {
  return lentTo[index + side] === session ? nextViewport(session, index + side, side) : index + side;
}

function canLend(cabinet: Cabinet, index: number): boolean {
  if (index < 0 || index >= cabinet.party.stations.length || lentTo[index] !== null) return false;
  const station = cabinet.party.stations[index]!;
  return station.screen.name === "attract" && invitationFor(cabinet.party, station) === null;
}

function drawStation(p: Painter, box: Box, cabinet: Cabinet, station: Station): void {
  const { screen, index } = station;
  const borrower = lentTo[index]!;
  if (screen.name !== "game") drawMenuSidePanels(p, box);
  else if (screen.session.seats.length === 1) drawGameSidePanels(p, box, cabinet, station, screen);
  if (borrower !== null) drawLentViewport(p, box, cabinet, station, borrower, lentSeat[index]!);
  else if (screen.name === "attract") drawIdle(p, box, cabinet, station);
  else if (screen.name === "select") SELECT_PAGES[screen.page](p, box, cabinet, station, screen);
  else if (screen.name === "lobby") drawLobby(p, box, cabinet, station);
  else if (screen.name === "result") drawResult(p, box, cabinet, station, screen);
  else if (screen.name === "initials") drawInitials(p, box, cabinet, station, screen);
  else if (carried[index] !== 0 && holdsTwoBoards(box)) drawBesideCpus(p, box, cabinet, station, screen);
  else drawGame(p, box, cabinet, station, screen, carried[index]!);
}

/** The player has half of the viewport, and the CPUs share the other half. */
function drawBesideCpus(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: GameScreen): void {
  const width = box.width >> 1;
  const { session } = screen;
  const cpus = carried[station.index]!;
  const own = cpus >> screen.seat === 0 ? width : 0;
  drawGame(p, setBox(half, box.x + own, box.y, width, box.height), cabinet, station, screen, 0);
  setBox(half, box.x + width - own, box.y, width, box.height);
  for (let seat = 0, place = 0; seat < session.seats.length; seat++)
    if (cpus & (1 << seat)) drawSeat(p, viewport(half, place++, seatsIn(cpus), share), cabinet, session, seat);
}
