import type { Attract, Cabinet } from "../../cabinet/state.ts";
import { arrival } from "../kit/motion.ts";
import { type Box, enterStage, narrowStage, type Painter } from "../kit/painter.ts";
import { glow, image, outline, panel } from "../kit/shapes.ts";
import { fade, Ink, STATION_INKS } from "../kit/theme.ts";
import { drawRain } from "../parts/rain.ts";
import { centred } from "../parts/status.ts";
import { drawTitle } from "./title.ts";

/** One of the venue's own messages or images. An image that is not there yet gives way to the title. */
export function drawSlide(p: Painter, box: Box, cabinet: Cabinet, attract: Attract): void {
  const { slide, since, item } = attract;
  enterStage(p, box, 880, 700);
  if (slide === null || "image" in slide) {
    p.opacity = arrival(p, since, 20);
    if (slide === null || !image(p, slide.image, 10, 10, p.width - 20, p.height - 20))
      drawTitle(p, box, cabinet, attract);
    return;
  }
  drawRain(p, 60);
  narrowStage(p, 1400, 1000);
  const ink = STATION_INKS[item % STATION_INKS.length]!;
  const width = p.width - 60;
  const height = p.height - 80;
  glow(p, 30, 40, width, height, fade(ink, 0.3), 30);
  panel(p, 30, 40, width, height, fade(Ink.cardTop, 0.97), 28, fade(Ink.cardBottom, 0.97));
  outline(p, 30, 40, width, height, ink, 28, 4);
  p.opacity = arrival(p, since, 20);
  centred(p, slide.message, 70, 64, width - 80, height - 48, 104, Ink.white);
}
