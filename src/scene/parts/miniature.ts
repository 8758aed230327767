import type { Cabinet } from "../../cabinet/state.ts";
import { effectsOf } from "../../games/common/view/effects.ts";
import { CELL, WELL_HEIGHT } from "../../games/common/view/layout.ts";
import { drawFalling, drawGhost, drawStack } from "../../games/common/view/stack.ts";
import { drawGrid, drawWell } from "../../games/common/view/well.ts";
import type { Match } from "../../games/kind.ts";
import { viewOfMode } from "../../games/views.ts";
import { type Box, enterSpace, moveSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { playersOf } from "./players.ts";

const MARGIN = 40;

const pixels = createBox();

/** A game playing in a box of the space, without its words, which would be too small. It leaves the space changed. */
export function drawMiniature(p: Painter, { x, y, width, height }: Box, cabinet: Cabinet, match: Match): void {
  const { layout } = viewOfMode(match.setup.mode);
  const seats = match.setup.seats.length;
  setBox(pixels, p.left + x * p.scale, p.top + y * p.scale, width * p.scale, height * p.scale);
  if (layout.type === "shared") {
    p.isWordless = true;
    layout.enter(p, pixels, 0);
    layout.draw(p, match, playersOf(cabinet, match, null));
    p.isWordless = false;
    return;
  }
  const pitch = match.gameAt(0)!.width * CELL + 2 * MARGIN;
  enterSpace(p, pixels, seats * pitch, WELL_HEIGHT + 2 * MARGIN, CELL);
  narrowSpace(p, seats * pitch, WELL_HEIGHT + 2 * MARGIN);
  moveSpace(p, MARGIN, MARGIN);
  for (let seat = 0; seat < seats; seat++) {
    const game = match.gameAt(seat)!;
    drawWell(p, p.theme.stations[seat]!, false, game.width);
    drawGrid(p, p.theme.stations[seat]!, game.width);
    if (game.inPlay) drawGhost(p, game);
    drawStack(p, game, effectsOf(game));
    if (game.inPlay) drawFalling(p, game);
    moveSpace(p, pitch, 0);
  }
}
