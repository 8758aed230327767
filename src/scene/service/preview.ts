import { pricesUnder } from "../../cabinet/money/prices.ts";
import type { Preview, PricePreview } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { Align, heading, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { drawMessageSlide } from "../attract/slide.ts";
import { priceLines } from "../parts/money.ts";

const GAP = 28;
const TALLEST = 420;
/** A preview stands beside the page if that leaves it this much width, and else below it. */
const LEAST_WIDTH = 260;
/** The part of the screen's height that the price bar leaves to a slide. */
const SLIDE_SHARE = 0.88;
const WIDEST_SLIDE = 2;
const NARROWEST_SLIDE = 1.2;
const HEADING = 64;
const LINE_PITCH = 56;

const frame = createBox();
const pixels = createBox();

function drawSlidePreview(p: Painter, message: string): void {
  const { left, top, scale, width, height } = p;
  // As near the shape of the screen as the room allows, so that its lines break where the slide's will.
  const aspect = Math.min(WIDEST_SLIDE, Math.max(NARROWEST_SLIDE, p.list.width / p.list.height / SLIDE_SHARE));
  const across = Math.min(frame.width, frame.height * aspect);
  const [x, y] = [left + (frame.x + (frame.width - across) / 2) * scale, top + frame.y * scale];
  drawMessageSlide(
    p,
    setBox(pixels, Math.round(x), Math.round(y), across * scale, (across / aspect) * scale),
    message,
    0,
    1,
  );
  Object.assign(p, { left, top, scale, width, height });
}

function drawPricePreview(p: Painter, cabinet: Cabinet, { coins, special }: PricePreview): void {
  const { x, y, width } = frame;
  const prices = pricesUnder({ coins }, special ? [special] : []);
  const all = special?.freePlay ? [p.phrases.money.freePlay] : priceLines(p, { ...cabinet.config, coins }, prices);
  const lines = all.slice(0, Math.max(1, Math.floor((frame.height - HEADING - 24) / LINE_PITCH)));
  const middle = x + (width >> 1);
  card(p, x, y, width, HEADING + lines.length * LINE_PITCH + 24, p.theme.accent);
  text(
    p,
    cabinet.phrases.service.playersWillRead,
    middle,
    y + 40,
    Size.small,
    p.theme.accent,
    Align.centre,
    width - 30,
  );
  lines.forEach((line, index) => {
    heading(p, line, middle, y + HEADING + index * LINE_PITCH + 38, Size.body, p.theme.gold, width - 30);
  });
}

/** Draws what players will see, and takes its room off `body`, which keeps the width given, or up to the height given. */
export function drawPreview(
  p: Painter,
  body: Box,
  cabinet: Cabinet,
  preview: Preview,
  keepWidth: number,
  keepHeight: number,
): void {
  const spare = body.width - keepWidth - GAP;
  if (spare >= LEAST_WIDTH) {
    setBox(frame, body.x + keepWidth + GAP, body.y, spare, Math.min(body.height, TALLEST));
    body.width = keepWidth;
  } else {
    const kept = Math.min(keepHeight, Math.max(body.height >> 1, body.height - TALLEST - GAP));
    setBox(frame, body.x, body.y + kept + GAP, body.width, Math.min(TALLEST, body.height - kept - GAP));
    body.height = kept;
  }
  if ("slide" in preview) drawSlidePreview(p, preview.slide);
  else drawPricePreview(p, cabinet, preview);
}
