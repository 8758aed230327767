import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { type Box, enterStage, narrowStage, type Painter } from "../../ui/painter.ts";
import { Align, paragraph } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { drawLogo } from "../parts/logo.ts";

const OUR_NOTICE = [
  "Tetris was designed by Alexey Pajitnov.",
  "The name Tetris is a trademark of Tetris Holding.",
  "Stackade is not a licensed Tetris product.",
];

const notices = new WeakMap<Config, string>();

function noticeOf(config: Config): string {
  if (!notices.has(config)) {
    const { notice, year } = config.branding;
    notices.set(config, (notice.length > 0 ? notice : OUR_NOTICE).join("\n").replaceAll("{year}", String(year)));
  }
  return notices.get(config)!;
}

/** The logo and legal notice at start-up. */
export function drawStartUpNotice(p: Painter, box: Box, cabinet: Cabinet): void {
  enterStage(p, box, 880, 760);
  narrowStage(p, 1600, 900);
  const notice = noticeOf(cabinet.config);
  // A long notice takes room from the logo.
  const logoHeight = notice.length > 400 ? 180 : 340;
  const logoTop = notice.length > 400 ? 10 : 90;
  const logoWidth = Math.min(1100, p.width - 60);
  drawLogo(p, cabinet, (p.width - logoWidth) >> 1, logoTop, logoWidth, logoHeight, 0);
  const top = logoTop + logoHeight + 20;
  paragraph(p, notice, 20, top, p.width - 40, p.height - top - 6, Size.small + 1, p.theme.text, Align.centre);
}
