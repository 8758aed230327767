import type { Game } from "../../../engine/state.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { BoardsLayout, Player } from "../../game-view.ts";
import type { Match } from "../../kind.ts";
import { drawCallouts } from "./callouts.ts";
import { effectsOf } from "./effects.ts";
import { drawHold, drawNext, drawTag } from "./hold-and-next.ts";
import { drawImpacts, drawTrail, thud } from "./impacts.ts";
import type { BoardState } from "./layout.ts";
import { type BoardLayout, enterBoard, enterWell, leaveWell } from "./layout.ts";
import { addReadout, drawReadouts, gatherReadouts } from "./readouts.ts";
import { drawFalling, drawGhost, drawStack } from "./stack.ts";
import { drawGrid, drawMeter, drawPips, drawWell } from "./well.ts";

/** One seat of a falling-block match, with what its kind adds. It leaves the space and gives the layout, for the caller to add to. */
export function drawBoard(
  p: Painter,
  box: Box,
  match: Match,
  seat: number,
  player: Player,
  board: BoardState,
  own: BoardsLayout<Match>,
): BoardLayout {
  const layout = enterBoard(p, box);
  const game = match.gameAt(seat)!;
  const effects = effectsOf(game);
  drawTag(p, layout, board);
  drawHold(p, layout, game, effects, board.hidden);
  drawNext(p, layout, game, board.hidden);
  gatherReadouts(p, game, own.labels(p.phrases));
  own.addReadouts?.(p, match, seat, player, addReadout);
  drawReadouts(p, layout, game, board);
  own.drawCorner?.(p, layout.corner, match, seat);

  const knock = board.hidden ? 0 : thud(p, game, effects);
  enterWell(p, layout, knock);
  drawWell(p, board.ink, board.inDanger);
  if (!board.hidden) {
    const verdict = own.hasVerdict(match, seat);
    drawGrid(p, board.ink);
    if (own.garbage) drawMeter(p, game, effects);
    // Words go in first, so that they never hide the stack.
    if (!board.quiet && !verdict) drawCallouts(p, game, effects);
    own.drawInWell?.(p, match, seat, player);
    drawContents(p, game);
    if (!board.quiet && verdict) own.drawVerdict(p, match, seat);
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
