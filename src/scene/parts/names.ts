import type { Play } from "../../cabinet/state.ts";
import type { Colour } from "../instances.ts";
import { byNumber } from "../kit/format.ts";
import { Ink, STATION_INKS } from "../kit/theme.ts";

/** By a station's index. */
export const playerName = byNumber((station) => `PLAYER ${station + 1}`);
/** By its strength, which is its rung on the ladder. */
export const cpuName = byNumber((strength) => `CPU ${strength}`);

export const CPU_INK = Ink.violet;

export function seatName({ seats, match }: Play, seat: number): string {
  const { station } = seats[seat]!;
  const { cpu } = match.setup.seats[seat]!;
  if (station !== null) return playerName(station);
  return cpu > 0 ? cpuName(cpu) : "GAVE UP";
}

export function seatInk({ seats }: Play, seat: number): Colour {
  const { station } = seats[seat]!;
  return station === null ? CPU_INK : STATION_INKS[station]!;
}
