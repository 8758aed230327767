import type { Config } from "../config/schema.ts";
import type { ControlSettings } from "../config/sections/controls.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, everyStation, stationSettings, withSwapApplied } from "./bindings.ts";
import type { UsualSwitch } from "./layouts.ts";
import { type Encoder, PLAIN_COIN, usbOf, usualSwitches } from "./layouts.ts";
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

/**
 * A station whose Start is bound has been wired by hand. Its config may leave the coin unsaid because it is on the plain
 * layout's button, so no family's rule may move it.
 */
function withPlainCoin(usual: readonly UsualSwitch[], { id, standard }: Encoder): readonly UsualSwitch[] {
  if (!standard && usbOf(id) === "045e:028e") return usual;
  const coin: UsualSwitch = { use: "coin", guessed: false, switch: { kind: "button", pad: null, index: PLAIN_COIN } };
  return [coin, ...usual.filter(({ use }) => use !== "coin")];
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
  const isSetUp = station !== null && stationSettings(controls, station).start !== "auto";
  const switches = isSetUp ? withPlainCoin(usualSwitches(encoder), encoder) : usualSwitches(encoder);
  const usual = switches.flatMap(({ use, ...wire }): Wire[] => {
    if (use === "coin") return slot === null ? [] : [{ ...wire, role: { kind: "coin", slot } }];
    const isLeftToUs = station !== null && stationSettings(controls, station)[use] === "auto";
    return isLeftToUs ? [{ ...wire, role: { kind: "control", station, control: use } }] : [];
  });
  const wires = [...boundTo(pad), ...boundTo(null), ...usual];
  const keys = wires.map((wire) => switchKey(wire.switch));
  return wires.filter((_, at) => keys.indexOf(keys[at]!) === at);
}
