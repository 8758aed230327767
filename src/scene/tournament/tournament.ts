import type { Cabinet } from "../../cabinet/state.ts";
import type { Tournaments } from "../../cabinet/tournament/state.ts";
import { SIDES, sideOf } from "../../config/sections/cabinet.ts";
import { type Box, enterSpace, type Painter } from "../../ui/painter.ts";
import { panel } from "../../ui/primitives.ts";
import { Align, text, textWidth } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox } from "../../ui/viewports.ts";
import { type Faults, guarded } from "../faults.ts";
import { STRIP_DEPTH } from "../screens/invitation.ts";
import { regionOf, turnToSide, uprightBox } from "../sides.ts";
import { drawCall, drawLastResult } from "./call.ts";
import { drawChampion } from "./champion.ts";
import { drawEntries } from "./entry.ts";
import { nextWords } from "./frame.ts";

const region = createBox();

/** Everybody while people enter, then the two who play, and at last the champion alone. */
function isAudience({ screen, sticks, bracket, party }: Tournaments, station: number): boolean {
  if (screen === "entry" || sticks[1] >= party.stations.length) return true;
  if (screen !== "champion") return sticks.includes(station);
  return station === sticks[bracket!.matches.at(-1)!.slots[0].player === bracket!.champion ? 0 : 1];
}

/** A mask of the stations at one side that the screen is for. */
function audienceAt({ config, party, tournaments }: Cabinet, side: number): number {
  let mask = 0;
  for (let index = 0; index < party.stations.length; index++)
    if (isAudience(tournaments, index) && sideOf(config, index) === side) mask |= 1 << index;
  return mask;
}

/** The whole picture, outside a match. On a cocktail table each side has its own, which faces it. */
export function drawTournament(faults: Faults, p: Painter, area: Box, cabinet: Cabinet): void {
  const { screen } = cabinet.tournaments;
  const draw =
    screen === "entry"
      ? drawEntries
      : screen === "call"
        ? drawCall
        : screen === "result"
          ? drawLastResult
          : drawChampion;
  let sides = 0;
  for (let side = 0; side < SIDES.length; side++) if (audienceAt(cabinet, side) !== 0) sides |= 1 << side;
  for (let side = 0; side < SIDES.length; side++) {
    if ((sides & (1 << side)) === 0) continue;
    const { count } = p.list;
    const box = uprightBox(regionOf(area, sides, side, region), side);
    guarded(faults, "tournament", draw, p, box, cabinet, audienceAt(cabinet, side));
    turnToSide(p, count, region, side);
  }
}

/** For idle stations, in place of their invitation: who is next, or that a tournament is about to take the cabinet. */
export function drawTournamentStrip(p: Painter, box: Box, { tournaments }: Cabinet): void {
  const { tournament } = p.phrases;
  const { bracket, session } = tournaments;
  const following = session?.phase === "ending" ? bracket!.up : bracket!.next;
  const words = session === null ? tournament.comingUp : nextWords(p, following) || tournament.title;
  enterSpace(p, box, 0, STRIP_DEPTH);
  const width = Math.min(p.width, textWidth(p, words, Size.small) + 48);
  panel(p, (p.width - width) >> 1, 0, width, STRIP_DEPTH, fade(p.theme.night, 0.7), STRIP_DEPTH / 2);
  text(p, words, p.width >> 1, STRIP_DEPTH / 2, Size.small, p.theme.accent, Align.centre, width - 24);
}
