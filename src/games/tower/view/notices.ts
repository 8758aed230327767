import type { Colour } from "../../../ui/draw-list.ts";
import { byObject, capitals } from "../../../ui/format.ts";
import { drawHints, hint } from "../../../ui/hints.ts";
import type { Box, Painter } from "../../../ui/painter.ts";
import type { Phrases } from "../../../ui/phrases/index.ts";
import { glow, outline, panel } from "../../../ui/primitives.ts";
import { Align, heading, paragraph, paragraphHeight, text, textWidth } from "../../../ui/text.ts";
import { fade, Size } from "../../../ui/theme.ts";
import type { TowerMatch } from "../match.ts";
import { towerPhrases } from "../phrases/index.ts";
import type { Report } from "../rules/report.ts";
import { drawMino } from "./icons.ts";
import type { SeatedPlayer } from "./players.ts";

// What is written over a seat's tower.

const TAG_HEIGHT = 42;
const TAG_MINO = 22;
const NOTE_ROOM = 200;
const confirmHints = byObject((phrases: Phrases) => [hint(towerPhrases(phrases).hints.yes, "hold")]);

/** Points and Minos gained, in a tag about x and y that is kept within the seat. */
export function drawGain(p: Painter, box: Box, points: number, minos: number, x: number, y: number): void {
  if (points === 0 && minos === 0) return;
  const label = points > 0 ? towerPhrases(p.phrases).format.plus(points) : "+";
  const labelWidth = textWidth(p, label, Size.small);
  const shown = Math.min(minos, 3);
  const width = labelWidth + shown * (TAG_MINO + 5) + 20;
  const left = Math.max(box.x, Math.min(x - (width >> 1), box.x + box.width - width));
  panel(p, left, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, p.theme.night, 12);
  outline(p, left, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, p.theme.gold, 12, 2);
  text(p, label, left + 10, y, Size.small, p.theme.gold);
  for (let mino = 0; mino < shown; mino++) {
    drawMino(p, left + labelWidth + 15 + mino * (TAG_MINO + 5), y - TAG_MINO / 2, TAG_MINO);
  }
}

/** A word on a bright pill, across the seat. */
export function drawPill(p: Painter, box: Box, y: number, word: string, colour: Colour): void {
  const width = Math.min(box.width, textWidth(p, word, Size.small) + 32);
  const left = box.x + ((box.width - width) >> 1);
  glow(p, left, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, fade(colour, 0.3), 10);
  panel(p, left, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, colour, 12);
  text(p, word, box.x + (box.width >> 1), y, Size.small, p.theme.night, Align.centre, width - 8);
}

/** A title and a note on dark glass in the middle of the seat, with `spare` units under them. Gives where those start. */
export function drawNotice(p: Painter, box: Box, title: string, note: string, colour: Colour, spare = 0): number {
  const room = box.width - 12;
  const noteHeight = note === "" ? 0 : paragraphHeight(p, note, room, NOTE_ROOM, Size.small);
  const height = 76 + noteHeight + spare;
  const top = box.y + ((box.height - height + 40) >> 1);
  glow(p, box.x, top, box.width, height, fade(colour, 0.3), 14);
  panel(p, box.x, top, box.width, height, p.theme.night, 12);
  outline(p, box.x, top, box.width, height, colour, 12, 3);
  heading(p, title, box.x + (box.width >> 1), top + 38, 42, colour, room - 8);
  paragraph(p, note, box.x + 6, top + 66, room, NOTE_ROOM, Size.small, p.theme.text, Align.centre);
  return top + 66 + noteHeight;
}

export function drawHoldQuestion(p: Painter, box: Box, { legend, ink }: SeatedPlayer): void {
  const top = drawNotice(
    p,
    box,
    towerPhrases(p.phrases).seat.holdQuestion,
    towerPhrases(p.phrases).seat.holdNote,
    ink,
    legend === null ? 0 : 58,
  );
  if (legend !== null) drawHints(p, legend, confirmHints(p.phrases), box.x + (box.width >> 1), top + 2, box.width - 16);
}

/** What the round did to a seat, where that takes words. */
export function drawReport(p: Painter, box: Box, match: TowerMatch, seat: number, { move, claims }: Report): void {
  if (move === "forced-hold")
    drawNotice(p, box, towerPhrases(p.phrases).seat.held, towerPhrases(p.phrases).seat.heldNote, p.theme.danger);
  else if (move === "out")
    drawNotice(p, box, towerPhrases(p.phrases).seat.out, towerPhrases(p.phrases).seat.outNote, p.theme.danger);
  else if (claims.length > 0) {
    const note =
      claims.length > 1
        ? towerPhrases(p.phrases).seat.bothCards
        : capitals(towerPhrases(p.phrases).cards[claims[0]!].name);
    let points = 0;
    for (let index = 0; index < claims.length; index++) points += match.game.seats[seat]!.claims[claims[index]!]!;
    drawNotice(
      p,
      box,
      points > 0 ? towerPhrases(p.phrases).format.plus(points) : towerPhrases(p.phrases).seat.late,
      note,
      points > 0 ? p.theme.gold : p.theme.dim,
    );
  }
}
