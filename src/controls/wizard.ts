import type { Config } from "../config/schema.ts";
import { CONTROLS, type Control } from "../config/sections/controls.ts";
import type { SettingChange } from "../protocol/messages.ts";
import type { Role } from "./bindings.ts";
import { bindingsOf, withSwapApplied } from "./bindings.ts";
import type { RawDevice } from "./panel.ts";
import { createPressDetector, detectPresses, type PressDetector } from "./press-detector.ts";
import { changesToBind } from "./rebind.ts";
import { nameSwitch, type Switch } from "./switches.ts";

export type Ask = Control | "coin" | "service-credit" | "test-switch";

const NEEDED_TICKS = 20 * 60;
/** What a panel may lack, and how long to wait for it. Finding a coin takes longest. */
const OPTIONAL_TICKS: Partial<Record<Ask, number>> = {
  hold: 8 * 60,
  coin: 15 * 60,
  "service-credit": 6 * 60,
  "test-switch": 6 * 60,
};
/** Long enough for a switch to stop bouncing, and for a stick that is let go to stop swinging. */
const QUIET_TICKS = 12;

export interface WizardStep {
  readonly ask: Ask;
  /** Waiting skips it. Waiting at any other step ends the wizard, and changes nothing. */
  readonly optional: boolean;
  readonly ticks: number;
  /** `nameSwitch` spells it for the screen. */
  found: Switch | null;
}

export interface Wizard {
  readonly station: number;
  readonly steps: readonly WizardStep[];
  /** The step in hand. */
  at: number;
  /** `letting-go` follows each press, until nothing is held. */
  phase: "asking" | "letting-go" | "done" | "timed-out";
  ticksLeft: number;
  /** The last press at this step, if it is in use. If `canTake`, pressing it again takes it from that use. */
  refused: { readonly name: string; readonly usedFor: Role; readonly canTake: boolean } | null;
  /** What to save once it is `done`. Empty if everything was bound that way already. */
  changes: SettingChange[];
  readonly config: Config;
  readonly detector: PressDetector;
  lettingGoTicks: number;
  quietTicks: number;
}

/** Binds one station's panel. It needs nothing to work but the switches that it asks for. */
export function createWizard(config: Config, station: number): Wizard {
  const asks: Ask[] = [...CONTROLS, "coin", ...(station === 0 ? (["service-credit", "test-switch"] as const) : [])];
  const steps = asks.map((ask) => ({
    ask,
    optional: ask in OPTIONAL_TICKS,
    ticks: OPTIONAL_TICKS[ask] ?? NEEDED_TICKS,
    found: null,
  }));
  return {
    station,
    steps,
    at: 0,
    phase: "asking",
    ticksLeft: steps[0]!.ticks,
    refused: null,
    changes: [],
    config,
    detector: createPressDetector(),
    lettingGoTicks: 0,
    quietTicks: 0,
  };
}

function roleOf(ask: Ask, station: number): Role {
  if (ask === "coin") return { kind: "coin", slot: station };
  return ask === "service-credit" || ask === "test-switch" ? { kind: ask } : { kind: "control", station, control: ask };
}

function isOtherUse({ steps, station }: Wizard, role: Role): boolean {
  return !steps.some(({ ask }) => JSON.stringify(roleOf(ask, station)) === JSON.stringify(role));
}

function refusalOf(wizard: Wizard, it: Switch): Wizard["refused"] {
  const { steps, station, at, config } = wizard;
  const name = nameSwitch(it);
  const earlier = steps.find(({ found }) => found !== null && nameSwitch(found) === name);
  if (earlier) return { name, usedFor: roleOf(earlier.ask, station), canTake: false };
  const [first] = steps;
  // A coin switch that is bound on every pad gives way on this station's own.
  const isOwnPad = it.kind !== "key" && (at === 0 || (first!.found?.kind !== "key" && first!.found?.pad === it.pad));
  const names = [name, ...(it.kind === "key" || isOwnPad ? [] : [nameSwitch({ ...it, pad: null })])];
  const other = bindingsOf(withSwapApplied(config)).find(
    (bound) => isOtherUse(wizard, bound.role) && names.includes(nameSwitch(bound.switch)),
  );
  // Two stations whose switches were renumbered could otherwise lock each other out. A coin's pulses take nothing.
  return other ? { name, usedFor: other.role, canTake: roleOf(steps[at]!.ask, station).kind === "control" } : null;
}

/** Some encoders report one switch in two ways, so a press is refused if any of them is in use. */
function takePress(wizard: Wizard, pressed: readonly Switch[]): void {
  const refusal = pressed.map((it) => refusalOf(wizard, it)).find((refusal) => refusal !== null) ?? null;
  const insists = refusal?.canTake === true && refusal.name === wizard.refused?.name;
  wizard.refused = insists ? null : refusal;
  if (wizard.refused === null) wizard.steps[wizard.at]!.found = pressed[0]!;
  wizard.phase = "letting-go";
  wizard.quietTicks = wizard.lettingGoTicks = 0;
}

function advance(wizard: Wizard, devices: readonly RawDevice[]): void {
  const { steps, station, config } = wizard;
  wizard.refused = null;
  const next = steps[wizard.at + 1];
  if (next) {
    wizard.at++;
    wizard.ticksLeft = next.ticks;
    return;
  }
  const found = steps.flatMap(({ ask, found }) => (found ? [{ role: roleOf(ask, station), switch: found }] : []));
  wizard.changes = changesToBind(config, station, found, devices);
  wizard.phase = "done";
}

function waitForRelease(wizard: Wizard, pressed: readonly Switch[], devices: readonly RawDevice[]): void {
  const step = wizard.steps[wizard.at]!;
  wizard.quietTicks = pressed.length > 0 ? 0 : wizard.quietTicks + 1;
  // What never comes back was not a press.
  if (step.found && wizard.detector.resting.has(nameSwitch(step.found))) step.found = null;
  // A switch that chatters must not hold the wizard for ever.
  if (++wizard.lettingGoTicks > NEEDED_TICKS) wizard.phase = "timed-out";
  if (wizard.quietTicks < QUIET_TICKS) return;
  wizard.phase = "asking";
  if (step.found) advance(wizard, devices);
}

/** Call once a tick, until the phase is `done` or `timed-out`. */
export function stepWizard(wizard: Wizard, devices: readonly RawDevice[]): void {
  if (wizard.phase === "done" || wizard.phase === "timed-out") return;
  const pressed = detectPresses(wizard.detector, devices);
  wizard.ticksLeft = Math.max(0, wizard.ticksLeft - 1);
  if (wizard.phase === "letting-go") waitForRelease(wizard, pressed, devices);
  else if (wizard.ticksLeft > 0) {
    if (pressed.length > 0) takePress(wizard, pressed);
  } else if (wizard.steps[wizard.at]!.optional) advance(wizard, devices);
  else wizard.phase = "timed-out";
}
