import type { Session } from "../../cabinet/session/session.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { MOST_STATIONS } from "../../controls/panel.ts";
import type { Player } from "../../games/game-view.ts";
import type { Match } from "../../games/kind.ts";
import type { Colour } from "../../ui/draw-list.ts";
import { byString } from "../../ui/format.ts";
import type { Painter } from "../../ui/painter.ts";
import { legendAt } from "./legend.ts";

/** A list for each number of seats, refilled in every frame so as to make no garbage. */
const lists = Array.from({ length: MOST_STATIONS + 1 }, (_, seats) =>
  Array.from({ length: seats }, (): Player => ({ station: null, legend: null, strength: 0, streak: 0 })),
);

/** By seat, and good until the next call. With no session, as in attract mode, no seat has a station. */
export function playersOf(cabinet: Cabinet, { setup }: Match, session: Session | null): readonly Player[] {
  const players = lists[setup.seats.length]!;
  for (let index = 0; index < players.length; index++) {
    const player = players[index]!;
    const seat = session?.seats[index];
    player.station = seat?.station ?? null;
    const station = player.station === null ? null : cabinet.party.stations[player.station]!;
    player.legend = station && legendAt(cabinet, station);
    player.strength = seat === undefined ? setup.seats[index]!.cpu : (seat.cpu?.strength ?? 0);
    player.streak = station?.streak ?? 0;
  }
  return players;
}

/** Initials without the spaces that fill them out. */
export const trimmed = byString((initials) => initials.trim());

export function seatName({ phrases }: Painter, { seats, opened }: Session, seat: number): string {
  if (opened.tournament) return trimmed(opened.tournament.players[seat]!);
  const { station, cpu } = seats[seat]!;
  return station === null ? phrases.players.cpuName(cpu!.strength) : phrases.players.name(station);
}

/** CPUs take their colours from the right, so that none changes when it gains a neighbour who gave up. */
export function seatInk(p: Painter, { seats }: Session, seat: number): Colour {
  const { station } = seats[seat]!;
  if (station !== null) return p.theme.stations[station]!;
  let cpus = 0;
  for (let other = seat + 1; other < seats.length; other++) if (seats[other]!.station === null) cpus++;
  return p.theme.cpus[cpus]!;
}
