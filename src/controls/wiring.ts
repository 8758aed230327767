import type { Config } from "../config/schema.ts";
import type { ControlSettings } from "../config/sections/controls.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, everyStation, stationSettings, withSwapApplied } from "./bindings.ts";
import { type Encoder, usualSwitches } from "./encoders.ts";
import { nameSwitch, type PadSwitch } from "./switches.ts";

/** One switch of one pad, and what it is for. */
export interface Wire {
  readonly switch: PadSwitch;
  readonly role: Role;
  readonly guessed: boolean;
}

/** The same for a switch on any pad. */
export function switchKey(it: PadSwitch): string {
  return nameSwitch({ ...it, pad: null });
}

export function isWired({ controls }: Config, pad: number): boolean {
  return controls.pads[pad]?.wired !== undefined;
}

/** Whose the pad's usual switches are. Of two stations that share it, they go to one whose stick is not bound. */
function stationOf(controls: ControlSettings, pad: number): number | null {
  const sharing = everyStation(controls).flatMap((settings, station) => (settings.pad === pad + 1 ? [station] : []));
  return sharing.find((station) => stationSettings(controls, station).left === "auto") ?? sharing[0] ?? null;
}

/** The slot that a pad's own coin button pays into, if it does. */
function usualSlot({ coins, controls }: Config, place: number): number | null {
  // With one slot priced, it must be worth the same whichever of two twins came up first.
  const slot = coins.slots.length === 1 && coins.credits === "shared" ? 0 : place;
  return controls.coinSlots.length === 0 || controls.coinSlots[slot] === "auto" ? slot : null;
}

/** What each switch of pad number `pad` does: first as bound to that pad, then as bound to any, then as is usual. */
export function wiresOf(config: Config, pad: number, encoder: Encoder): Wire[] {
  const controls = withSwapApplied(config);
  const bindings = bindingsOf(controls);
  const boundTo = (wanted: number | null): Wire[] =>
    bindings.flatMap(({ switch: it, role }) =>
      it.kind !== "key" && it.pad === wanted ? [{ switch: it, role, guessed: false }] : [],
    );
  const station = stationOf(controls, pad);
  const slot = usualSlot(config, station ?? pad);
  const usual = usualSwitches(encoder, isWired(config, pad)).flatMap(({ use, ...wire }): Wire[] => {
    if (use === "coin") return slot === null ? [] : [{ ...wire, role: { kind: "coin", slot } }];
    const isLeftToUs = station !== null && stationSettings(controls, station)[use] === "auto";
    return isLeftToUs ? [{ ...wire, role: { kind: "control", station, control: use } }] : [];
  });
  const wires = [...boundTo(pad), ...boundTo(null), ...usual];
  const keys = wires.map((wire) => switchKey(wire.switch));
  return wires.filter((_, at) => keys.indexOf(keys[at]!) === at);
}
