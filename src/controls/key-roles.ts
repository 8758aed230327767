import type { Config } from "../config/schema.ts";
import { bindingsOf, isSwapped, withSwapApplied } from "./bindings.ts";
import { type Keyboard, keyboardFor } from "./keyboards.ts";
import type { Role } from "./roles.ts";

/** What the keys of one cabinet do. A key that the config binds loses its place in the profile. */
export interface KeyRoles {
  /** By `KeyboardEvent.code`, in lower case so that the config may spell it any way. */
  readonly bound: ReadonlyMap<string, Role>;
  readonly profile: Keyboard;
}

export function keyRolesOf(config: Config): KeyRoles {
  const bound = new Map<string, Role>();
  for (const { switch: it, role } of bindingsOf(withSwapApplied(config)))
    if (it.kind === "key" && !bound.has(it.code.toLowerCase())) bound.set(it.code.toLowerCase(), role);
  const { matches, keys } = keyboardFor(config.controls, isSwapped(config));
  const kept = [...keys].filter(([name, role]) => !bound.has(name.toLowerCase()) && !isTurnedOff(config, role));
  return { bound, profile: { matches, keys: new Map(kept) } };
}

/** `none` takes away the profile's key too, or a keyboard encoder's spare button could give credits for ever. */
function isTurnedOff({ controls }: Config, role: Role): boolean {
  if (role.kind === "coin") return controls.coinSlots[role.slot] === "none";
  if (role.kind === "service-credit") return controls.serviceCredit === "none";
  return role.kind === "test-switch" && controls.testSwitch === "none";
}

export function roleOfKey({ bound, profile }: KeyRoles, code: string, key: string): Role | undefined {
  return bound.get(code.toLowerCase()) ?? profile.keys.get(profile.matches === "code" ? code : key);
}
