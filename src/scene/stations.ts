import type { Cabinet, Station } from "../cabinet/state.ts";
import { type Faults, guarded } from "./faults.ts";
import type { Box, Painter } from "./kit/painter.ts";
import { createBox, viewport } from "./kit/viewports.ts";
import { drawSeat } from "./screens/game.ts";

const box = createBox();

/** Every station's screen, each in its viewport of the area. */
export function drawStations(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { stations } = cabinet;
  for (let index = 0; index < stations.length; index++) {
    const station = stations[index]!;
    guarded(faults, station.screen.name, drawStation, p, viewport(area, index, stations.length, box), cabinet, station);
  }
}

function drawStation(p: Painter, box: Box, cabinet: Cabinet, { screen }: Station): void {
  if (screen.name === "game") drawSeat(p, box, cabinet, screen.play, screen.seat);
}
