import type { Config } from "../config/schema.ts";
import { gatherStrayCredits, refund } from "./money/till.ts";
import { leaveLobby } from "./party/lobby.ts";
import { createStation, goIdle } from "./party/station.ts";
import { abandon } from "./session/closing.ts";
import type { Cabinet, Station } from "./state.ts";

/** Sends a station back to attract from wherever it is, and gives back whatever it has paid for and not had. */
export function dismiss(cabinet: Cabinet, station: Station): void {
  const { screen } = station;
  const next = screen.name === "result" ? screen.next : screen.name === "initials" ? screen.result.next : null;
  if (next !== null) refund(cabinet, next.id, next.stake);
  if (screen.name === "game") abandon(cabinet, screen.play);
  leaveLobby(cabinet, station);
  goIdle(cabinet, station);
}

/** Dismisses those who are still choosing, since prices and modes may be about to change under them. */
export function dismissChoosers(cabinet: Cabinet): void {
  for (const station of cabinet.stations) {
    if (["attract", "select", "lobby"].includes(station.screen.name)) dismiss(cabinet, station);
  }
}

export function adoptConfig(cabinet: Cabinet, config: Config): void {
  if (JSON.stringify(config) === JSON.stringify(cabinet.config)) return;
  const { stations } = cabinet;
  cabinet.config = config;
  cabinet.attract = null;
  cabinet.badPictures.clear();
  dismissChoosers(cabinet);
  while (stations.length > config.cabinet.stations) {
    dismiss(cabinet, stations.at(-1)!);
    stations.pop();
  }
  while (stations.length < config.cabinet.stations) stations.push(createStation(stations.length, config));
  gatherStrayCredits(cabinet);
}
