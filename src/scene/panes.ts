import type { GameScreen, Station } from "../cabinet/party/station.ts";
import type { Session } from "../cabinet/session/session.ts";
import { MOST_STATIONS } from "../controls/panel.ts";
import type { Box } from "../ui/painter.ts";
import { createBox, joinBoxes, scaleIn, viewport } from "../ui/viewports.ts";
import { isShared } from "./parts/modes.ts";

// The screen belongs to those who are playing. It is shared out in panes, in the order of the stations.

/** A station's screen; or a menu or a shared game, which is one pane for all its people; or CPUs' boards. */
export interface Pane {
  station: Station;
  /** A mask of the stations that it is for. It is 0 for CPUs' boards, which are in `station`'s game. */
  people: number;
  /** A mask of the CPUs' seats that it shows. In a person's pane they are in small. */
  cpus: number;
  readonly box: Box;
}

export interface Panes {
  readonly list: Pane[];
  count: number;
}

/** CPUs get panes only if that leaves the players' this large. A lone player's one rival is worth more. */
const LEAST_SHRINKAGE = 0.85;
const LEAST_FOR_A_DUEL = 0.75;

const panes: Panes = { list: [], count: 0 };
const cell = createBox();

/** How many bits a mask has. */
export function countOf(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + countOf(mask >> 1);
}

function addPane(station: Station, people: number, cpus: number): void {
  panes.list[panes.count] ??= { station, people, cpus, box: createBox() };
  const pane = panes.list[panes.count++]!;
  pane.station = station;
  pane.people = people;
  pane.cpus = cpus;
}

/** What a station has in common with any others in its pane. */
function subjectOf({ screen, menu }: Station): object {
  if (screen.name === "select") return menu!;
  return screen.name === "game" && isShared(screen.session.match) ? screen.session : screen;
}

/** The CPUs' seats to which a person sits nearer than anybody else does. */
function cpusBeside({ session, seat }: GameScreen): number {
  let cpus = 0;
  for (let other = 0; other < session.seats.length; other++)
    if (other !== seat && nearestPerson(session, other) === seat) cpus |= 1 << other;
  return cpus;
}

function nearestPerson({ seats }: Session, seat: number): number {
  let nearest = -1;
  for (let other = 0; other < seats.length; other++) {
    if (seats[other]!.station === null) continue;
    if (nearest < 0 || Math.abs(other - seat) < Math.abs(nearest - seat)) nearest = other;
  }
  return nearest;
}

function addCpuPanes(station: Station, cpus: number, apiece: boolean): void {
  if (!apiece && cpus !== 0) addPane(station, 0, cpus);
  for (let seat = 0; apiece && seat < MOST_STATIONS; seat++) if (cpus & (1 << seat)) addPane(station, 0, 1 << seat);
}

/** `cpuPanes` says whether each CPU has a pane, or those beside one person share one, or none has any. */
function listPanes(stations: readonly Station[], mask: number, cpuPanes: "apiece" | "shared" | "none"): void {
  panes.count = 0;
  for (let index = 0, left = mask; index < stations.length; index++) {
    if ((left & (1 << index)) === 0) continue;
    const station = stations[index]!;
    const { screen } = station;
    let people = 0;
    for (let other = index; other < stations.length; other++)
      if (left & (1 << other) && subjectOf(stations[other]!) === subjectOf(station)) people |= 1 << other;
    left &= ~people;
    const hasBoards = screen.name === "game" && !isShared(screen.session.match);
    const cpus = hasBoards ? cpusBeside(screen) : 0;
    if (!hasBoards || cpuPanes === "none") addPane(station, people, cpus);
    else {
      const before = cpuPanes === "apiece" ? cpus & ((1 << screen.seat) - 1) : cpus >> screen.seat === 0 ? cpus : 0;
      addCpuPanes(station, before, cpuPanes === "apiece");
      addPane(station, people, 0);
      addCpuPanes(station, cpus & ~before, cpuPanes === "apiece");
    }
  }
}

function scaleOf(area: Box, count: number): number {
  viewport(area, 0, count, cell);
  return scaleIn(cell.width, cell.height);
}

/** Where all the panes stand in one row, that of a party is twice as wide. */
function placePanes(area: Box): void {
  const { list, count } = panes;
  let cells = 0;
  for (let index = 0; index < count; index++) cells += countOf(list[index]!.people) > 1 ? 2 : 1;
  const isRow = viewport(area, cells - 1, cells, cell).y === area.y;
  for (let index = 0, at = 0; index < count; index++) {
    const { box, people } = list[index]!;
    if (count === 1 || !isRow) viewport(area, index, count, box);
    else {
      viewport(area, at++, cells, box);
      if (countOf(people) > 1) joinBoxes(box, viewport(area, at++, cells, cell), box);
    }
  }
}

/** The panes of the stations in `mask`, none of which is idle. Good until the next call. */
export function layOutPanes(stations: readonly Station[], mask: number, area: Box): Panes {
  listPanes(stations, mask, "none");
  let cpus = 0;
  for (let index = 0; index < panes.count; index++) cpus += countOf(panes.list[index]!.cpus);
  const least = scaleOf(area, panes.count) * (cpus + panes.count === 2 ? LEAST_FOR_A_DUEL : LEAST_SHRINKAGE);
  if (cpus > 0) {
    listPanes(stations, mask, "apiece");
    if (scaleOf(area, panes.count) < least) listPanes(stations, mask, "shared");
    if (scaleOf(area, panes.count) < least) listPanes(stations, mask, "none");
  }
  placePanes(area);
  return panes;
}
