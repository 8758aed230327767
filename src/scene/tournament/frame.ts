import type { Cabinet } from "../../cabinet/state.ts";
import type { BracketMatch } from "../../protocol/bracket.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { panel } from "../../ui/primitives.ts";
import { centred } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { briefNotice } from "../parts/notices.ts";
import { trimmed } from "../parts/players.ts";

// What a tournament's screens share.

export const MARGIN = 12;
export const FOOTER = 84;
const SHORT_SIDE = 950;
const LONG_SIDE = 1800;

/** Makes the box a space of 950 units on its shorter side. */
export function enterScreen(p: Painter, box: Box): void {
  enterSpace(p, box, SHORT_SIDE, SHORT_SIDE);
  narrowSpace(p, LONG_SIDE, LONG_SIDE);
}

/** A line along the foot of the screen, which gives way to any notice. */
export function drawFooter(p: Painter, cabinet: Cabinet, line: string, size: number, ink: Colour): void {
  const notice = briefNotice(p, cabinet);
  const words = notice?.words ?? line;
  if (words === "") return;
  const top = p.height - FOOTER + 8;
  const width = p.width - 2 * MARGIN;
  panel(p, MARGIN, top, width, FOOTER - 12, fade(p.theme.night, 0.8), 14);
  centred(p, words, MARGIN + 12, top, width - 24, FOOTER - 12, notice ? Size.small : size, notice?.colour ?? ink);
}

function nameIn({ phrases }: Painter, { slots }: BracketMatch, slot: number): string {
  const { player, from } = slots[slot]!;
  return player === null ? phrases.tournament.unknown[from!.takes] : trimmed(player);
}

/** NEXT: ANN VS BOB, or "" if there is no such match. */
export function nextWords(p: Painter, match: BracketMatch | null): string {
  return match === null ? "" : p.phrases.tournament.next(nameIn(p, match, 0), nameIn(p, match, 1));
}
