import { offeredModes } from "../../cabinet/choices.ts";
import type { Attract, Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import { listingOf } from "../../match/catalogue.ts";
import { arrival } from "../kit/motion.ts";
import { type Box, enterStage, type Painter } from "../kit/painter.ts";
import { Align, heading, paragraph } from "../kit/text.ts";
import { Ink, Size } from "../kit/theme.ts";
import { drawLogo } from "../parts/logo.ts";
import { drawRain } from "../parts/rain.ts";

const NO_BREAK_SPACE = "\u00a0";
const modeLists = new WeakMap<Config, string>();

function modeList(config: Config): string {
  if (!modeLists.has(config)) {
    const names = offeredModes(config).map((mode) => listingOf(mode).name.replaceAll(" ", NO_BREAK_SPACE));
    modeLists.set(config, names.join(`${NO_BREAK_SPACE.repeat(2)} ${NO_BREAK_SPACE.repeat(2)}`).toUpperCase());
  }
  return modeLists.get(config)!;
}

export function drawTitle(p: Painter, box: Box, cabinet: Cabinet, { since }: Attract): void {
  enterStage(p, box, 880, 700);
  drawRain(p, 55);
  const width = Math.min(1400, p.width - 60);
  const left = (p.width - width) >> 1;
  const middle = (p.height >> 1) - 70;
  drawLogo(p, cabinet, left, middle - 170, width, 300, since);
  p.opacity = arrival(p, since + 30, 30);
  heading(p, "STACK IT. SPIN IT. CLEAR IT.", p.width >> 1, middle + 180, 42, Ink.white, width);
  paragraph(p, modeList(cabinet.config), left, middle + 240, width, 140, Size.small, Ink.dim, Align.centre);
}
