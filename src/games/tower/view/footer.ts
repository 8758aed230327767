import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { drawHints, HINT_PITCH, type Hint, hint, hintRows } from "../../../ui/hints.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import { centred } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import { listingOf } from "../../catalogue.ts";
import type { TowerMatch } from "../match.ts";
import { isCounting } from "./moments.ts";
import { personInTurn, type Sitter } from "./players.ts";

const CAPTION_TICKS = 6 * TICKS_PER_SECOND;
const CAPTION_HEIGHT = 96;

export const AIM = hint("AIM", "left", "right");
export const ROTATE = hint("ROTATE", "ccw", "cw");
export const DROP = hint("DROP", "hard");
export const MINO = hint("MINO", "soft");
export const HOLD = hint("HOLD", "hold");
const UNDO = hint("UNDO", "hold");

const TURN_HINTS = [AIM, ROTATE, DROP, MINO, HOLD];
const AFTER_A_MINO = [AIM, ROTATE, DROP, MINO, UNDO];
const WITH_A_MINO = [AIM, hint("DROP MINO", "hard"), hint("BACK", "soft")];
const ENDS = [hint("TURN OVER", "left", "right"), hint("READY", "hard")];

const labelled = new WeakMap<readonly Hint[], Record<string, readonly Hint[]>>();

/** Where players have different controls, hints begin by saying whose they are. */
export function hintsOf({ ownControls, shortName }: Sitter, hints: readonly Hint[]): readonly Hint[] {
  if (!ownControls || hints.length === 0) return hints;
  if (!labelled.has(hints)) labelled.set(hints, {});
  const known = labelled.get(hints)!;
  known[shortName] ??= [hint(`${shortName}:`), ...hints];
  return known[shortName];
}

/** The same in every phase, so that the towers never move. */
export function footerHeight(p: Painter, match: TowerMatch, sitters: readonly Sitter[]): number {
  let rows = 0;
  for (let seat = 0; seat < match.chairs.length; seat++) {
    const sitter = sitters[seat]!;
    if (sitter.legend === null) continue;
    const usual = hintRows(p, sitter.legend, hintsOf(sitter, TURN_HINTS), p.width);
    rows = Math.max(rows, usual, hintRows(p, sitter.legend, AFTER_A_MINO, p.width));
  }
  return rows === 0 ? CAPTION_HEIGHT : rows * HINT_PITCH;
}

/** What the controls do now; at a table of CPUs, the rules a line at a time. */
export function drawFooter(
  p: Painter,
  { x, y, width, height }: Box,
  match: TowerMatch,
  sitters: readonly Sitter[],
): void {
  const seat = personInTurn(match, sitters);
  if (seat < 0) {
    const { help } = listingOf("tower");
    centred(
      p,
      help[Math.floor(match.tick / CAPTION_TICKS) % help.length]!,
      x,
      y,
      width,
      height,
      Size.small,
      p.theme.text,
    );
  } else if (!isCounting(match)) {
    drawHints(
      p,
      sitters[seat]!.legend!,
      hintsOf(sitters[seat]!, hintsFor(match, sitters, seat)),
      x + (width >> 1),
      y,
      width,
    );
  }
}

/** Only someone alone at the table is told what their own hand can do next. */
function hintsFor(match: TowerMatch, sitters: readonly Sitter[], seat: number): readonly Hint[] {
  if (match.phase === "ends") return ENDS;
  const { hand } = match.chairs[seat]!;
  for (let other = 0; other < match.chairs.length; other++) {
    if (other !== seat && sitters[other]!.legend !== null) return TURN_HINTS;
  }
  if (hand === null) return TURN_HINTS;
  if (hand.minoColumn !== null) return WITH_A_MINO;
  return hand.minos.length > 0 ? AFTER_A_MINO : TURN_HINTS;
}
