import type { Showing } from "../../cabinet/attract/attract.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Config } from "../../config/schema.ts";
import type { AttractPage } from "../../config/sections/attract.ts";
import { byObject } from "../../ui/format.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { enterSpace, narrowSpace } from "../../ui/painter.ts";
import type { Phrases } from "../../ui/phrases/index.ts";
import { Align, paragraph } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { pictureOf } from "../../ui/typeface.ts";
import { createBox } from "../../ui/viewports.ts";
import { type Faults, guarded } from "../faults.ts";
import { happyWords } from "../parts/hours.ts";
import { drawLogo } from "../parts/logo.ts";
import { drawDemo } from "./demo.ts";
import { drawHappyHour } from "./happy-hour.ts";
import { drawHowTo } from "./howto.ts";
import { drawPriceBar } from "./price-bar.ts";
import { drawScores } from "./scores.ts";
import { drawSlide } from "./slide.ts";
import { drawTitle } from "./title.ts";

/** Every other page is a demo. */
const PAGES: Partial<Record<AttractPage, (p: Painter, box: Box, cabinet: Cabinet, attract: Showing) => void>> = {
  title: drawTitle,
  howto: drawHowTo,
  scores: drawScores,
  slides: drawSlide,
};

const LOADING_TICKS = 120;

const page = createBox();

/** The whole screen while nobody plays: the start-up notice or a page of the loop, and the price bar. */
export function drawAttract(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { showing } = cabinet.attract;
  guarded(faults, "price and credits", drawPriceBar, p, area, cabinet, page);
  const isHappy = showing?.page === "title" && happyWords(p, cabinet) !== null;
  if (isHappy) guarded(faults, "happy hour", drawHappyHour, p, page, cabinet, showing);
  else if (showing === null) guarded(faults, "notice", drawStartUpNotice, p, page, cabinet, null);
  else guarded(faults, showing.page, PAGES[showing.page] ?? drawDemo, p, page, cabinet, showing);
  // Asking for a file's shape starts to load it.
  if (showing?.nextImage && showing.ticksLeft < LOADING_TICKS)
    p.metrics.aspect(pictureOf(p.font, "file", showing.nextImage));
}

const legalNotices = byObject((phrases: Phrases) =>
  byObject(({ branding: { notice, year } }: Config) =>
    (notice.length > 0 ? notice : phrases.notices.legal).join("\n").replaceAll("{year}", String(year)),
  ),
);

/** The logo and legal notice at start-up. */
function drawStartUpNotice(p: Painter, box: Box, cabinet: Cabinet): void {
  enterSpace(p, box, 880, 760);
  narrowSpace(p, 1600, 900);
  const notice = legalNotices(p.phrases)(cabinet.config);
  // A long notice takes room from the logo.
  const logoHeight = notice.length > 400 ? 180 : 340;
  const logoTop = notice.length > 400 ? 10 : 90;
  const logoWidth = Math.min(1100, p.width - 60);
  drawLogo(p, cabinet, (p.width - logoWidth) >> 1, logoTop, logoWidth, logoHeight, 0);
  const top = logoTop + logoHeight + 20;
  paragraph(p, notice, 20, top, p.width - 40, p.height - top - 6, Size.small + 1, p.theme.text, Align.centre);
}
