import { openLobbyFor, priceToEnter } from "../../cabinet/party/lobby.ts";
import type { SelectScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { listingOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { hint } from "../../ui/hints.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, highlight, panel, Towards, tetrimino } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { isTall } from "../../ui/viewports.ts";
import { drawMenu } from "../parts/menu.ts";
import { emblemOf, modesOffered } from "../parts/modes.ts";

const modesHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "up", "down"),
  hint(phrases.hints.choose, "start"),
  hint(phrases.hints.help, "hold"),
  hint(phrases.hints.leave, "back"),
]);
const LEAST_PITCH = 62;
const MOST_PITCH = 96;

/** The list of modes, with a line on the one in view. A list too long for the screen scrolls. */
export function drawModes(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  const { x, y, width, height } = drawMenu(
    p,
    box,
    cabinet,
    station,
    p.phrases.select.title,
    screen.ticksLeft,
    modesHints(p.phrases),
  );
  const modes = modesOffered(cabinet.config);
  const ink = p.theme.stations[station.index]!;
  const blurbHeight = isTall(p) ? 120 : 64;
  const room = height - blurbHeight;
  const shown = Math.min(modes.length, Math.floor(room / LEAST_PITCH));
  const pitch = Math.min(MOST_PITCH, Math.floor(room / shown));
  const chosen = modes.indexOf(station.choices.mode);
  const first = Math.max(0, Math.min(modes.length - shown, chosen - (shown >> 1)));
  for (let place = 0; place < shown; place++) {
    const mode = modes[first + place]!;
    const top = y + place * pitch;
    const middle = top + ((pitch - 6) >> 1);
    const isChosen = first + place === chosen;
    p.opacity = arrival(p, station.since + 2 * place - 4, 12);
    if (isChosen) highlight(p, x, top, width, pitch - 6, ink);
    else panel(p, x, top, width, pitch - 6, fade(p.theme.line, 0.28), 12);
    const taken = drawPrice(p, cabinet, station, mode, x + width - 18, middle);
    const indent = taken > 0 && isTall(p) ? 18 : 116;
    if (indent > 18) tetrimino(p, emblemOf(mode), x + 58, middle, isChosen ? 19 : 16);
    const name = capitals(listingOf(mode, p.phrases).name);
    const colour = isChosen ? p.theme.white : p.theme.dim;
    text(
      p,
      name,
      x + indent,
      middle,
      isChosen ? 38 : Size.body,
      colour,
      Align.left,
      width - indent - 32 - taken,
      isChosen ? 50 : 0,
    );
    if (isChosen && taken === 0) arrow(p, x + width - 36, middle, 28, Towards.right, ink);
  }
  p.opacity = 1;
  if (first > 0) arrow(p, p.width >> 1, y - 6, 20, Towards.up, p.theme.white);
  if (first + shown < modes.length) arrow(p, p.width >> 1, y + shown * pitch, 20, Towards.down, p.theme.white);
  centred(p, listingOf(station.choices.mode, p.phrases).blurb, x, y + room, width, blurbHeight, 30, p.theme.gold);
}

/** Says so if others wait in a mode, or if it does not cost the usual one credit. Gives the width that it took. */
function drawPrice(p: Painter, cabinet: Cabinet, station: Station, mode: ModeId, right: number, y: number): number {
  const lobby = cabinet.party.lobbies.length === 0 ? null : openLobbyFor(cabinet.party, mode);
  const price = priceToEnter(cabinet.party, mode);
  const affordable = cabinet.till.canAfford(station.index, price);
  if (lobby !== null && affordable)
    return text(p, p.phrases.select.join, right, y, Size.small, p.theme.good, Align.right);
  if (price <= 1) return 0;
  return text(
    p,
    p.phrases.money.credits(price),
    right,
    y,
    Size.small,
    affordable ? p.theme.gold : p.theme.danger,
    Align.right,
  );
}
