import { invitationFor } from "../cabinet/party/lobby.ts";
import type { GameScreen, Station } from "../cabinet/party/station.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { MOST_STATIONS } from "../controls/panel.ts";
import type { Box, Painter } from "../ui/painter.ts";
import { createBox, scaleIn, setBox, viewport } from "../ui/viewports.ts";
import { type Faults, guarded } from "./faults.ts";
import { drawGame, drawLentViewport, drawSeat } from "./screens/game.ts";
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
/** A viewport is halved for the CPU's board only if that leaves the player's this large. */
const LEAST_SHRINKAGE = 0.9;

const boxes = Array.from({ length: MOST_STATIONS }, createBox);
const half = createBox();
/** For each idle station, the game whose CPU it has lent its viewport to in this frame. */
const lentTo = new Array<GameScreen | null>(MOST_STATIONS).fill(null);

/** Every station's screen, each in its viewport of the area. */
export function drawStations(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { stations } = cabinet.party;
  lentTo.fill(null);
  for (let index = 0; index < stations.length; index++) viewport(area, index, stations.length, boxes[index]!);
  for (let index = 0; index < stations.length; index++) borrowViewport(cabinet, stations[index]!);
  const spans = findSpans(cabinet, area, boxes, canLend);
  for (let index = 0; index < stations.length; index++) {
    const station = stations[index]!;
    const span = spans[index]!;
    if (span === null) guarded(faults, station.screen.name, drawStation, p, boxes[index]!, cabinet, station);
    else if (span.first === index) guarded(faults, "game", drawSharedGame, p, span.box, cabinet, span);
  }
}

function playsCpu({ session, seat }: GameScreen): boolean {
  return session.kind.duel !== undefined && session.seats[1 - seat]!.station === null;
}

function holdsTwoBoards({ width, height }: Box): boolean {
  return scaleIn(width >> 1, height) >= LEAST_SHRINKAGE * scaleIn(width, height);
}

/** The CPU's board goes to an idle neighbour, so that the player's own never moves when someone joins or leaves. */
function borrowViewport(cabinet: Cabinet, { screen, index }: Station): void {
  if (screen.name !== "game" || !playsCpu(screen) || holdsTwoBoards(boxes[index]!)) return;
  const side = screen.seat === 0 ? 1 : -1;
  const lender = canLend(cabinet, index + side) ? index + side : index - side;
  if (canLend(cabinet, lender)) lentTo[lender] = screen;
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
  if (borrower !== null) drawLentViewport(p, box, cabinet, station, borrower);
  else if (screen.name === "attract") drawIdle(p, box, cabinet, station);
  else if (screen.name === "select") SELECT_PAGES[screen.page](p, box, cabinet, station, screen);
  else if (screen.name === "lobby") drawLobby(p, box, cabinet, station);
  else if (screen.name === "result") drawResult(p, box, cabinet, station, screen);
  else if (screen.name === "initials") drawInitials(p, box, cabinet, station, screen);
  else if (playsCpu(screen) && holdsTwoBoards(box)) drawBothBoards(p, box, cabinet, station, screen);
  else drawGame(p, box, cabinet, station, screen, playsCpu(screen) && !lentTo.includes(screen));
}

function drawBothBoards(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: GameScreen): void {
  const width = box.width >> 1;
  const { session, seat } = screen;
  drawGame(p, setBox(half, box.x + seat * width, box.y, width, box.height), cabinet, station, screen, false);
  drawSeat(p, setBox(half, box.x + (1 - seat) * width, box.y, width, box.height), cabinet, session, 1 - seat);
}
