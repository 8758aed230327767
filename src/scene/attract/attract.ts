import type { Attract, Cabinet } from "../../cabinet/state.ts";
import type { AttractPage } from "../../config/sections/attract.ts";
import type { Box, Painter } from "../../ui/painter.ts";
import { createBox } from "../../ui/viewports.ts";
import { type Faults, guarded } from "../faults.ts";
import { drawStartUpNotice } from "../screens/notice.ts";
import { drawTowerDemo } from "../screens/shared-game.ts";
import { drawDemo } from "./demo.ts";
import { drawHowTo } from "./howto.ts";
import { drawBand } from "./price-bar.ts";
import { drawScores } from "./scores.ts";
import { drawSlide } from "./slide.ts";
import { drawTitle } from "./title.ts";

const PAGES: Record<AttractPage, (p: Painter, box: Box, cabinet: Cabinet, attract: Attract) => void> = {
  title: drawTitle,
  demo: drawDemo,
  versus: drawDemo,
  champion: drawDemo,
  howto: drawHowTo,
  scores: drawScores,
  slides: drawSlide,
  tower: drawTowerDemo,
};

const page = createBox();

/** The whole screen while nobody plays: the start-up notice or a page of the loop, and the band with the price. */
export function drawAttract(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { attract } = cabinet;
  guarded(faults, "price and credits", drawBand, p, area, cabinet, page);
  if (attract === null) guarded(faults, "notice", drawStartUpNotice, p, page, cabinet, null);
  else guarded(faults, attract.page, PAGES[attract.page], p, page, cabinet, attract);
}
