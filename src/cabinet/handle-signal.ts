import { noteEdit, takeConfig } from "./config-edits.ts";
import { chime, fault } from "./context.ts";
import { followClock } from "./hours/timetable.ts";
import type { Machine } from "./machine.ts";
import { noteCoin, noteStick } from "./party/party.ts";
import { closeFinishedGames, resumeFromReturnedBooks } from "./party/resume.ts";
import { tableId } from "./scores.ts";
import { countDown } from "./session/pause.ts";
import type { Signal } from "./signals.ts";
import { adoptTournament, explainCoin, retellTournament } from "./tournament/tournament.ts";

function noteJam(machine: Machine, slot: number, jammed: boolean): void {
  if (jammed) {
    machine.health.jammedSlots.add(slot);
    fault(machine, "coin-jam", `The switch of coin slot ${slot + 1} stuck closed.`);
    chime(machine, "refuse");
  } else machine.health.jammedSlots.delete(slot);
}

/** Passes one thing from outside to the part that it concerns. Coins count here, whatever is on the screen. */
export function handleSignal(machine: Machine, signal: Signal, isInService: boolean): void {
  const { till, scores, health } = machine;
  switch (signal.type) {
    case "coin":
      till.takeCoin(signal.slot, signal.id);
      noteCoin(machine.party);
      explainCoin(machine.tournaments);
      break;
    case "coin-noise":
      fault(
        machine,
        "coin-noise",
        `Coin slot ${signal.slot + 1} closed for ${Math.round(signal.widthMs)} ms: too short for a coin.`,
      );
      break;
    case "coin-jam":
      noteJam(machine, signal.slot, signal.jammed);
      break;
    case "service-credit":
      till.giveServiceCredit();
      break;
    case "late-credits":
      till.addLateCredits(signal.id, signal.wallet, signal.credits);
      break;
    case "books-returned":
      till.adoptBooks(signal.books);
      adoptTournament(machine.tournaments, signal.books);
      resumeFromReturnedBooks(machine.party, signal.books);
      break;
    case "books-replaced":
      till.correctBooks(signal.books);
      retellTournament(machine.tournaments);
      closeFinishedGames(machine.party, signal.books);
      break;
    case "stick":
      noteStick(machine.party, signal.station, signal.connected);
      if (signal.isGuessed) health.guessedPads.add(signal.station);
      else health.guessedPads.delete(signal.station);
      break;
    case "clock":
      machine.hours.timetable = followClock(machine.hours.timetable, machine.clock, signal.clock, isInService);
      machine.clock = signal.clock;
      till.eventNight.followClock();
      break;
    case "stall":
      for (const session of machine.sessions.running) if (session.phase === "play") countDown(session);
      break;
    case "link":
      health.linkDownSince = signal.up ? null : (health.linkDownSince ?? machine.tick);
      health.isHostHung = !signal.up && (signal.hung ?? health.isHostHung);
      break;
    case "fault":
      fault(machine, signal.code, signal.detail);
      break;
    case "bad-picture":
      machine.attract.badPictures.add(signal.name);
      fault(machine, "bad-picture", `${signal.name}: ${signal.cause}`);
      break;
    case "video-length":
      machine.attract.videoSeconds.set(signal.name, signal.seconds);
      break;
    case "translation":
      machine.speech.translations = { ...machine.speech.translations, [signal.language]: signal.wording };
      break;
    case "performance":
      health.performance = signal.performance;
      break;
    case "config":
      if (signal.waits) noteEdit(machine, signal.config);
      if (!signal.waits || isInService) takeConfig(machine, signal.config);
      break;
    case "machine":
      // After the first word of it, the page knows better than the host how far first boot has got.
      if (health.machine === null) health.firstBoot = signal.status.firstBoot;
      health.machine = signal.status;
      break;
    case "board":
      health.board = signal.status;
      break;
    case "outputs":
      machine.outputs.status = signal.status;
      break;
    case "leds":
      machine.outputs.leds = signal.leds;
      break;
    case "alerts":
      health.alerts = signal.alerts;
      break;
    case "table":
      scores.tables.set(tableId(signal.table.key, signal.table.event), signal.table);
      break;
    case "venue-table":
      scores.venueTables.set(signal.key, signal.rows);
      break;
    case "superseded":
      health.superseded = true;
      break;
  }
}
