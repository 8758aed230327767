import type { Config } from "../config/schema.ts";
import type { Control } from "../config/sections/controls.ts";
import { CONTROLS, type ControlSettings, type StationSettings } from "../config/sections/controls.ts";
import { each } from "../games/common/setting-fields.ts";
import { MOST_STATIONS } from "./panel.ts";
import { parseBinding, type Switch } from "./switches.ts";

/** What a switch or a key is for. Stations and slots count from 0. */
export type Role =
  /** Part of a station's panel, and so subject to the diagonal rule. */
  | { readonly kind: "control"; readonly station: number; readonly control: Control }
  /** A key of a real keyboard, which sets these bits of `Panel` whatever else is held. */
  | { readonly kind: "panel"; readonly station: number; readonly bits: number }
  | { readonly kind: "coin"; readonly slot: number }
  | { readonly kind: "service-credit" | "test-switch" };

/** A switch that the config names. */
export interface Binding {
  readonly switch: Switch;
  readonly role: Role;
}

/** A station's settings, whether or not the config lists it. */
export function stationSettings(controls: ControlSettings, station: number): Required<StationSettings> {
  const listed = controls.stations[station] ?? each(CONTROLS, () => "auto");
  return { ...listed, pad: controls.stations[station]?.pad ?? station + 1 };
}

export function everyStation(controls: ControlSettings): Required<StationSettings>[] {
  return Array.from({ length: MOST_STATIONS }, (_, station) => stationSettings(controls, station));
}

/** A lone station has nothing to swap with, and would lose its stick. */
export function isSwapped({ controls, cabinet }: Config): boolean {
  return controls.swapSides && cabinet.stations > 1;
}

/**
 * Settings that do without `swapSides` what the config's do with it. Two pads trade numbers, since it is they that
 * changed places at boot while a stick mounted upside down did not. Stations that share one encoder trade switches.
 */
export function withSwapApplied(config: Config): ControlSettings {
  const controls = { ...config.controls, swapSides: false };
  if (!isSwapped(config)) return controls;
  const stations = everyStation(controls);
  const [first, second] = [stations[0]!, stations[1]!];
  if (first.pad === second.pad || first.left.startsWith("key"))
    return { ...controls, stations: [second, first, ...stations.slice(2)] };
  const traded = (pad: number): number => (pad === first.pad ? second.pad : pad === second.pad ? first.pad : pad);
  const renumber = (binding: string): string => binding.replace(/pad +(\d)/g, (_, pad) => `pad ${traded(Number(pad))}`);
  return {
    ...controls,
    stations: stations.map((station) => ({
      pad: traded(station.pad),
      ...each(CONTROLS, (control) => renumber(station[control])),
    })),
    coinSlots: controls.coinSlots.map(renumber),
    serviceCredit: renumber(controls.serviceCredit),
    testSwitch: renumber(controls.testSwitch),
  };
}

/** Every switch that the settings name. A station's switches are given its pad. */
export function bindingsOf(controls: ControlSettings): Binding[] {
  const bind = (binding: string, role: Role, pad: number | null = null): Binding[] =>
    parseBinding(binding).map((it) => ({ role, switch: it.kind === "key" ? it : { ...it, pad: it.pad ?? pad } }));
  return [
    ...controls.stations.flatMap((settings, station) =>
      CONTROLS.flatMap((control) =>
        bind(settings[control], { kind: "control", station, control }, (settings.pad ?? station + 1) - 1),
      ),
    ),
    ...controls.coinSlots.flatMap((binding, slot) => bind(binding, { kind: "coin", slot })),
    ...bind(controls.serviceCredit, { kind: "service-credit" }),
    ...bind(controls.testSwitch, { kind: "test-switch" }),
  ];
}

/** Whether the config names any switch: false on a new cabinet. */
export function isAnythingBound(config: Config): boolean {
  return bindingsOf(config.controls).length > 0;
}
