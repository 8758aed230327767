import type { Menu, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { listingOf } from "../../games/index.ts";
import { byObject, capitals } from "../../ui/format.ts";
import { drawHintGrid, HINT_PITCH, hint } from "../../ui/hints.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { block, card } from "../../ui/primitives.ts";
import { paragraph, paragraphHeight } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { legendAt } from "../parts/legend.ts";
import { playHints } from "../parts/play-controls.ts";
import { drawPartyMenu, isWide } from "./select.ts";

const helpHints = byObject((phrases: Phrases) => [
  hint(phrases.hints.choose, "start"),
  hint(phrases.hints.back, "back"),
]);
const TWO_COLUMNS = 800;
const INDENT = 36;
const GAP = 14;
const ANY_HEIGHT = 10_000;

/** How to play the mode in view, and what this station's controls do in it. */
export function drawHelp(p: Painter, box: Box, cabinet: Cabinet, station: Station, menu: Menu): void {
  const { mode } = menu;
  const { name, help } = listingOf(mode, p.phrases);
  const { x, y, width, height } = drawPartyMenu(p, box, cabinet, station, menu, capitals(name), helpHints(p.phrases));
  const controls = playHints(p, cabinet, mode);
  const columns = isWide(p) ? 3 : width < TWO_COLUMNS ? 1 : 2;
  const gridHeight = Math.ceil(controls.length / columns) * HINT_PITCH + 16;
  const room = height - gridHeight;
  card(p, x, y + room, width, gridHeight);
  drawHintGrid(p, legendAt(cabinet, station), controls, x, y + room + 8, width, columns);

  let size: number = isWide(p) ? 36 : Size.small + 1;
  while (size > 1 && heightAt(p, help, width - INDENT, size) > room) size--;
  let top = y + ((room - heightAt(p, help, width - INDENT, size)) >> 1);
  for (let index = 0; index < help.length; index++) {
    block(p, (index % 7) + 1, x, top + ((size * 3) >> 2) - 10, 22);
    top += paragraph(p, help[index]!, x + INDENT, top, width - INDENT, ANY_HEIGHT, size, p.theme.text) + GAP;
  }
}

function heightAt(p: Painter, help: readonly string[], width: number, size: number): number {
  let height = 0;
  for (let index = 0; index < help.length; index++)
    height += paragraphHeight(p, help[index]!, width, ANY_HEIGHT, size) + GAP;
  return height;
}
