import type { Play } from "../../cabinet/state.ts";
import { versusPhrases } from "../../games/versus/phrases/index.ts";
import type { Colour } from "../../ui/draw-list.ts";
import type { Painter } from "../../ui/painter.ts";

export function cpuName(p: Painter, strength: number): string {
  return versusPhrases(p.phrases).rivals[strength - 1]!;
}

export function seatName(p: Painter, { seats }: Play, seat: number): string {
  const { station, cpu } = seats[seat]!;
  return station === null ? cpuName(p, cpu!.strength) : p.phrases.players.name(station);
}

export function seatInk(p: Painter, { seats }: Play, seat: number): Colour {
  const { station } = seats[seat]!;
  return station === null ? p.theme.cpus[0]! : p.theme.stations[station]!;
}
