import { fullTicks, LOW_TICKS, type PlayClock } from "../../cabinet/session/play-clock.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { secondsLeft } from "../../ui/format.ts";
import { pulse } from "../../ui/motion.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { mix, Size } from "../../ui/theme.ts";

const HEIGHT = 66;
/** In a box one line high. */
const WIDTH = 130;
const WON_TICKS = 50;

/** The time left on a credit, at the top of a box or the left of a low one. It takes its room off the box. */
export function drawPlayClock(p: Painter, box: Box, clock: PlayClock, matchTick: number): void {
  const { x, y } = box;
  const { playClock } = p.phrases;
  const isLine = box.height < 2 * HEIGHT;
  const width = isLine ? WIDTH : box.width;
  const hasWon = matchTick - clock.wonAt < WON_TICKS;
  const low = mix(p.theme.danger, p.theme.white, pulse(p, 60) / 3);
  const ink = hasWon ? p.theme.good : clock.left <= LOW_TICKS ? low : p.theme.gold;
  const time = playClock.left(secondsLeft(clock.left));
  const won = hasWon ? playClock.won(clock.won / TICKS_PER_SECOND) : "";
  if (isLine) {
    text(p, won || time, x + WIDTH / 2, y + (box.height >> 1), 32, ink, Align.centre, WIDTH - 8, 40);
    box.x += WIDTH;
    box.width -= WIDTH;
    return;
  }
  const taken = text(p, won, x + width, y + 24, Size.small, ink, Align.right);
  text(
    p,
    time,
    x + (hasWon ? 0 : width >> 1),
    y + 24,
    46,
    ink,
    hasWon ? Align.left : Align.centre,
    width - taken - 6,
    50,
  );
  panel(p, x, y + HEIGHT - 14, width, 8, p.theme.line, 4);
  panel(p, x, y + HEIGHT - 14, Math.ceil((width * clock.left) / fullTicks(clock)), 8, ink, 4);
  box.y += HEIGHT;
  box.height -= HEIGHT;
}
