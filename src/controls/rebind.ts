import type { Config } from "../config/schema.ts";
import { CONTROLS, type ControlSettings, type StationSettings } from "../config/sections/controls.ts";
import { each } from "../games/common/setting-fields.ts";
import type { SettingChange } from "../protocol/messages.ts";
import { type Binding, everyStation, stationSettings, withSwapApplied } from "./bindings.ts";
import { roleInForce } from "./in-force.ts";
import { keyRolesOf } from "./keyboards.ts";
import type { RawDevice } from "./panel.ts";
import { nameSwitch, parseBinding, type Switch } from "./switches.ts";
import type { Wire } from "./wiring.ts";
import { isWired, switchKey, wiresOf } from "./wiring.ts";

type Station = Required<StationSettings>;

/** The settings with these switches taken from whatever they did. */
function withFreed(controls: ControlSettings, switches: readonly Switch[]): ControlSettings {
  const names = switches.map((it) => nameSwitch(it).toLowerCase());
  const free = (binding: string, pad: number | null = null): string => {
    const bound = parseBinding(binding);
    const kept = bound.filter(
      (it) => !names.includes(nameSwitch(it.kind === "key" ? it : { ...it, pad: it.pad ?? pad }).toLowerCase()),
    );
    return kept.length === bound.length ? binding : kept.map(nameSwitch).join(", ") || "auto";
  };
  return {
    ...controls,
    stations: everyStation(controls).map((station) => ({
      pad: station.pad,
      ...each(CONTROLS, (control) => free(station[control], station.pad - 1)),
    })),
    coinSlots: controls.coinSlots.map((binding) => free(binding)),
    serviceCredit: free(controls.serviceCredit),
    testSwitch: free(controls.testSwitch),
  };
}

function bindStation(
  stations: Station[],
  station: number,
  found: readonly Binding[],
  devices: readonly RawDevice[],
): void {
  const had = stations[station]!.pad;
  const pads = found.flatMap(({ switch: it, role }) =>
    role.kind === "control" && it.kind !== "key" ? [it.pad! + 1] : [],
  );
  const pad = pads[0] ?? had;
  // A neighbour that had this pad only by its number is given ours, so that it is not left with none.
  const neighbour = stations.find(
    (other) => other.pad === pad && CONTROLS.every((control) => other[control] === "auto"),
  );
  if (neighbour && devices.some(({ index }) => index + 1 === had)) neighbour.pad = had;
  // X may have been skipped, which leaves it as it was.
  stations[station] = { pad, ...each(CONTROLS, () => "auto"), hold: pad === had ? stations[station]!.hold : "auto" };
  for (const { switch: it, role } of found)
    if (role.kind === "control")
      stations[station][role.control] = it.kind !== "key" && it.pad === pad - 1 ? switchKey(it) : nameSwitch(it);
}

function bindCoin(config: Config, slot: number, it: Switch, devices: readonly RawDevice[]): void {
  const { controls } = config;
  let name = nameSwitch(it);
  const device = it.kind === "key" ? undefined : devices.find(({ index }) => index === it.pad);
  if (device && it.kind !== "key") {
    const key = switchKey(it);
    const wires = wiresOf(config, device.index, device);
    const isBoundOnEveryPad = controls.coinSlots.some((binding, other) => other !== slot && binding === key);
    if (!isBoundOnEveryPad && wires.some((wire) => wire.role.kind === "coin" && switchKey(wire.switch) === key)) return;
    // Twins change places at boot, and the coin wire goes with one of them.
    const hasTwin = devices.some((other) => other !== device && other.id === device.id);
    if (hasTwin && !isWired(config, device.index) && !isBoundOnEveryPad) name = key;
  }
  setCoinSlot(config, slot, name);
}

function setCoinSlot({ controls, cabinet }: Config, slot: number, binding: string): void {
  const length = Math.max(controls.coinSlots.length, cabinet.stations, slot + 1);
  controls.coinSlots = Array.from({ length }, (_, at) => (at === slot ? binding : (controls.coinSlots[at] ?? "auto")));
}

/** Binding Start puts a pad's coin on button 8, so a coin that its family has elsewhere, or lacks, is written down. */
function keepCoin(before: Config, after: Config, device: RawDevice, devices: readonly RawDevice[]): void {
  const coinsOf = (config: Config): Wire[] =>
    wiresOf(config, device.index, device).filter(({ role }) => role.kind === "coin");
  const had = coinsOf(before);
  const gained = coinsOf(after).find((wire) => !had.some((old) => switchKey(old.switch) === switchKey(wire.switch)));
  if (gained?.role.kind !== "coin") return;
  const { slot } = gained.role;
  const old = had[0] && { ...had[0].switch, pad: device.index };
  if (old && roleInForce(after, devices, old) === undefined) bindCoin(after, slot, old, devices);
  else {
    // "none" would take the slot's key away too.
    const key = [...keyRolesOf(before).profile.keys].find(([, role]) => role.kind === "coin" && role.slot === slot);
    setCoinSlot(after, slot, key ? `key ${key[0]}` : "none");
  }
}

function changesBetween(before: ControlSettings, after: ControlSettings): SettingChange[] {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const written = (controls: ControlSettings, station: number): Record<string, string | number> => {
    const settings = stationSettings(controls, station);
    const bound = CONTROLS.flatMap((control) => (settings[control] === "auto" ? [] : [[control, settings[control]]]));
    return { pad: settings.pad, ...Object.fromEntries(bound) };
  };
  return [
    ...after.stations.flatMap((_, station) => {
      const value = written(after, station);
      return differs(written(before, station), value) ? [{ path: ["controls", "stations", station], value }] : [];
    }),
    ...(["coinSlots", "serviceCredit", "testSwitch", "swapSides"] as const).flatMap((key) =>
      differs(before[key], after[key]) ? [{ path: ["controls", key], value: after[key] }] : [],
    ),
  ];
}

/** The changes that give a station these switches. Sides that were swapped are written out as they now stand. */
export function changesToBind(
  config: Config,
  station: number,
  answers: readonly Binding[],
  devices: readonly RawDevice[],
): SettingChange[] {
  // Written down, F2 would replace a test switch on the panel, which works beside it.
  const found = answers.filter(({ switch: it, role }) => {
    const isInDoor = role.kind === "service-credit" || role.kind === "test-switch";
    return !isInDoor || roleInForce(config, devices, it)?.kind !== role.kind;
  });
  const controls = withFreed(
    withSwapApplied(config),
    found.map((binding) => binding.switch),
  );
  const stations = everyStation(controls);
  bindStation(stations, station, found, devices);
  controls.stations = stations;
  for (const { switch: it, role } of found) {
    if (role.kind === "coin") bindCoin({ ...config, controls }, role.slot, it, devices);
    if (role.kind === "service-credit") controls.serviceCredit = nameSwitch(it);
    if (role.kind === "test-switch") controls.testSwitch = nameSwitch(it);
  }
  const device = devices.find(({ index }) => index + 1 === stations[station]!.pad);
  const foundCoinHere = found.some(
    ({ switch: it, role }) => role.kind === "coin" && it.kind !== "key" && it.pad === device?.index,
  );
  if (device && !foundCoinHere) keepCoin(config, { ...config, controls }, device, devices);
  return changesBetween(config.controls, controls);
}
