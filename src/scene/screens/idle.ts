import { canJoin, invitationFor } from "../../cabinet/party/lobby.ts";
import type { Lobby, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { LONG_AGO } from "../../games/common/view/effects.ts";
import { listingOf } from "../../games/index.ts";
import { capitals, secondsLeft } from "../../ui/format.ts";
import { drawHintGrid, drawHints, HINT_PITCH, hintRows } from "../../ui/hints.ts";
import { pulse } from "../../ui/motion.ts";
import { type Box, moveSpace, type Painter } from "../../ui/painter.ts";
import { card, glow } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, enterViewport, isTall, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawLogo } from "../parts/logo.ts";
import { drawFooter, drawTimer, footerTop } from "../parts/menu.ts";
import { canStart } from "../parts/money.ts";
import { fullNotice } from "../parts/notices.ts";
import { entryHints, playHints } from "../parts/play-controls.ts";
import { drawRain } from "../parts/rain.ts";
import { drawPrompt, moneyInk } from "../parts/status.ts";
import { invitationWords } from "./lobby.ts";

const SIDE = 34;
/** The logo and the prompt bob this far, slowly: a station may stand idle beside a busy one all night. */
const BOB = 14;
const BOB_TICKS = 900;

const shelter = createBox();

/** A station that nobody is using, beside one that is busy. It calls the next player, or passes on an invitation. */
export function drawIdle(p: Painter, box: Box, cabinet: Cabinet, station: Station): void {
  enterViewport(p, box);
  const lobby = invitationFor(cabinet.party, station);
  const legend = legendAt(cabinet, station);
  const width = p.width - 2 * SIDE;
  const middle = p.width >> 1;
  const keys = entryHints(p, cabinet, legend);
  const columns = isTall(p) ? 1 : 2;
  const keysHeight = HINT_PITCH * hintRows(p, legend, keys, width - 20);
  const height = (6 / columns) * HINT_PITCH + 20;
  const top = footerTop(p) - height - 14;
  const notice = fullNotice(p, cabinet);
  card(p, SIDE, top, width, height, notice === null ? p.theme.line : notice.colour);
  if (notice === null)
    drawHintGrid(p, legend, playHints(p, cabinet, lobby?.mode ?? null), SIDE, top + 10, width, columns);
  else centred(p, notice.words, SIDE + 16, top + 4, width - 32, height - 8, Size.small, notice.colour);
  drawHints(p, legend, keys, middle, top - keysHeight - 10, width - 20);
  drawFooter(p, cabinet, station, false);

  const down = ((top - keysHeight - 10 - 440) >> 1) + Math.round(BOB * Math.sin((2 * Math.PI * p.now) / BOB_TICKS));
  drawRain(p, 45, setBox(shelter, 0, down + 60, p.width, p.height));
  moveSpace(p, 0, down);
  const ready = lobby === null ? canStart(cabinet, station) : canJoin(cabinet.party, station, lobby);
  if (lobby === null) {
    drawLogo(p, cabinet, SIDE, 20, width, 200, LONG_AGO);
    heading(p, p.phrases.players.name(station.index), middle, 280, Size.large, p.theme.stations[station.index]!);
  } else drawInvitation(p, lobby, width);
  drawPrompt(
    p,
    ready ? p.phrases.prompts.start : p.phrases.prompts.coin,
    middle,
    376,
    Size.title,
    moneyInk(p, station.refusedAt),
    width,
  );
}

function drawInvitation(p: Painter, lobby: Lobby, width: number): void {
  const ink = p.theme.stations[lobby.members[0]!.index]!;
  const middle = p.width >> 1;
  glow(p, SIDE, 10, width, 296, fade(ink, 0.25 + 0.3 * pulse(p, 60)), 24);
  card(p, SIDE, 10, width, 296, ink);
  text(p, invitationWords(p, lobby), middle, 54, Size.body, ink, Align.centre, width - 24);
  heading(p, capitals(listingOf(lobby.mode, p.phrases).name), middle, 136, 80, p.theme.white);
  if (lobby.ticksLeft !== null) drawTimer(p, middle, 244, secondsLeft(lobby.ticksLeft), ink);
}
