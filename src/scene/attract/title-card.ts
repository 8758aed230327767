import { listingOf } from "../../games/index.ts";
import type { ModeId } from "../../games/kind.ts";
import { capitals } from "../../ui/format.ts";
import { arrival } from "../../ui/motion.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { glow } from "../../ui/primitives.ts";
import { heading } from "../../ui/text.ts";
import { fade, mix, Size } from "../../ui/theme.ts";
import { blockWord, drawBlockWord } from "../parts/block-letters.ts";
import { emblemOf } from "../parts/modes.ts";

const HEIGHT = 560;
const NAME_HEIGHT = 320;
const LEAVING_TICKS = 10;

const colours: [top: number, bottom: number] = [0, 0];
const lettering = { first: colours, second: colours, split: 0, lively: true };

/** A game's name as large as it will go, with `above` over it and its line below. It fades out at the tick `until`. */
export function drawTitleCard(p: Painter, box: Box, mode: ModeId, above: string, since: number, until: number): void {
  enterSpace(p, box, 880, 800);
  narrowSpace(p, 1640, HEIGHT);
  const { name, blurb } = listingOf(mode, p.phrases);
  const word = blockWord(capitals(name));
  const middle = p.width >> 1;
  const staying = p.reducedMotion ? 1 : Math.min(1, (until - p.now) / LEAVING_TICKS);
  const ink = p.palette[emblemOf(mode) + 1]!;
  colours[0] = mix(ink, p.theme.white, 0.55);
  colours[1] = ink;
  p.opacity = staying;
  if (word === null) heading(p, capitals(name), middle, HEIGHT >> 1, 2 * Size.huge, colours[0]);
  else {
    p.text[p.textCount++] = word.word;
    drawBlockWord(p, word, lettering, 40, (HEIGHT - NAME_HEIGHT) >> 1, p.width - 80, NAME_HEIGHT, since);
  }
  p.opacity = staying * arrival(p, since + 20, 16);
  glow(p, middle - 380, HEIGHT - 70, 760, 50, fade(p.theme.night, 0.7), 60);
  heading(p, above, middle, 50, Size.large, p.theme.gold);
  heading(p, blurb, middle, HEIGHT - 45, 56, p.theme.white);
  p.opacity = 1;
}
