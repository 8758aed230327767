import type { Config } from "../config/schema.ts";
import { abandon } from "./closing.ts";
import { endEventNight } from "./event-night.ts";
import { leaveLobby } from "./lobby.ts";
import { chime, fault, toast } from "./outputs.ts";
import { countDown, pause } from "./pause.ts";
import { tableId } from "./scores.ts";
import type { Signal } from "./signals.ts";
import type { Cabinet, Station } from "./state.ts";
import { createStation, goIdle } from "./station.ts";
import { addLateCredits, gatherStrayCredits, giveServiceCredit, refund, takeCoin } from "./till.ts";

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

function noteStick(cabinet: Cabinet, station: Station | undefined, connected: boolean): void {
  if (station === undefined || station.hasStick === connected) return;
  const { index, screen } = station;
  station.hasStick = connected;
  toast(cabinet, `PLAYER ${index + 1} STICK ${connected ? "CONNECTED" : "UNPLUGGED"}`);
  if (connected) return;
  fault(cabinet, "stick-unplugged", `The stick of station ${index + 1} was unplugged.`);
  if (screen.name === "game") pause(cabinet, screen.play, "unplugged");
}

function noteJam(cabinet: Cabinet, slot: number, jammed: boolean): void {
  if (jammed) {
    cabinet.jammedSlots.add(slot);
    fault(cabinet, "coin-jam", `The switch of coin slot ${slot + 1} stuck closed.`);
    chime(cabinet, "refuse");
  } else cabinet.jammedSlots.delete(slot);
}

/** Takes in one thing from outside. Coins count here, whatever is on the screen. */
export function hear(cabinet: Cabinet, signal: Signal): void {
  switch (signal.type) {
    case "coin":
      takeCoin(cabinet, signal.slot, signal.id);
      break;
    case "coin-noise":
      fault(
        cabinet,
        "coin-noise",
        `Coin slot ${signal.slot + 1} closed for ${Math.round(signal.widthMs)} ms: too short for a coin.`,
      );
      break;
    case "coin-jam":
      noteJam(cabinet, signal.slot, signal.jammed);
      break;
    case "service-credit":
      giveServiceCredit(cabinet);
      break;
    case "late-credits":
      addLateCredits(cabinet, signal.id, signal.wallet, signal.credits);
      break;
    case "stick":
      noteStick(cabinet, cabinet.stations[signal.station], signal.connected);
      break;
    case "clock":
      cabinet.clock = signal.clock;
      if (cabinet.eventNight !== null && signal.clock.now >= cabinet.eventNight.endsAt) endEventNight(cabinet);
      break;
    case "stall":
      for (const play of cabinet.plays) if (play.phase === "play") countDown(play);
      break;
    case "link":
      cabinet.linkDownSince = signal.up ? null : (cabinet.linkDownSince ?? cabinet.tick);
      break;
    case "fault":
      fault(cabinet, signal.code, signal.detail);
      break;
    case "bad-picture":
      cabinet.badPictures.add(signal.name);
      fault(cabinet, "bad-picture", `${signal.name}: ${signal.cause}`);
      break;
    case "performance":
      cabinet.performance = signal.performance;
      break;
    case "config":
      adoptConfig(cabinet, signal.config);
      break;
    case "alerts":
      cabinet.alerts = signal.alerts;
      break;
    case "table":
      cabinet.tables.set(tableId(signal.table.key, signal.table.event), signal.table);
      break;
    case "venue-table":
      cabinet.venueTables.set(signal.key, signal.rows);
      break;
    case "superseded":
      cabinet.superseded = true;
      break;
  }
}
