import { pulse } from "../../../ui/motion.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { card, disc, glow, outline, panel } from "../../../ui/primitives.ts";
import { Align, text, textWidth } from "../../../ui/text.ts";
import { fade, mix, Size } from "../../../ui/theme.ts";
import { createBox, isTall, setBox } from "../../../ui/viewports.ts";
import { wellBoxOf } from "../../common/view/well-boxes.ts";
import type { Player } from "../../game-view.ts";
import type { VersusMatch } from "../match.ts";
import { versusPhrases } from "../phrases/index.ts";
import { drawPortrait, nameOf } from "./rivals.ts";

// What Versus puts beside a well.

const WINS_HEIGHT = 100;
const GAP = 10;
const TARGET_HEIGHT = 100;
const FEATURE_HEIGHT = 158;

const box = createBox();

export function hasMatchPoint({ wins, winsNeeded }: VersusMatch, seat: number): boolean {
  return winsNeeded > 1 && wins[seat] === winsNeeded - 1;
}

/** A lamp for each round that the match takes. At match point the last one beckons. */
function drawWins(p: Painter, corner: Box, match: VersusMatch, seat: number): void {
  const { theme } = p;
  const middle = corner.x + (corner.width >> 1);
  const matchPoint = hasMatchPoint(match, seat) && match.result() === null;
  card(p, corner.x, corner.y, corner.width, WINS_HEIGHT, matchPoint ? theme.gold : theme.line);
  const label = versusPhrases(p.phrases).board.wins;
  text(p, label, middle, corner.y + 28, Size.small, theme.dim, Align.centre, corner.width - 6);
  const pitch = Math.min(44, Math.floor((corner.width - 12) / match.winsNeeded));
  const radius = (pitch * 3) >> 3;
  const y = corner.y + 72;
  for (let win = 0; win < match.winsNeeded; win++) {
    const x = middle + (((2 * win + 1 - match.winsNeeded) * pitch) >> 1);
    if (win < match.wins[seat]!) {
      glow(p, x - radius, y - radius, 2 * radius, 2 * radius, fade(theme.gold, 0.6), 14);
      disc(p, x, y, radius, theme.gold, mix(theme.gold, theme.danger, 0.35));
    } else {
      const rim = matchPoint ? mix(theme.dim, theme.gold, pulse(p, 50)) : theme.dim;
      outline(p, x - radius, y - radius, 2 * radius, 2 * radius, rim, radius, 3);
    }
  }
}

/** In a crowd, the target has the place of a rival's portrait, which goes here. */
export function drawCorner(p: Painter, corner: Box, match: VersusMatch, seat: number, player: Player): void {
  drawWins(p, corner, match, seat);
  if (player.strength === 0 || match.wins.length === 2) return;
  drawPortrait(p, setBox(box, corner.x, corner.y + WINS_HEIGHT + GAP, corner.width, corner.width + 20), match, seat);
}

/** Where the next attack goes and why, in the target's colour, over the count of knock-outs. */
function drawTarget(p: Painter, { x, y, width }: Box, match: VersusMatch, seat: number): void {
  const { theme, phrases } = p;
  const { board } = versusPhrases(phrases);
  const { games, fighters, winner } = match.round;
  const { target, grudge, place } = fighters[seat]!;
  const { ink } = wellBoxOf(games[target]!);
  const middle = x + (width >> 1);
  card(p, x, y, width, FEATURE_HEIGHT);
  if (winner === null && games[seat]!.over === null) {
    const why = grudge !== null ? board.payback : games[target]!.stats.attack > 0 ? board.atLeader : board.target;
    text(p, why, middle, y + 24, Size.small, theme.text, Align.centre, width - 16);
    panel(p, x + 6, y + 48, width - 12, TARGET_HEIGHT - 48, ink, 10, mix(ink, theme.night, 0.22));
    const name = nameOf(phrases, match, target);
    const { station } = wellBoxOf(games[target]!);
    const isLong = station !== null && 0.88 * textWidth(p, name, Size.small) > width - 22;
    text(
      p,
      isLong ? phrases.players.shortName(station) : name,
      middle,
      y + 74,
      Size.small,
      theme.night,
      Align.centre,
      width - 22,
    );
  } else text(p, phrases.format.rank(place!), middle, y + 54, Size.large, theme.text, Align.centre, width - 16);
  const count = match.knockOuts(seat);
  text(p, board.knockOuts, x + 16, y + 130, Size.small, theme.dim, Align.left, width - 90);
  text(
    p,
    phrases.format.number(count),
    x + width - 16,
    y + 130,
    34,
    count > 0 ? theme.gold : theme.dim,
    Align.right,
    60,
  );
}

/** A crowd's target or a lone rival's portrait, at the start of the readouts. */
export function drawFeature(p: Painter, room: Box, match: VersusMatch, seat: number, player: Player): number {
  const crowd = match.wins.length > 2;
  // A rival who is drawn in small has no room for a face, so it shows on the player's board.
  const sitter = crowd || player.strength > 0 ? seat : 1 - seat;
  if (sitter !== seat && !wellBoxOf(match.gameAt(sitter)).small) return 0;
  const tall = isTall(p);
  const width = tall ? (crowd ? (room.width >> 1) - GAP : room.height) : room.width;
  setBox(box, room.x, room.y, width, tall ? room.height : crowd ? FEATURE_HEIGHT : 210);
  if (crowd) drawTarget(p, box, match, seat);
  else drawPortrait(p, box, match, sitter, sitter !== seat);
  return (tall ? box.width : box.height) + GAP;
}
