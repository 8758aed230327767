import { isSameValue } from "../config/same-value.ts";
import type { Config } from "../config/schema.ts";
import { TICKS_PER_SECOND } from "../engine/rules.ts";
import type { Machine } from "./machine.ts";
import { adoptConfig } from "./machine.ts";
import { isNobodyThere } from "./party/party.ts";

// An edit to the config file waits for a moment when it disturbs nobody. The longer it waits, the less it asks for.

/** After this it no longer waits for the cabinet to be idle. */
export const PATIENT_TICKS = 60 * TICKS_PER_SECOND;
/** After this no new game begins until it is in force, or two players who never finish together could put it off all night. */
export const OVERDUE_TICKS = 15 * 60 * TICKS_PER_SECOND;

/** The edit without what a player in a game would feel, see or hear. A game carries its own rules and what it cost. */
function unfeltPart(edited: Config, now: Config): Config {
  const { controls, display, sound, phrases, branding } = now;
  return {
    ...edited,
    cabinet: { ...now.cabinet, name: edited.cabinet.name },
    controls,
    display,
    sound,
    phrases,
    branding,
  };
}

/** Puts settings in force at once, in place of any edit that was waiting. */
export function takeConfig(machine: Machine, config: Config): void {
  adoptConfig(machine, config);
  if (machine.edit !== null) machine.requests.push({ type: "config-in-force" });
  machine.edit = null;
}

/** An edit that follows another keeps its place, so that saving often cannot put both off. */
export function noteEdit(machine: Machine, config: Config): void {
  machine.edit = { since: machine.tick, isOverdue: false, ...machine.edit, config, isPartlyTaken: false };
  if (isSameValue(config, machine.config)) takeConfig(machine, config);
}

/** Call it on every tick, before the stations are stepped. */
export function stepEdit(machine: Machine, isInService: boolean): void {
  const { edit, party, sessions, till, tick } = machine;
  if (edit === null) return;
  edit.isOverdue = tick - edit.since >= OVERDUE_TICKS;
  const isBuying = party.menus.length > 0 || (till.prices.isTakingCoins && !edit.isOverdue);
  const isPatient = tick - edit.since < PATIENT_TICKS;
  if (isInService) takeConfig(machine, edit.config);
  else if (isBuying || (isPatient && !isNobodyThere(party))) return;
  else if (sessions.running.length === 0) takeConfig(machine, edit.config);
  else if (!edit.isPartlyTaken && !isPatient) {
    edit.isPartlyTaken = true;
    adoptConfig(machine, unfeltPart(edit.config, machine.config));
    if (isSameValue(edit.config, machine.config)) takeConfig(machine, edit.config);
  }
}
