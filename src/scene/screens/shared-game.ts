import type { GameScreen, Station } from "../../cabinet/party/station.ts";
import { IDLE_ASKS_TICKS } from "../../cabinet/session/play.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { WELL_HEIGHT, WELL_WIDTH } from "../../games/common/view/layout.ts";
import type { SharedLayout } from "../../games/game-view.ts";
import type { Match } from "../../games/kind.ts";
import { viewOfMode } from "../../games/views.ts";
import { fading } from "../../ui/motion.ts";
import { type Box, narrowSpace, type Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { playersOf } from "../parts/players.ts";
import { drawRain } from "../parts/rain.ts";
import { REFUSAL_TICKS } from "../parts/status.ts";
import { drawGameStatus, drawGetReady, drawStillThere } from "./game.ts";
import { drawGivingUp, drawPause, isGivingUp } from "./pause.ts";

const STATUS_HEIGHT = 42;

const status = createBox();

/** A game whose seats share one picture, through its countdown and pauses, with a line for credits and calls. */
export function drawSharedGame(p: Painter, box: Box, cabinet: Cabinet, people: number): void {
  let own: Station | null = null;
  for (let index = cabinet.party.stations.length - 1; index >= 0; index--) {
    const station = cabinet.party.stations[index]!;
    if ((people & (1 << index)) === 0) continue;
    if (own === null || needsTelling(p, station.screen as GameScreen) >= needsTelling(p, own.screen as GameScreen))
      own = station;
  }
  const screen = own!.screen as GameScreen;
  const { session } = screen;
  const { match } = session;
  const layout = viewOfMode(match.setup.mode).layout as SharedLayout<Match>;

  layout.enter(p, box, cabinet.config.display.overscan);
  if (layout.statusBox === undefined) p.height -= STATUS_HEIGHT;
  const statusAt = layout.statusBox?.() ?? setBox(status, 0, p.height + 4, p.width, STATUS_HEIGHT - 4);
  drawGameStatus(p, statusAt, cabinet, own!, screen);
  if (session.phase === "play" || session.phase === "ending") {
    const { width, height, left, top, scale } = p;
    layout.draw(p, match, playersOf(cabinet, match, session));
    if (session.idleTicks < IDLE_ASKS_TICKS) return;
    Object.assign(p, { width, height, left, top, scale });
    narrowSpace(p, WELL_WIDTH, WELL_HEIGHT);
    drawStillThere(p, session);
    return;
  }
  // The picture is put away, so that a pause is not time to think.
  drawRain(p, 40);
  narrowSpace(p, WELL_WIDTH, WELL_HEIGHT);
  card(p, 0, 0, WELL_WIDTH, WELL_HEIGHT, p.theme.accent);
  if (session.phase === "paused") drawPause(p, cabinet, session, screen.seat);
  else drawGetReady(p, cabinet, session, screen.seat);
  if (isGivingUp(screen)) drawGivingUp(p, screen);
}

/** Of the players who share a picture, it speaks to one who is giving up or was refused, or else one who has yet to answer a pause. */
function needsTelling(p: Painter, screen: GameScreen): number {
  if (isGivingUp(screen) || fading(p, screen.session.seats[screen.seat]!.refusedAt, REFUSAL_TICKS) > 0) return 2;
  return screen.session.seats[screen.seat]!.asking === 0 ? 1 : 0;
}
