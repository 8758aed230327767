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
import { noteWell } from "./well-boxes.ts";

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
  board.name = own.nameAt?.(p.phrases, match, seat, player) ?? board.name;
  const well = noteWell(p, game, layout.well.x, layout.well.y, 100, board.ink);
  well.station = player.station;
  well.stopped = board.hidden || board.quiet;
  drawTag(p, layout, board, player.strength > 0);
  drawHold(p, layout, game, effects, board.hidden);
  gatherReadouts(p, game, own.labels(p.phrases));
  own.addReadouts?.(p, match, seat, player, addReadout);
  drawReadouts(p, layout, game, board, own.drawFeature?.(p, layout.readoutBox, match, seat, player));
  own.drawCorner?.(p, layout.corner, match, seat, player);

  const knock = board.hidden ? 0 : thud(p, game, effects);
  enterWell(p, layout, knock);
  drawWell(p, board.ink, board.inDanger);
  if (!board.hidden) {
    const verdict = own.hasVerdict(match, seat);
    drawGrid(p, board.ink);
    if (own.garbage) drawMeter(p, game, effects);
    // Words go in first, so that they never hide the stack.
    own.drawInWell?.(p, match, seat, player);
    const worth =
      effects.calloutLock === null ? undefined : own.lockWorth?.(p.phrases, match, seat, effects.calloutLock);
    if (!board.quiet && !verdict) drawCallouts(p, game, effects, worth);
    drawContents(p, game);
    if (!board.quiet && verdict) own.drawVerdict(p, match, seat, player);
  }
  leaveWell(p, layout, knock);
  // Last, so that nothing which spills from the well covers the queue.
  drawNext(p, layout, game, board.hidden);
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
