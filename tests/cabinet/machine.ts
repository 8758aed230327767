import type { MachineStatus } from "../../src/protocol/machine.ts";

/** A PC of the disk image, as its host would describe it. */
export const MACHINE: MachineStatus = {
  firstBoot: null,
  picture: { step: "default", place: 2, steps: 5, cause: "software-driver" },
  system: {
    zone: "UTC",
    zones: [
      "Africa/Cairo",
      "America/Argentina/Buenos_Aires",
      "America/Chicago",
      "America/Denver",
      "Asia/Tokyo",
      "Europe/Paris",
    ],
    local: "2027-01-31 19:30",
    outputs: [
      { id: "PCH,0", kind: "speakers", name: "ALC887-VD Analog" },
      { id: "PCH,3", kind: "screen", name: "HDMI 0" },
      { id: "PCH,7", kind: "screen", name: "HDMI 1" },
    ],
    output: null,
    needsRestart: false,
  },
};

export const tell = (rig, changes = {}, outcome?) =>
  rig.signal({ type: "machine", status: { ...MACHINE, ...changes }, outcome });

export const actionsOf = (rig) =>
  rig.requests.flatMap(({ type, action }) => (type === "machine" && action.name !== "status" ? [action] : []));

/** The host says that it has done what it was last asked. */
export const succeed = (rig) => tell(rig, {}, { name: "done", action: actionsOf(rig).at(-1).name });

export const atStep = (rig, step, changes = {}) =>
  tell(rig, { firstBoot: { step, tieEncoders: false }, ...changes }).step();
