import { CPU_NAMES } from "../../cabinet/options.ts";
import type { Play } from "../../cabinet/state.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byNumber } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";

/** By a station's index. */
export const playerName = byNumber((station) => `PLAYER ${station + 1}`);

export function cpuName(strength: number): string {
  return CPU_NAMES[strength - 1]!;
}

export function seatName({ seats }: Play, seat: number): string {
  const { station, cpu } = seats[seat]!;
  return station === null ? cpuName(cpu!.strength) : playerName(station);
}

export function seatInk(p: Painter, { seats }: Play, seat: number): Colour {
  const { station } = seats[seat]!;
  return station === null ? p.theme.cpus[0]! : p.theme.stations[station]!;
}
