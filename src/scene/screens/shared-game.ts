import type { GameScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { WELL_HEIGHT, WELL_WIDTH } from "../../games/common/view/layout.ts";
import type { SharedLayout } from "../../games/game-view.ts";
import type { Match } from "../../games/kind.ts";
import { viewOfMode } from "../../games/views.ts";
import { type Box, narrowSpace, type Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { canStart } from "../parts/money.ts";
import { briefNotice } from "../parts/notices.ts";
import { playersOf } from "../parts/players.ts";
import { drawRain } from "../parts/rain.ts";
import { drawStatus } from "../parts/status.ts";
import type { Span } from "../spans.ts";
import { callFor, drawGetReady } from "./game.ts";
import { drawGivingUp, drawPause, isGivingUp } from "./pause.ts";

const STATUS_HEIGHT = 42;
/** A space this wide has room to call an idle station's next player beside the credits. */
const TWO_STATUSES = 880;

const status = createBox();

/** A game whose seats share one picture, through its countdown and pauses, with a line for credits and calls. */
export function drawSharedGame(p: Painter, box: Box, cabinet: Cabinet, { first, last }: Span): void {
  let own: Station | null = null;
  let idle: Station | null = null;
  for (let index = last; index >= first; index--) {
    const station = cabinet.party.stations[index]!;
    if (station.screen.name !== "game") idle = station;
    else if (own === null || needsTelling(station.screen) >= needsTelling(own.screen as GameScreen)) own = station;
  }
  const screen = own!.screen as GameScreen;
  const { session } = screen;
  const { match } = session;
  const layout = viewOfMode(match.setup.mode).layout as SharedLayout<Match>;

  layout.enter(p, box, cabinet.config.display.overscan);
  const quiet = callFor(p, screen) === "" && briefNotice(p, cabinet) === null;
  const width = idle !== null && quiet && p.width >= TWO_STATUSES ? (p.width * 7) >> 4 : p.width;
  p.height -= STATUS_HEIGHT;
  drawStatus(p, setBox(status, 0, p.height + 4, width, STATUS_HEIGHT - 4), cabinet, own!, callFor(p, screen));
  if (idle !== null && width < p.width) {
    const call = (canStart(cabinet, idle) ? p.phrases.prompts.startAt : p.phrases.prompts.coinAt)(idle.index);
    text(
      p,
      call,
      (width + p.width) >> 1,
      status.y + (status.height >> 1),
      Size.small,
      p.theme.stations[idle.index]!,
      Align.centre,
    );
  }
  if (session.phase === "play" || session.phase === "ending") {
    layout.draw(p, match, playersOf(cabinet, match, session));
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

/** Of the players who share a picture, it speaks to one who is giving up, or else one who has yet to answer a pause. */
function needsTelling(screen: GameScreen): number {
  if (isGivingUp(screen)) return 2;
  return screen.session.seats[screen.seat]!.asking === 0 ? 1 : 0;
}
