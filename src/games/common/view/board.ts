import type { Game } from "../../../engine/state.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Match } from "../../kind.ts";
import { VersusMatch } from "../../versus/match.ts";
import { drawWins } from "../../versus/view/index.ts";
import { drawVerdict, hasVerdict } from "./banners.ts";
import { drawCallouts } from "./callouts.ts";
import { effectsOf } from "./effects.ts";
import { drawHold, drawNext, drawTag } from "./hold-and-next.ts";
import { drawImpacts, drawTrail, thud } from "./impacts.ts";
import { type BoardLayout, enterBoard, enterWell, leaveWell } from "./layout.ts";
import { drawReadouts } from "./readouts.ts";
import { drawFalling, drawGhost, drawStack } from "./stack.ts";
import type { BoardView } from "./view.ts";
import { drawGrid, drawMeter, drawPips, drawWell } from "./well.ts";

/** One seat of a falling-block match of any mode. It leaves the stage and gives the layout, for the caller to add to. */
export function drawBoard(p: Painter, box: Box, match: Match, seat: number, view: BoardView): BoardLayout {
  const layout = enterBoard(p, box);
  const game = match.gameAt(seat)!;
  const effects = effectsOf(game);
  const versus = match instanceof VersusMatch;
  drawTag(p, layout, view);
  drawHold(p, layout, game, effects, view.hidden);
  drawNext(p, layout, game, view.hidden);
  drawReadouts(p, layout, game, view, match.setup.seats[seat]!.handicap);
  if (versus) drawWins(p, layout, match, seat);

  const knock = view.hidden ? 0 : thud(p, game, effects);
  enterWell(p, layout, knock);
  drawWell(p, view.ink, view.inDanger);
  if (!view.hidden) {
    const verdict = hasVerdict(match, game);
    drawGrid(p, view.ink);
    if (versus) drawMeter(p, game, effects);
    // Words go in first, so that they never hide the stack.
    if (!view.quiet && !verdict) drawCallouts(p, game, effects);
    drawContents(p, game);
    if (!view.quiet && verdict) drawVerdict(p, match, seat);
  }
  leaveWell(p, layout, knock);
  return layout;
}

function drawContents(p: Painter, game: Game): void {
  const effects = effectsOf(game);
  drawPips(p, game);
  drawTrail(p, game, effects);
  if (game.inPlay) drawGhost(p, game);
  drawStack(p, game, effects);
  if (game.inPlay) drawFalling(p, game);
  drawImpacts(p, game, effects);
}
