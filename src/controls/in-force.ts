import type { Config } from "../config/schema.ts";
import type { Role } from "./bindings.ts";
import { withSwapApplied } from "./bindings.ts";
import { keyRolesOf, roleOfKey } from "./keyboards.ts";
import { KEYBOARD_INDEX, Panel, type RawDevice } from "./panel.ts";
import { bitsOf } from "./stick.ts";
import { parseBinding, type Switch } from "./switches.ts";
import { switchKey, wiresOf } from "./wiring.ts";

// What switches do as things stand, whether the config names them or they have their usual jobs.

/** Held together, these ask for the PIN. Start would spend a credit, and the stick may be what needs mending. */
export const SERVICE_COMBINATION = Panel.ccw | Panel.cw | Panel.hold;

/** A switch of a station that the cabinet does not have does nothing. */
export function roleInForce(config: Config, devices: readonly RawDevice[], it: Switch): Role | undefined {
  let role: Role | undefined;
  if (it.kind === "key") role = roleOfKey(keyRolesOf(config), it.code, it.code.replace(/^(Digit|Numpad)(?=\d$)/, ""));
  else {
    const device = devices.find(({ index }) => index === it.pad);
    role =
      device && wiresOf(config, device.index, device).find((wire) => switchKey(wire.switch) === switchKey(it))?.role;
  }
  return role && "station" in role && role.station >= config.cabinet.stations ? undefined : role;
}

/** How many buttons and keys are down, leaving out those in the coin door, which may jam. */
export function countHeldButtons(config: Config, devices: readonly RawDevice[]): number {
  const held = devices.flatMap(({ index: pad, buttons, keys = [] }): Switch[] => [
    ...buttons.flatMap((down, index): Switch[] => (down ? [{ kind: "button", pad, index }] : [])),
    ...keys.map((code): Switch => ({ kind: "key", code })),
  ]);
  return held.map((it) => roleInForce(config, devices, it)).filter((role) => !role || "station" in role).length;
}

/** Whether an operator with no keyboard can open the service menu: by a test switch, or by A, B and X with the PIN. */
export function hasPanelWayIn(config: Config, devices: readonly RawDevice[]): boolean {
  const pads = devices.filter(({ index }) => index !== KEYBOARD_INDEX);
  // One that names no pad may be wired to any of them.
  const works = (it: Switch): boolean =>
    (it.kind === "key" || it.pad !== null ? [it] : pads.map(({ index }) => ({ ...it, pad: index }))).every(
      (one) => roleInForce(config, devices, one)?.kind === "test-switch",
    );
  if (parseBinding(withSwapApplied(config).testSwitch).some(works)) return true;
  if (config.service.pin === "") return false;
  const { bound, profile } = keyRolesOf(config);
  const roles = [
    ...pads.flatMap((pad) => wiresOf(config, pad.index, pad).map(({ role }) => role)),
    ...bound.values(),
    // With no pad, the keys are the panel.
    ...(pads.length === 0 ? profile.keys.values() : []),
  ];
  return Array.from({ length: config.cabinet.stations }, (_, station) =>
    roles.reduce((bits, role) => bits | bitsOf(role, station), 0),
  ).some((bits) => (bits & SERVICE_COMBINATION) === SERVICE_COMBINATION);
}
