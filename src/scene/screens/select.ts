import { sharesOf } from "../../cabinet/party/prices.ts";
import { isWaiting } from "../../cabinet/party/select.ts";
import type { Menu, Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Hint } from "../../ui/hints.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { card } from "../../ui/primitives.ts";
import { Align, text } from "../../ui/text.ts";
import { Size } from "../../ui/theme.ts";
import { enterViewport } from "../../ui/viewports.ts";
import { drawFrame, layGlass } from "../parts/menu.ts";
import { moneyInk } from "../parts/status.ts";

// What every page of a party's menu has.

/** A space this wide has two columns, and no glass behind them. */
const LEAST_WIDE = 1240;
const MOST_WIDE = 1760;
const MOST_TALL = 1560;
const SEAT_HEIGHT = 58;
const LEAST_SEAT_WIDTH = 390;
export const GAP = 12;

export function isWide(p: Painter): boolean {
  return p.width >= LEAST_WIDE;
}

/** Makes the whole box the space, draws the frame, and gives the box left for the page, valid until the next call. */
export function drawPartyMenu(
  p: Painter,
  box: Box,
  cabinet: Cabinet,
  station: Station,
  menu: Menu,
  title: string,
  hints: readonly Hint[],
): Box {
  enterViewport(p, box);
  enterSpace(p, box, p.width, p.height);
  narrowSpace(p, MOST_WIDE, MOST_TALL);
  const isAlone = menu.members.length === 1;
  const ink = isAlone ? p.theme.stations[station.index]! : p.theme.gold;
  const who = isAlone ? p.phrases.players.name(station.index) : p.phrases.select.party(menu.members.length);
  if (!isWide(p)) layGlass(p, ink);
  return drawFrame(p, cabinet, station, {
    who,
    ink,
    title,
    since: menu.since,
    ticksLeft: isWaiting(menu) ? null : menu.ticksLeft,
    hints,
  });
}

/** How many members' cards stand side by side in a width. */
export function columnsFor(count: number, width: number): number {
  const fit = Math.max(1, Math.floor((width + GAP) / (LEAST_SEAT_WIDTH + GAP)));
  return count <= fit ? count : Math.ceil(count / Math.ceil(count / fit));
}

export function byStation(stations: readonly Station[]): Station[] {
  return stations.toSorted((one, other) => one.index - other.index);
}

/** A lone player can come this far without seeing the list, which matters once the prices go by the hour. */
export function showsShares({ config }: Cabinet, { members, page }: Menu): boolean {
  if (members.length > 1) return true;
  return config.hours.specials.length > 0 && (page === "options" || page === "challenge") && !members[0]!.hasFreeDuel;
}

/** At the right of a line: what a member pays for the mode under the cursor. */
export function drawPrice(
  p: Painter,
  cabinet: Cabinet,
  menu: Menu,
  member: Station,
  right: number,
  y: number,
  room: number,
): void {
  const { owed, short } = sharesOf(cabinet.party, menu.members, menu.mode);
  const { select, money } = p.phrases;
  const credits = owed[menu.members.indexOf(member)]!;
  if (cabinet.till.isFreePlay || menu.isOnApart) return;
  if (short.includes(member)) {
    text(p, select.needsCoin, right, y, Size.small, p.theme.danger, Align.right, room, 40);
    return;
  }
  const words = credits === 0 ? select.free : money.credits(credits);
  text(p, words, right, y, Size.small, moneyInk(p, member.refusedAt), Align.right, room);
}

/** Along the bottom of a page, who is in the party and what each pays. It takes its height off the box. */
export function drawMembers(p: Painter, body: Box, cabinet: Cabinet, menu: Menu): void {
  const { members } = menu;
  if (!showsShares(cabinet, menu)) return;
  const columns = columnsFor(members.length, body.width);
  const pitch = Math.floor((body.width + GAP) / columns);
  body.height -= Math.ceil(members.length / columns) * (SEAT_HEIGHT + GAP);
  for (const [place, member] of byStation(members).entries()) {
    const x = body.x + (place % columns) * pitch;
    const y = body.y + body.height + GAP + Math.floor(place / columns) * (SEAT_HEIGHT + GAP);
    const ink = p.theme.stations[member.index]!;
    card(p, x, y, pitch - GAP, SEAT_HEIGHT, ink);
    const taken = text(p, p.phrases.players.shortName(member.index), x + 18, y + SEAT_HEIGHT / 2, Size.body, ink);
    drawPrice(p, cabinet, menu, member, x + pitch - GAP - 18, y + SEAT_HEIGHT / 2, pitch - GAP - taken - 50);
  }
}
