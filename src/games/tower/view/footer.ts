import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { byObject } from "../../../ui/format.ts";
import { drawHints, HINT_PITCH, type Hint, hint, hintRows } from "../../../ui/hints.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { centred } from "../../../ui/text.ts";
import { Size } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import { isCounting } from "./moments.ts";
import { personInTurn, type SeatedPlayer } from "./players.ts";

const CAPTION_TICKS = 6 * TICKS_PER_SECOND;
const CAPTION_HEIGHT = 96;

/** The lists of hints that Tower shows. The guide's never have the drop, which there skips the guide. */
export const hintLists = byObject((phrases: Phrases) => {
  const words = towerPhrases(phrases).hints;
  const aim = hint(words.aim, "left", "right");
  const rotate = hint(phrases.hints.rotate, "ccw", "cw");
  const drop = hint(words.drop, "hard");
  const mino = hint(words.mino, "soft");
  const hold = hint(words.hold, "hold");
  return {
    turn: [aim, rotate, drop, mino, hold],
    afterMino: [aim, rotate, drop, mino, hint(words.undo, "hold")],
    withMino: [aim, hint(words.dropMino, "hard"), hint(phrases.hints.back, "soft")],
    ends: [hint(words.turnOver, "left", "right"), hint(phrases.players.ready, "hard")],
    guideAiming: [aim, rotate],
    guideMinos: [mino, hold],
  };
});

const labelled = new WeakMap<readonly Hint[], Record<string, readonly Hint[]>>();

/** Where players have different controls, hints begin by saying whose they are. */
export function hintsOf(p: Painter, { ownControls, shortName }: SeatedPlayer, hints: readonly Hint[]): readonly Hint[] {
  if (!ownControls || hints.length === 0) return hints;
  if (!labelled.has(hints)) labelled.set(hints, {});
  const known = labelled.get(hints)!;
  known[shortName] ??= [hint(towerPhrases(p.phrases).hints.whose(shortName)), ...hints];
  return known[shortName];
}

/** The same in every phase, so that the towers never move. */
export function footerHeight(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[], width: number): number {
  let rows = 0;
  for (let seat = 0; seat < match.chairs.length; seat++) {
    const player = players[seat]!;
    if (player.legend === null) continue;
    const usual = hintRows(p, player.legend, hintsOf(p, player, hintLists(p.phrases).turn), width);
    rows = Math.max(rows, usual, hintRows(p, player.legend, hintLists(p.phrases).afterMino, width));
  }
  return rows === 0 ? CAPTION_HEIGHT * (width < p.width ? 2 : 1) : rows * HINT_PITCH;
}

/** What the controls do now; in a game of CPUs, the rules a line at a time. */
export function drawFooter(
  p: Painter,
  { x, y, width, height }: Box,
  match: TowerMatch,
  players: readonly SeatedPlayer[],
): void {
  const seat = personInTurn(match, players);
  if (seat < 0) {
    const { help } = towerPhrases(p.phrases).listing;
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
      players[seat]!.legend!,
      hintsOf(p, players[seat]!, hintsFor(p, match, players, seat)),
      x + (width >> 1),
      y,
      width,
    );
  }
}

/** Only someone who plays alone is told what their own hand can do next. */
function hintsFor(p: Painter, match: TowerMatch, players: readonly SeatedPlayer[], seat: number): readonly Hint[] {
  if (match.phase === "ends") return hintLists(p.phrases).ends;
  const { hand } = match.chairs[seat]!;
  for (let other = 0; other < match.chairs.length; other++) {
    if (other !== seat && players[other]!.legend !== null) return hintLists(p.phrases).turn;
  }
  if (hand === null) return hintLists(p.phrases).turn;
  if (hand.minoColumn !== null) return hintLists(p.phrases).withMino;
  return hand.minos.length > 0 ? hintLists(p.phrases).afterMino : hintLists(p.phrases).turn;
}
