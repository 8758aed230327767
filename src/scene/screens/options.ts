import { type OptionRow, optionRows } from "../../cabinet/party/option-rows.ts";
import { isWaiting } from "../../cabinet/party/select.ts";
import type { Menu, SelectScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { sideOf } from "../../config/sections/cabinet.ts";
import { listingOf } from "../../games/index.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { drawHints, hint } from "../../ui/hints.ts";
import { arrival, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, card, highlight, outline, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawMiniature } from "../parts/miniature.ts";
import { byStation, columnsFor, drawPartyMenu, drawPrice, GAP, isWide, showsShares } from "./select.ts";

const optionsHints = byObject(({ hints, players }: Phrases) => {
  const moves = [hint(hints.move, "up", "down"), hint(hints.change, "left", "right")];
  return {
    alone: [...moves, hint(hints.go, "start"), hint(hints.back, "back")],
    party: [...moves, hint(hints.back, "back")],
    ready: [hint(players.ready, "start")],
    waiting: [hint(hints.back, "back")],
  };
});
const LEAST_PITCH = 104;
const MOST_PITCH = 124;
const VALUE_WIDTH = 400;
/** A row narrower than this has its label over its value. */
const LEAST_UNSTACKED = 760;
const NAME_HEIGHT = 62;
const KEY_HEIGHT = 62;
const HINT_HEIGHT = 84;
/** A card this tall has room to explain the row under its cursor. */
const LEAST_EXPLAINED = 500;

const seatBox = createBox();
const rowsBox = createBox();

/** Each member's options side by side, so that all set theirs at once, and a place for each friend who is awaited. */
export function drawOptions(p: Painter, box: Box, cabinet: Cabinet, station: Station, menu: Menu): void {
  const all = byStation([...menu.members, ...(isWaiting(menu) ? menu.awaited : [])]);
  // On a cocktail table each side has its own copy, with room for its own people.
  const seats = all.filter(
    (other) => other.menu !== menu || sideOf(cabinet.config, other.index) === sideOf(cabinet.config, station.index),
  );
  const { alone, party, waiting } = optionsHints(p.phrases);
  const { isExpert, isReady } = station.screen as SelectScreen;
  const isAlone = all.length === 1;
  const title = isAlone && isExpert ? p.phrases.select.experts : capitals(listingOf(menu.mode, p.phrases).name);
  const hints = isAlone ? alone : menu.members.length === 1 && isReady ? waiting : party;
  const { x, y, width, height } = drawPartyMenu(p, box, cabinet, station, menu, title, hints);
  if (isAlone) {
    const shown = isWide(p) && menu.demo !== null ? Math.floor(width * 0.36) : 0;
    drawRows(p, setBox(rowsBox, x, y, width - shown - (shown === 0 ? 0 : 30), height), menu, station, true);
    if (shown > 0) drawMiniature(p, setBox(seatBox, x + width - shown, y, shown, height), cabinet, menu.demo!.match);
    return;
  }
  const columns = columnsFor(seats.length, width);
  const across = Math.floor((width + GAP) / columns);
  const down = Math.floor((height + GAP) / Math.ceil(seats.length / columns));
  for (const [place, seated] of seats.entries()) {
    setBox(seatBox, x + (place % columns) * across, y + Math.floor(place / columns) * down, across - GAP, down - GAP);
    if (seated.menu === menu) drawMember(p, seatBox, cabinet, menu, seated);
    else drawAwaited(p, seatBox, seated);
  }
}

function drawAwaited(p: Painter, { x, y, width, height }: Box, { index }: Station): void {
  const ink = p.theme.stations[index]!;
  outline(p, x, y, width, height, fade(ink, 0.3 + 0.5 * pulse(p, 90)), 14, 3);
  centred(p, p.phrases.select.waitingFor(index), x + 16, y + 8, width - 32, height - 16, Size.body, ink);
}

function drawMember(p: Painter, { x, y, width, height }: Box, cabinet: Cabinet, menu: Menu, member: Station): void {
  const ink = p.theme.stations[member.index]!;
  const middle = x + (width >> 1);
  card(p, x, y, width, height, ink);
  const taken = text(p, p.phrases.players.shortName(member.index), x + 18, y + NAME_HEIGHT / 2 + 2, Size.body, ink);
  const isReady = (member.screen as SelectScreen).isReady;
  if (showsShares(cabinet, menu))
    drawPrice(p, cabinet, menu, member, x + width - 18, y + NAME_HEIGHT / 2 + 2, width - taken - 50);
  if (isReady) {
    heading(
      p,
      p.phrases.players.ready,
      middle,
      y + ((height + NAME_HEIGHT / 2) >> 1),
      Size.title,
      p.theme.good,
      width - 30,
    );
    return;
  }
  const hasKey = height >= NAME_HEIGHT + KEY_HEIGHT + LEAST_PITCH;
  setBox(rowsBox, x + 10, y + NAME_HEIGHT, width - 20, height - NAME_HEIGHT - (hasKey ? KEY_HEIGHT : 0));
  drawRows(p, rowsBox, menu, member, height >= LEAST_EXPLAINED);
  if (hasKey)
    drawHints(p, legendAt(cabinet, member), optionsHints(p.phrases).ready, middle, y + height - KEY_HEIGHT, width - 20);
}

/** As many rows about the cursor as fit. */
function drawRows(p: Painter, { x, y, width, height }: Box, menu: Menu, member: Station, explains: boolean): void {
  const screen = member.screen as SelectScreen;
  const rows = optionRows(menu, member, screen, p.phrases);
  const ink = p.theme.stations[member.index]!;
  const hintHeight = !explains ? 0 : width < LEAST_UNSTACKED ? HINT_HEIGHT + 36 : HINT_HEIGHT;
  const room = height - hintHeight;
  const shown = Math.max(1, Math.min(rows.length, Math.floor(room / LEAST_PITCH)));
  const pitch = Math.min(MOST_PITCH, Math.floor(room / shown));
  const first = Math.max(0, Math.min(rows.length - shown, screen.row - (shown >> 1)));
  const top = y + ((room - shown * pitch) >> 1);
  for (let place = 0; place < Math.min(shown, rows.length); place++) {
    const row = rows[first + place]!;
    p.opacity = arrival(p, menu.since + 2 * place - 4, 12);
    // An option of the whole party's is in nobody's colour.
    const rowInk = row.scope === "party" && menu.members.length > 1 ? p.theme.gold : ink;
    drawRow(p, x, top + place * pitch, width, pitch - 10, row, first + place === screen.row, rowInk);
  }
  p.opacity = 1;
  if (first > 0) arrow(p, x + (width >> 1), top - 6, 18, Towards.up, p.theme.white);
  if (first + shown < rows.length) arrow(p, x + (width >> 1), top + shown * pitch - 4, 18, Towards.down, p.theme.white);
  if (explains) centred(p, rows[screen.row]?.hint ?? "", x, top + shown * pitch, width, hintHeight, 30, p.theme.gold);
}

function drawRow(
  p: Painter,
  x: number,
  top: number,
  width: number,
  height: number,
  row: OptionRow,
  chosen: boolean,
  ink: Colour,
): void {
  const { label, value, place, count } = row;
  const stacked = width < LEAST_UNSTACKED;
  const bottom = top + height;
  const valueWidth = Math.min(VALUE_WIDTH, width);
  if (chosen) highlight(p, x, top, width, height, ink);
  else panel(p, x, top, width, height, fade(p.theme.line, 0.4), 12);
  const labelInk = chosen ? ink : p.theme.dim;
  if (stacked) text(p, label, x + (width >> 1), top + 24, Size.small, labelInk, Align.centre, width - 20);
  else text(p, label, x + 26, (top + bottom) >> 1, 32, labelInk, Align.left, width - valueWidth - 44);
  const middle = stacked ? x + (width >> 1) : x + width - 10 - (valueWidth >> 1);
  const valueY = stacked ? (top + bottom + 24) >> 1 : (top + bottom - 12) >> 1;
  text(
    p,
    value,
    middle,
    valueY,
    stacked ? Size.body : 36,
    chosen ? p.theme.white : p.theme.text,
    Align.centre,
    valueWidth - 90,
  );
  const reach = (valueWidth >> 1) - 26;
  if (chosen) arrow(p, middle - reach, valueY, 28, Towards.left, place > 0 ? p.theme.white : fade(ink, 0.3));
  if (chosen) arrow(p, middle + reach, valueY, 28, Towards.right, place < count - 1 ? p.theme.white : fade(ink, 0.3));
  const step = Math.min(44, Math.floor(300 / count));
  for (let pip = 0; pip < count; pip++) {
    const pipInk = pip === place ? (chosen ? p.theme.white : ink) : fade(p.theme.dim, 0.35);
    panel(p, middle - ((count * step) >> 1) + pip * step + 2, bottom - 12, step - 4, 6, pipInk, 3);
  }
}
