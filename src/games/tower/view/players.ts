import type { Cabinet, Play } from "../../../cabinet/state.ts";
import type { Legend } from "../../../controls/legend.ts";
import { MOST_STATIONS } from "../../../controls/panel.ts";
import { legendAt } from "../../../scene/parts/legend.ts";
import { playerName } from "../../../scene/parts/names.ts";
import type { Colour } from "../../../ui/draw-list.ts";
import { byNumber } from "../../../ui/format.ts";
import type { Painter } from "../../../ui/painter.ts";
import type { TowerMatch } from "../match.ts";

/** Who is at a seat. */
export interface Sitter {
  name: string;
  shortName: string;
  ink: Colour;
  /** Null for the CPU. */
  legend: Legend | null;
  /** Whether anyone else at the table has other controls. */
  ownControls: boolean;
}

const LEGEND_TICKS = 165;
const shortPlayerName = byNumber((station) => `P${station + 1}`);
const letteredCpu = byNumber((index) => `CPU ${"ABCD"[index]}`);

const sitters = Array.from(
  { length: MOST_STATIONS },
  (): Sitter => ({ name: "", shortName: "", ink: 0, legend: null, ownControls: false }),
);

/** By seat, and good until the next call. With no `play`, as in attract mode, all are the CPU. */
export function sittersAt(p: Painter, cabinet: Cabinet, match: TowerMatch, play: Play | null): readonly Sitter[] {
  let cpus = 0;
  let someLegend: Legend | null = null;
  let alike = true;
  // From the right, so that no CPU changes colour when it gains a neighbour who gave up.
  for (let seat = match.chairs.length - 1; seat >= 0; seat--) {
    const sitter = sitters[seat]!;
    const station = play === null ? null : play.seats[seat]!.station;
    sitter.name = station === null ? letteredCpu(seat) : playerName(station);
    sitter.shortName = station === null ? "CPU" : shortPlayerName(station);
    sitter.ink = station === null ? p.theme.cpus[cpus++]! : p.theme.stations[station]!;
    sitter.legend = station === null ? null : legendAt(cabinet, cabinet.stations[station]!);
    someLegend ??= sitter.legend;
    alike &&= sitter.legend === null || sitter.legend === someLegend;
  }
  for (let seat = 0; seat < match.chairs.length; seat++) sitters[seat]!.ownControls = !alike;
  return sitters;
}

/** The seat whose controls to show: each person's in turn, since two on one keyboard have different keys. -1 if none. */
export function personInTurn({ chairs, tick }: TowerMatch, sitters: readonly Sitter[]): number {
  let people = 0;
  for (let seat = 0; seat < chairs.length; seat++) if (sitters[seat]!.legend !== null) people++;
  let turn = Math.floor(tick / LEGEND_TICKS) % people;
  for (let seat = 0; seat < chairs.length; seat++) if (sitters[seat]!.legend !== null && turn-- === 0) return seat;
  return -1;
}
