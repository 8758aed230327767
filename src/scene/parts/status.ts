import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { fading, pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { Align, centred, paragraph, paragraphHeight, text } from "../../ui/text.ts";
import { mix, Size } from "../../ui/theme.ts";
import { balanceWords } from "./money.ts";
import { briefNotice } from "./notices.ts";

export const REFUSAL_TICKS = 90;

/** Gold, or red for a moment after a station was refused for want of credits. */
export function moneyInk(p: Painter, refusedAt: number): Colour {
  return fading(p, refusedAt, REFUSAL_TICKS) > 0 ? p.theme.danger : p.theme.gold;
}

/** The call to play, which breathes and never blinks out. */
export function drawPrompt(
  p: Painter,
  words: string,
  x: number,
  y: number,
  size: number,
  ink: Colour,
  room: number,
): void {
  const breath = pulse(p, 80);
  text(p, words, x, y, size, mix(ink, p.theme.white, 0.7 * breath), Align.centre, room, 30 + Math.round(70 * breath));
}

/** Beside a board: a station's credits, under `call` or any notice. A low box shows only the first of those. */
export function drawStatus(p: Painter, box: Box, cabinet: Cabinet, station: Station, call: string): void {
  const notice = call === "" ? briefNotice(p, cabinet) : null;
  const words = notice === null ? call : notice.words;
  const colour = notice === null ? mix(p.theme.gold, p.theme.white, pulse(p, 80) / 2) : notice.colour;
  const balance = balanceWords(p, cabinet, station);
  const { x, y, width, height } = box;
  const middle = x + (width >> 1);
  if (height < Size.title) {
    const idle = words === "";
    text(
      p,
      idle ? balance : words,
      middle,
      y + (height >> 1),
      Size.small,
      idle ? p.theme.dim : colour,
      Align.centre,
      width,
    );
    return;
  }
  if (words !== "" && height < 3 * Size.large) {
    centred(p, words, x, y, width, height, Size.small, colour);
    return;
  }
  const lines = paragraphHeight(p, balance, width, 2 * Size.large, Size.small);
  paragraph(p, balance, x, y + height - lines, width, 2 * Size.large, Size.small, p.theme.dim, Align.centre);
  if (words === "") return;
  const room = height - lines - 4;
  paragraph(
    p,
    words,
    x,
    y + room - paragraphHeight(p, words, width, room, Size.small),
    width,
    room,
    Size.small,
    colour,
    Align.centre,
  );
}
