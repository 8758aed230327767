import { canPay, modesFor } from "../../cabinet/party/prices.ts";
import { twinOf } from "../../cabinet/party/select.ts";
import type { Menu, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { kindOf, listingOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { hint } from "../../ui/hints.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, card, highlight, panel, Towards, tetrimino } from "../../ui/primitives.ts";
import { Align, centred, heading, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { drawMiniature } from "../parts/miniature.ts";
import { emblemOf, highScoresFor } from "../parts/modes.ts";
import { drawMembers, drawPartyMenu, isWide } from "./select.ts";

const modesHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "up", "down"),
  hint(phrases.hints.choose, "start"),
  hint(phrases.hints.help, "hold"),
  hint(phrases.hints.leave, "back"),
]);
const LEAST_PITCH = 58;
const MOST_PITCH = 110;
const LIST_WIDTH = 560;
const NARROW = 700;
/** A tall page has a miniature under its list if this much is left. */
const LEAST_MINIATURE = 300;

const list = createBox();
const words = createBox();
const picture = createBox();

function blurbFor({ phrases }: Painter, { isOnApart, members, mode }: Menu): string {
  if (isOnApart) return phrases.select.apartBlurb;
  const waitsForRival = members.length === 1 && members[0]!.hasFreeDuel && kindOf(mode).duel !== undefined;
  return waitsForRival ? phrases.select.freeBlurb : listingOf(mode, phrases).blurb;
}

/** The modes that the party can play, with the one in view described and playing in miniature. */
export function drawModes(p: Painter, box: Box, cabinet: Cabinet, station: Station, menu: Menu): void {
  const body = drawPartyMenu(
    p,
    box,
    cabinet,
    station,
    menu,
    menu.needsPause ? p.phrases.select.alone : p.phrases.select.title,
    modesHints(p.phrases),
  );
  drawMembers(p, body, cabinet, menu);
  const { x, y, width, height } = body;
  const rows: (ModeId | null)[] = [...modesFor(cabinet.party, menu.members.length)];
  if (menu.members.length > 1) rows.push(null);
  const blurb = blurbFor(p, menu);
  if (isWide(p)) {
    const right = x + LIST_WIDTH + 30;
    const room = width - LIST_WIDTH - 30;
    const shown = menu.demo === null || menu.isOnApart ? 0 : Math.floor(room * 0.52);
    setBox(list, x, y, LIST_WIDTH, height);
    setBox(picture, right + room - shown, y, shown, height);
    drawDescription(p, setBox(words, right, y, room - shown - (shown === 0 ? 0 : 16), height), cabinet, menu, blurb);
  } else {
    const blurbHeight = width < NARROW ? 120 : 76;
    const spare = height - blurbHeight - rows.length * (LEAST_PITCH + 8);
    const shown = menu.demo !== null && spare >= LEAST_MINIATURE ? spare : 0;
    setBox(list, x, y, width, height - blurbHeight - shown);
    setBox(picture, x, y + height - shown, shown === 0 ? 0 : width, shown);
    centred(p, blurb, x, y + list.height, width, blurbHeight, 30, p.theme.gold);
  }
  drawList(p, list, cabinet, menu, rows);
  if (picture.width > 0 && !menu.isOnApart) drawMiniature(p, picture, cabinet, menu.demo!.match);
}

function drawDescription(p: Painter, { x, y, width, height }: Box, cabinet: Cabinet, menu: Menu, blurb: string): void {
  const { mode, isOnApart } = menu;
  const middle = x + (width >> 1);
  const best = isOnApart ? undefined : highScoresFor(p, menu, cabinet, mode)[0];
  const tall = Math.min(height, best === undefined ? 440 : 570);
  const top = y + ((height - tall) >> 1);
  card(p, x, top, width, tall, p.theme.accent);
  if (!isOnApart) tetrimino(p, emblemOf(mode), middle, top + 64, 34);
  const name = isOnApart ? p.phrases.select.apart : capitals(listingOf(mode, p.phrases).name);
  heading(p, name, middle, top + 150, Size.large, p.theme.accent, width - 30);
  centred(p, blurb, x + 16, top + 190, width - 32, tall - 200 - (best === undefined ? 0 : 120), 32, p.theme.gold);
  if (best === undefined) return;
  text(p, p.phrases.select.toBeat, middle, top + tall - 96, Size.small, p.theme.dim, Align.centre, width - 20);
  text(
    p,
    p.phrases.select.best(best.initials, best.figure),
    middle,
    top + tall - 44,
    36,
    p.theme.white,
    Align.centre,
    width - 24,
  );
}

/** A null is PLAY APART. A list too long for the box scrolls. */
function drawList(p: Painter, box: Box, cabinet: Cabinet, menu: Menu, rows: readonly (ModeId | null)[]): void {
  const { x, width, height } = box;
  const ink = p.theme.accent;
  const shown = Math.min(rows.length, Math.floor(height / LEAST_PITCH));
  const pitch = Math.min(MOST_PITCH, Math.floor(height / shown));
  const y = box.y + ((height - shown * pitch) >> 1);
  const chosen = rows.indexOf(menu.isOnApart ? null : menu.mode);
  const first = Math.max(0, Math.min(rows.length - shown, chosen - (shown >> 1)));
  for (let place = 0; place < shown; place++) {
    const mode = rows[first + place] ?? null;
    const top = y + place * pitch;
    const middle = top + ((pitch - 6) >> 1);
    const isChosen = first + place === chosen;
    p.opacity = arrival(p, menu.since + 2 * place - 4, 12);
    if (isChosen) highlight(p, x, top, width, pitch - 6, ink);
    else panel(p, x, top, width, pitch - 6, fade(p.theme.cardTop, 0.8), 12);
    const taken = mode === null ? 0 : drawTag(p, cabinet, menu, mode, x + width - 18, middle);
    const indent = taken > 0 && width < NARROW ? 18 : 104;
    if (indent > 18 && mode !== null) tetrimino(p, emblemOf(mode), x + 54, middle, isChosen ? 18 : 15);
    const name = mode === null ? p.phrases.select.apart : capitals(listingOf(mode, p.phrases).name);
    const colour = isChosen ? p.theme.white : p.theme.dim;
    const room = width - indent - (taken === 0 ? 60 : 32 + taken);
    text(p, name, x + indent, middle, isChosen ? 38 : Size.body, colour, Align.left, room, isChosen ? 50 : 0);
    if (isChosen && taken === 0) arrow(p, x + width - 36, middle, 28, Towards.right, ink);
  }
  p.opacity = 1;
  if (first > 0) arrow(p, x + (width >> 1), y - 6, 20, Towards.up, p.theme.white);
  if (first + shown < rows.length) arrow(p, x + (width >> 1), y + shown * pitch, 20, Towards.down, p.theme.white);
}

/** Says so if others have chosen a mode, or if it does not cost the usual one credit. Gives the width that it took. */
function drawTag(p: Painter, { party, till }: Cabinet, menu: Menu, mode: ModeId, right: number, y: number): number {
  if (party.menus.length > 1 && twinOf(party, menu, mode) !== undefined)
    return text(p, p.phrases.select.join, right, y, Size.small, p.theme.good, Align.right);
  // Whoever came before a rise pays less, as their own card says.
  const price = menu.members.reduce((most, { index }) => Math.max(most, till.priceAt(index, mode)), 0);
  if (price <= 1) return 0;
  const ink = canPay(party, menu.members, mode) ? p.theme.gold : p.theme.danger;
  return text(p, p.phrases.money.credits(price), right, y, Size.small, ink, Align.right);
}
