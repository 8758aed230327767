import { endEventNight } from "./event-night.ts";
import { addLateCredits, giveServiceCredit, takeCoin } from "./money/till.ts";
import { chime, fault, toast } from "./outputs.ts";
import { adoptConfig, dismiss } from "./reconfigure.ts";
import { tableId } from "./scores.ts";
import { countDown, pause } from "./session/pause.ts";
import type { Signal } from "./signals.ts";
import type { Cabinet, Station } from "./state.ts";

function noteStick(cabinet: Cabinet, station: Station | undefined, connected: boolean): void {
  if (station === undefined || station.hasStick === connected) return;
  const { index, screen } = station;
  station.hasStick = connected;
  toast(cabinet, `PLAYER ${index + 1} STICK ${connected ? "CONNECTED" : "UNPLUGGED"}`);
  if (connected) return;
  fault(cabinet, "stick-unplugged", `The stick of station ${index + 1} was unplugged.`);
  if (screen.name === "game") pause(cabinet, screen.play, "unplugged");
  // Or the timer would spend the credit on a game that nobody can play.
  else if (screen.name === "select" || screen.name === "lobby") dismiss(cabinet, station);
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
