import type { Station } from "../cabinet/party/station.ts";
import type { Cabinet } from "../cabinet/state.ts";
import { MOST_STATIONS } from "../controls/panel.ts";
import type { Box } from "../ui/painter.ts";
import { createBox, joinBoxes } from "../ui/viewports.ts";
import { isShared } from "./parts/modes.ts";

/** The neighbouring stations whose viewports one picture of a shared game covers. Each is in that game, or idle. */
export interface Span {
  first: number;
  last: number;
  readonly box: Box;
}

const spans = Array.from({ length: MOST_STATIONS }, (): Span => ({ first: 0, last: 0, box: createBox() }));
const byStation = new Array<Span | null>(MOST_STATIONS).fill(null);

function sharedGameOf({ screen }: Station): object | null {
  return screen.name === "game" && isShared(screen.session.match) ? screen.session : null;
}

/**
 * For each station, the span that covers its viewport, if any. Players who are parted by someone else's game get a
 * picture each. Good until the next call.
 */
export function findSpans(
  cabinet: Cabinet,
  area: Box,
  viewports: readonly Box[],
  canLend: (cabinet: Cabinet, index: number) => boolean,
): readonly (Span | null)[] {
  const { stations } = cabinet.party;
  byStation.fill(null);
  for (let index = 0; index < stations.length; index++) {
    const game = sharedGameOf(stations[index]!);
    if (game === null || byStation[index] !== null) continue;
    let first = index;
    let last = index;
    while (byStation[first - 1] === null && canLend(cabinet, first - 1)) first--;
    while (last + 1 < stations.length && (sharedGameOf(stations[last + 1]!) === game || canLend(cabinet, last + 1)))
      last++;
    const whole = last - first + 1 === stations.length;
    // In a grid of viewports, part of two rows is no rectangle.
    if (!whole && viewports[0]!.x !== viewports[1]!.x) {
      while (viewports[first]!.y !== viewports[index]!.y) first++;
      while (viewports[last]!.y !== viewports[index]!.y) last--;
    }
    const span = spans[index]!;
    span.first = first;
    span.last = last;
    joinBoxes(viewports[first]!, whole ? area : viewports[last]!, span.box);
    byStation.fill(span, first, last + 1);
  }
  return byStation;
}
