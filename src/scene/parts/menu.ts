import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { secondsLeft } from "../../ui/format.ts";
import { drawHints, HINT_PITCH, type Hint, hintRows } from "../../ui/hints.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { disc, glow, outline, panel } from "../../ui/primitives.ts";
import { Align, centred, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, enterViewport, setBox } from "../../ui/viewports.ts";
import { legendAt } from "./legend.ts";
import { balanceWords, priceWords } from "./money.ts";
import { briefNotice } from "./notices.ts";
import { moneyInk } from "./status.ts";

// What every menu has: a pane of glass, a title, a timer, pictures of its buttons, and credits.

const INSET = 10;
const PADDING = 34;
const HEADER = 140;
const FOOTER = 96;
const HURRY_SECONDS = 5;

const body = createBox();

/** What a menu says of itself. */
export interface Frame {
  readonly who: string;
  readonly ink: Colour;
  readonly title: string;
  /** The cabinet's tick when it came up. */
  readonly since: number;
  readonly ticksLeft: number | null;
  readonly hints: readonly Hint[];
}

export function layGlass(p: Painter, ink: Colour): void {
  const width = p.width - 2 * INSET;
  const height = p.height - 2 * INSET;
  panel(p, INSET, INSET, width, height, fade(p.theme.cardTop, 0.72), 22, fade(p.theme.cardBottom, 0.86));
  outline(p, INSET, INSET, width, height, fade(ink, 0.55), 22, 2);
}

/** Frames the space, with one station's buttons and credits. Gives the box left over, valid until the next call. */
export function drawFrame(p: Painter, cabinet: Cabinet, station: Station, frame: Frame): Box {
  const { who, ink, title, since, ticksLeft, hints } = frame;
  const width = p.width - 2 * PADDING;
  const entered = arrival(p, since, 14);
  text(p, who, PADDING, 43, Size.small, ink);
  text(
    p,
    title,
    PADDING + Math.round(24 * (1 - entered)),
    102,
    Size.large,
    p.theme.accent,
    Align.left,
    width - 140,
    50,
  );
  panel(p, PADDING, HEADER - 2, Math.max(1, Math.round(width * entered)), 3, ink);
  if (ticksLeft !== null) drawTimer(p, p.width - PADDING - 48, 74, secondsLeft(ticksLeft), ink);

  const legend = legendAt(cabinet, station);
  const hintsTop = footerTop(p) - 8 - HINT_PITCH * hintRows(p, legend, hints, width);
  drawHints(p, legend, hints, p.width >> 1, hintsTop, width);
  drawFooter(p, cabinet, station);
  return setBox(body, PADDING, HEADER + 16, width, hintsTop - HEADER - 24);
}

/** One station's own screen, on glass. */
export function drawMenu(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  station: Station,
  title: string,
  ticksLeft: number | null,
  hints: readonly Hint[],
): Box {
  const { index, since } = station;
  const ink = p.theme.stations[index]!;
  enterViewport(p, box);
  layGlass(p, ink);
  return drawFrame(p, cabinet, station, { who: p.phrases.players.name(index), ink, title, since, ticksLeft, hints });
}

export function drawTimer(p: Painter, x: number, y: number, seconds: number, ink: Colour): void {
  const hurry = seconds <= HURRY_SECONDS;
  const colour = hurry ? p.theme.danger : ink;
  if (hurry) glow(p, x - 48, y - 48, 96, 96, fade(colour, 0.25 + 0.4 * pulse(p, 60)), 48);
  disc(p, x, y, 48, p.theme.night);
  outline(p, x - 48, y - 48, 96, 96, colour, 48, 5);
  text(p, p.phrases.format.number(seconds), x, y, 38, p.theme.white, Align.centre, 76);
}

function footerTop(p: Painter): number {
  return p.height - INSET - FOOTER;
}

/** Credits, and beside them any notice, or else the price. */
function drawFooter(p: Painter, cabinet: Cabinet, station: Station): void {
  const top = footerTop(p);
  const width = p.width - 2 * PADDING;
  const notice = briefNotice(p, cabinet);
  const aside = notice === null ? priceWords(p, cabinet) : notice.words;
  const balance = balanceWords(p, cabinet, station);
  const ink = moneyInk(p, station.refusedAt);
  panel(p, PADDING, top, width, 2, p.theme.line);
  if (aside === "") {
    text(p, balance, p.width >> 1, top + FOOTER / 2, Size.small, ink, Align.centre, width);
    return;
  }
  const taken = Math.min((width * 2) / 5, textWidth(p, balance, Size.small) + 2) | 0;
  centred(p, balance, PADDING, top + 3, taken, FOOTER - 5, Size.small, ink, Align.left);
  const colour = notice === null ? p.theme.dim : notice.colour;
  centred(p, aside, PADDING + taken + 12, top + 3, width - taken - 12, FOOTER - 5, Size.small, colour, Align.right);
}
