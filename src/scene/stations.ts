import type { GameScreen } from "../cabinet/party/station.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { SIDES, sideOf } from "../config/sections/cabinet.ts";
import { viewOfMode } from "../games/views.ts";
import type { Box, Painter } from "../ui/painter.ts";
import { createBox, setBox, viewport } from "../ui/viewports.ts";
import { type Faults, guarded } from "./faults.ts";
import { countOf, layOutPanes, type Pane } from "./panes.ts";
import { isShared } from "./parts/modes.ts";
import { drawChallenge } from "./screens/challenge.ts";
import { drawGame, drawSeat } from "./screens/game.ts";
import { drawHelp } from "./screens/help.ts";
import { drawInitials } from "./screens/initials.ts";
import { drawInvitation, invitationDepth } from "./screens/invitation.ts";
import { drawModes } from "./screens/modes.ts";
import { drawOptions } from "./screens/options.ts";
import { drawResult } from "./screens/result.ts";
import { drawSharedGame } from "./screens/shared-game.ts";
import { drawGameSidePanels, drawResultSidePanels } from "./screens/side-panels.ts";
import { cutStrip, regionOf, turnToSide, uprightBox } from "./sides.ts";
import { slideTo } from "./slide.ts";
import { drawTournamentStrip } from "./tournament/tournament.ts";

const MENU_PAGES = {
  mode: drawModes,
  help: drawHelp,
  options: drawOptions,
  countdown: drawOptions,
  challenge: drawChallenge,
};

const rest = createBox();
const strips = SIDES.map(createBox);
const region = createBox();
const share = createBox();

/** A mask of the stations at one side that are idle, or that are not. */
function stationsAt({ config, party }: Cabinet, side: number, idle: boolean): number {
  let mask = 0;
  for (let index = 0; index < party.stations.length; index++)
    if (sideOf(config, index) === side && (party.stations[index]!.screen.name === "attract") === idle)
      mask |= 1 << index;
  return mask;
}

/** Takes a strip off each side at which a station is idle. `rest` is what is left. */
function cutStrips(area: Box, cabinet: Cabinet): void {
  setBox(rest, area.x, area.y, area.width, area.height);
  for (let side = 0; side < SIDES.length; side++)
    if (stationsAt(cabinet, side, true) !== 0) cutStrip(rest, side, invitationDepth(area), strips[side]!);
}

/** A slim invitation for the idle stations, and the rest of the area for those in use. Each faces its own side. */
export function drawStations(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  let sides = 0;
  for (let side = 0; side < SIDES.length; side++) if (stationsAt(cabinet, side, false) !== 0) sides |= 1 << side;
  cutStrips(area, cabinet);
  for (let side = 0; side < SIDES.length; side++) {
    if ((sides & (1 << side)) === 0) continue;
    const { count } = p.list;
    const box = uprightBox(regionOf(rest, sides, side, region), side);
    drawPanes(faults, p, box, cabinet, stationsAt(cabinet, side, false));
    turnToSide(p, count, region, side);
  }
  drawBetweenBoards(p, rest, cabinet);
  for (let side = 0; side < SIDES.length; side++) {
    const idle = stationsAt(cabinet, side, true);
    if (idle === 0) continue;
    const { count } = p.list;
    const draw = cabinet.tournaments.current === null ? drawInvitation : drawTournamentStrip;
    guarded(faults, "attract", draw, p, uprightBox(strips[side]!, side), cabinet, idle);
    turnToSide(p, count, strips[side]!, side);
  }
}

/** Games go last, so that one which is still sliding aside is never hidden. */
function drawPanes(faults: Faults, p: Painter, area: Box, cabinet: Cabinet, mask: number): void {
  const { list, count } = layOutPanes(cabinet.party.stations, mask, area);
  for (let index = 0; index < 2 * count; index++) {
    const pane = list[index % count]!;
    const { name } = pane.station.screen;
    if ((name === "game") === index >= count) guarded(faults, name, drawPane, p, pane.box, cabinet, pane);
  }
}

function drawBetweenBoards(p: Painter, area: Box, { sessions: { running } }: Cabinet): void {
  for (let index = 0; index < running.length; index++) {
    const { match } = running[index]!;
    const { layout } = viewOfMode(match.setup.mode);
    if (layout.type === "boards") layout.drawOver?.(p, area, match);
  }
}

function drawPane(p: Painter, box: Box, cabinet: Cabinet, pane: Pane): void {
  const { station } = pane;
  const { screen, menu } = station;
  if (screen.name === "game") drawGamePane(p, box, cabinet, pane, screen);
  else if (screen.name === "select") MENU_PAGES[menu!.page](p, box, cabinet, station, menu!);
  else {
    drawResultSidePanels(
      p,
      box,
      cabinet,
      screen.name === "initials" ? screen.result : screen.name === "result" ? screen : null,
    );
    if (screen.name === "result") drawResult(p, box, cabinet, station, screen);
    else if (screen.name === "initials") drawInitials(p, box, cabinet, station, screen);
  }
}

function drawGamePane(p: Painter, box: Box, cabinet: Cabinet, pane: Pane, screen: GameScreen): void {
  const { station, people, cpus } = pane;
  const { session } = screen;
  if (people === 0) {
    for (let seat = 0, place = 0; seat < session.seats.length; seat++) {
      if ((cpus & (1 << seat)) === 0) continue;
      drawSeat(
        p,
        slideTo(p, session.seats[seat]!, viewport(box, place++, countOf(cpus), share)),
        cabinet,
        session,
        seat,
      );
    }
    return;
  }
  const at = slideTo(p, screen, box);
  if (isShared(session.match)) drawSharedGame(p, at, cabinet, people);
  else {
    if (session.seats.length === 1) drawGameSidePanels(p, at, cabinet, station, screen);
    drawGame(p, at, cabinet, station, screen, cpus);
  }
}
