import { MOST_PADS } from "../../src/config/sections/controls.ts";
import type { MachineAction, MachineOutcome, MachineStatus } from "../../src/protocol/machine.ts";
import { BadInput } from "../bad-input.ts";
import { localTime } from "../books/calendar.ts";
import type { Supervisor } from "../browser/supervisor.ts";
import { fileError } from "../files.ts";
import { setClock, setTimeZone, timeZone, timeZones } from "../machine/clock.ts";
import { readFirstBoot, writeFirstBoot } from "../machine/first-boot.ts";
import { type CheckedCopy, copyToStick, readFromStick } from "../machine/settings-copy.ts";
import { alsaDevice, chooseOutput, chosenOutput, playChime, soundOutputs, unmute } from "../machine/sound-output.ts";
import { joystickSockets, placeEncoders } from "../machine/usb-sockets.ts";
import type { Part } from "./host.ts";
import { announceSettings, saveSettings } from "./requests.ts";
import { findStick } from "./usb-stick.ts";

const LOOK_FOR_ENCODERS_MS = 500;

/** Does what the service menu and first boot ask of the machine: its clock, sound, picture and a stick's settings. */
export const manageMachine: Part = (host) => {
  const { events, log, options, settings } = host;
  // A desktop has its own settings for the clock and the sound.
  const ownsSystem = options.compositor === true;
  const zones = ownsSystem ? timeZones() : [];
  let firstBoot = options.kiosk ? readFirstBoot(settings) : null;
  let supervisor: Supervisor | undefined;
  let checked: CheckedCopy | null = null;
  let isBusy = false;

  function status(): MachineStatus {
    const ladder = supervisor?.ladder;
    const output = chosenOutput(options.data);
    const needsRestart = supervisor !== undefined && output !== null && supervisor.soundDevice !== alsaDevice(output);
    const clock = { zone: timeZone(), zones, local: localTime(Date.now()) };
    return {
      firstBoot,
      picture: ladder
        ? {
            step: ladder.step.name,
            place: ladder.index + 1,
            steps: ladder.steps.length,
            cause: ladder.note.reason?.cause ?? null,
          }
        : null,
      system: ownsSystem ? { ...clock, outputs: soundOutputs(), output, needsRestart } : null,
    };
  }

  async function setSound(output: string): Promise<void> {
    if (!soundOutputs().some(({ id }) => id === output)) throw new BadInput("That output is no longer there.");
    await unmute(output);
    const failure = await playChime(output);
    if (failure !== null) throw new BadInput(failure);
    chooseOutput(options.data, output);
  }

  async function useCopy(copy: CheckedCopy): Promise<void> {
    await copy.use();
    settings.reload();
    announceSettings(host);
    if (copy.zone !== null && zones.includes(copy.zone)) await setTimeZone(copy.zone);
  }

  async function useStick(name: "copy-to-stick" | "check-stick"): Promise<MachineOutcome | undefined> {
    const stick = options.exportTo ?? (await findStick(options.data));
    checked = null;
    if (stick === null) return { name: "no-stick", action: name };
    if (name === "copy-to-stick") {
      // Or the file on the stick would be one that this cabinet is not running on.
      if (settings.problem !== null) throw new BadInput(settings.problem);
      return void (await copyToStick(settings, stick, timeZone()));
    }
    checked = await readFromStick(settings, stick);
    if (checked === null) return { name: "no-settings", action: name };
    return { name: "checked", from: checked.from, pictures: checked.pictures, changesPin: checked.changesPin };
  }

  async function carryOut(action: MachineAction): Promise<MachineOutcome | undefined> {
    if (action.name === "copy-to-stick" || action.name === "check-stick") return useStick(action.name);
    if (action.name === "copy-from-stick") {
      const copy = checked;
      checked = null;
      return copy === null ? { name: "no-settings", action: action.name } : void (await useCopy(copy));
    }
    if (!ownsSystem) throw new BadInput("This machine has its own settings for that.");
    if (action.name === "set-sound") await setSound(action.output);
    else if (action.name === "set-clock") await setClock(action.local);
    else if (action.name === "set-zone") {
      if (!zones.includes(action.zone)) throw new BadInput(`${action.zone} is not a time zone.`);
      await setTimeZone(action.zone);
    }
    return undefined;
  }

  /** One at a time, since a stick or the clock can take seconds. */
  async function work(action: MachineAction): Promise<MachineOutcome> {
    if (isBusy) return { name: "busy", action: action.name };
    isBusy = true;
    try {
      const outcome = (await carryOut(action)) ?? { name: "done", action: action.name };
      log.info({ action, outcome: outcome.name }, "The service menu changed the machine");
      return outcome;
    } catch (error) {
      const cause = error instanceof BadInput ? error : fileError("A file", "written", error);
      log.warn({ action }, String(error));
      return { name: "failed", action: action.name, detail: (cause as Error).message };
    } finally {
      isBusy = false;
    }
  }

  function tell(outcome?: MachineOutcome): void {
    events.emit("news", { type: "machine", status: status(), outcome });
  }

  function tieEncoders(): void {
    if (firstBoot?.step !== "controls" || !firstBoot.tieEncoders) return;
    const { pads } = settings.config.controls;
    const found = placeEncoders(pads, joystickSockets()).spare.map(({ wired, usb }) => ({ wired, usb }));
    const value = [...pads, ...found].slice(0, MOST_PADS);
    if (value.length > pads.length && settings.problem === null)
      saveSettings(host, [{ path: ["controls", "pads"], value }]);
  }

  events.on("request", (request) => {
    if (request.type !== "machine") return;
    const { action } = request;
    if (action.name === "status") tell();
    else if (action.name === "restart-picture") supervisor?.restart(action.fromBest);
    else if (action.name !== "first-boot") void work(action).then(tell);
    else {
      firstBoot = action.reached;
      try {
        writeFirstBoot(settings, firstBoot);
      } catch (error) {
        host.fault("host-error", `First boot's progress could not be saved: ${error}`);
      }
    }
  });
  events.on("supervisor", (started) => {
    supervisor = started;
  });
  events.on("page", tell);
  const output = chosenOutput(options.data);
  if (ownsSystem && output !== null) void unmute(output);
  const looking = setInterval(tieEncoders, LOOK_FOR_ENCODERS_MS);
  return () => clearInterval(looking);
};
