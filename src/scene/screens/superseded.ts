import { type Box, enterStage, type Painter } from "../../ui/painter.ts";
import { Align, heading, paragraph } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";

const WANDER_TICKS = 3000;

/** All that a page shows once a newer one has taken over. It wanders by `ticks`, since it may be left on for days. */
export function drawSuperseded(p: Painter, box: Box, ticks: number): void {
  enterStage(p, box, 880, 950);
  const y = (p.height >> 1) - 80 + Math.round(250 * Math.sin((2 * Math.PI * ticks) / WANDER_TICKS));
  const middle = p.width >> 1;
  heading(p, "PLAYING ELSEWHERE", middle, y, 56, p.theme.gold);
  const words =
    "The cabinet has been opened in another window, and its credits are there. Close this one, or reload it to take over.";
  paragraph(p, words, middle - 410, y + 60, 820, 220, Size.body, p.theme.text, Align.centre);
}
