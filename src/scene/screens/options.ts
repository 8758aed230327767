import { selectRows } from "../../cabinet/party/select.ts";
import type { SelectScreen, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { listingOf } from "../../games/index.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { hint } from "../../ui/hints.ts";
import { arrival } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { arrow, card, highlight, panel, Towards } from "../../ui/primitives.ts";
import { Align, centred, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { isTall } from "../../ui/viewports.ts";
import { drawMenu } from "../parts/menu.ts";
import { highScoresFor } from "../parts/modes.ts";

const optionsHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.move, "up", "down"),
  hint(phrases.hints.change, "left", "right"),
  hint(phrases.hints.go, "start"),
  hint(phrases.hints.back, "back"),
]);
const BEST_HEIGHT = 134;
const VALUE_WIDTH = 400;

/** A mode's options, or the experts' page. Where there is room, it also shows the best score. */
export function drawOptions(p: Painter, box: Box, cabinet: Cabinet, station: Station, screen: SelectScreen): void {
  const { mode } = station.choices;
  const title = screen.page === "expert" ? p.phrases.select.experts : capitals(listingOf(mode, p.phrases).name);
  const { x, y, width, height } = drawMenu(p, box, cabinet, station, title, screen.ticksLeft, optionsHints(p.phrases));
  const rows = selectRows(station, p.phrases);
  const ink = p.theme.stations[station.index]!;
  const stacked = isTall(p);
  const hintHeight = stacked ? 100 : 64;
  const pitch = Math.min(stacked ? 150 : 124, Math.floor((height - hintHeight) / rows.length));
  for (let index = 0; index < rows.length; index++) {
    const { label, value, place, count } = rows[index]!;
    const chosen = index === screen.row;
    const top = y + index * pitch;
    const bottom = top + pitch - 10;
    p.opacity = arrival(p, station.since + 2 * index - 4, 12);
    if (chosen) highlight(p, x, top, width, pitch - 10, ink);
    else panel(p, x, top, width, pitch - 10, fade(p.theme.line, 0.28), 12);
    const labelInk = chosen ? ink : p.theme.dim;
    if (stacked) text(p, label, x + (width >> 1), top + 29, Size.small, labelInk, Align.centre, width - 30);
    else text(p, label, x + 26, (top + bottom) >> 1, 32, labelInk, Align.left, width - VALUE_WIDTH - 44);

    const middle = stacked ? x + (width >> 1) : x + width - 10 - VALUE_WIDTH / 2;
    const valueY = stacked ? (top + bottom + 30) >> 1 : (top + bottom - 12) >> 1;
    text(p, value, middle, valueY, 36, chosen ? p.theme.white : p.theme.text, Align.centre, VALUE_WIDTH - 100);
    const reach = VALUE_WIDTH / 2 - 26;
    if (chosen) arrow(p, middle - reach, valueY, 30, Towards.left, place > 0 ? p.theme.white : fade(ink, 0.3));
    if (chosen) arrow(p, middle + reach, valueY, 30, Towards.right, place < count - 1 ? p.theme.white : fade(ink, 0.3));
    const step = Math.min(44, Math.floor(300 / count));
    for (let pip = 0; pip < count; pip++) {
      const left = middle - ((count * step) >> 1) + pip * step;
      panel(
        p,
        left + 2,
        bottom - 16,
        step - 4,
        6,
        pip === place ? (chosen ? p.theme.white : ink) : fade(p.theme.dim, 0.35),
        3,
      );
    }
  }
  p.opacity = 1;
  const listEnd = y + rows.length * pitch;
  centred(p, rows[screen.row]?.hint ?? "", x, listEnd, width, hintHeight, 30, p.theme.gold);

  const best = highScoresFor(p, screen, cabinet, mode)[0];
  const free = y + height - listEnd - hintHeight;
  if (best === undefined || free < BEST_HEIGHT) return;
  const top = y + height - ((free + BEST_HEIGHT) >> 1);
  card(p, x, top, width, BEST_HEIGHT);
  text(p, p.phrases.select.toBeat, x + (width >> 1), top + 34, Size.small, p.theme.dim, Align.centre);
  const split = x + (width >> 1) - 90;
  text(p, best.initials, split, top + 92, 44, p.theme.white, Align.right, 150);
  text(p, best.figure, split + 30, top + 92, 44, p.theme.gold, Align.left, 310);
}
