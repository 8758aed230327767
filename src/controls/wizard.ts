import type { Config } from "../config/schema.ts";
import { CONTROLS, type Control } from "../config/sections/controls.ts";
import { applyChanges } from "../config/settings.ts";
import type { SettingChange } from "../protocol/messages.ts";
import { bindingsOf, type Role, withSwapApplied } from "./bindings.ts";
import { hasPanelWayIn, roleInForce } from "./in-force.ts";
import { Panel, type RawDevice } from "./panel.ts";
import { createPressDetector, detectPresses, type PressDetector } from "./press-detector.ts";
import { changesToBind } from "./rebind.ts";
import { bitsOf } from "./stick.ts";
import { DIRECTIONS, nameSwitch, type Switch } from "./switches.ts";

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
/** Longer than a coin closes its switch for. */
const PUSH_TICKS = 10;
/** A button held for this long cancels. */
export const CANCEL_TICKS = 3 * 60;

export interface WizardStep {
  readonly ask: Ask;
  /** Pushing right skips it, and so does waiting. Waiting at any other step ends the wizard, and changes nothing. */
  readonly optional: boolean;
  readonly ticks: number;
  found: Switch | null;
  skipped: boolean;
}

/** Why a press was no answer. */
export type WizardRefusal =
  /** If `canTake`, pressing it again takes it from that use. A coin switch must be held for longer than a pulse. */
  | { readonly name: string; readonly usedFor: Role; readonly canTake: boolean }
  /** It was as short as a coin's pulse. */
  | { readonly name: string; readonly usedFor: null; readonly canTake: false };

export interface Wizard {
  readonly station: number;
  readonly steps: readonly WizardStep[];
  /** The step in hand. */
  at: number;
  /**
   * `letting-go` follows each press, until nothing is held. Only `done` changes anything. `no-way-in` is an end at
   * which the answers would have left the panel unable to open the service menu.
   */
  phase: "asking" | "letting-go" | "done" | "timed-out" | "cancelled" | "no-way-in";
  ticksLeft: number;
  /** The last press at this step, if it was no answer. */
  refused: WizardRefusal | null;
  /** What to save once it is `done`. Empty if everything was bound that way already. */
  changes: SettingChange[];
  /** How long a button has been held towards cancelling, or null if what is held cannot cancel. */
  cancelTicks: number | null;
  readonly config: Config;
  readonly detector: PressDetector;
  /** A switch that has not yet been closed for long enough to tell it from a coin. */
  unproven: string | null;
  lettingGoTicks: number;
  quietTicks: number;
}

/** Binds one station's panel, and with `asksForDoor` the switches in the coin door. It needs nothing else to work. */
export function createWizard(config: Config, station: number, asksForDoor = station === 0): Wizard {
  const asks: Ask[] = [...CONTROLS, "coin", ...(asksForDoor ? (["service-credit", "test-switch"] as const) : [])];
  const steps = asks.map((ask) => ({
    ask,
    optional: ask in OPTIONAL_TICKS,
    ticks: OPTIONAL_TICKS[ask] ?? NEEDED_TICKS,
    found: null,
    skipped: false,
  }));
  return {
    station,
    steps,
    at: 0,
    phase: "asking",
    ticksLeft: steps[0]!.ticks,
    refused: null,
    changes: [],
    cancelTicks: null,
    config,
    detector: createPressDetector(),
    unproven: null,
    lettingGoTicks: 0,
    quietTicks: 0,
  };
}

export function hasEnded({ phase }: Wizard): boolean {
  return phase !== "asking" && phase !== "letting-go";
}

function asksForDirection({ at }: Wizard): boolean {
  return at < DIRECTIONS.length;
}

/**
 * Whether a pulse that came in `slot` during step `at` is the wizard's doing and no takings: the coin that it asked for,
 * or another switch on the coin's input. Null while that switch may yet become the step's answer.
 */
export function isTestCoin(wizard: Wizard, devices: readonly RawDevice[], slot: number, at: number): boolean | null {
  if (wizard.steps[at]!.ask === "coin") return true;
  const isOpen = at === wizard.at && !hasEnded(wizard);
  // A pulse that was passed over as no push of the stick cannot become an answer.
  if (isOpen && !(asksForDirection(wizard) && wizard.phase === "asking")) return null;
  return wizard.steps.some(({ ask, found }) => {
    const role = ask === "coin" ? null : found && roleInForce(wizard.config, devices, found);
    return role?.kind === "coin" && role.slot === slot;
  });
}

function roleOf(ask: Ask, station: number): Role {
  if (ask === "coin") return { kind: "coin", slot: station };
  return ask === "service-credit" || ask === "test-switch" ? { kind: ask } : { kind: "control", station, control: ask };
}

function changesSoFar({ steps, station, config }: Wizard, devices: readonly RawDevice[]): SettingChange[] {
  const found = steps.flatMap(({ ask, found }) => (found ? [{ role: roleOf(ask, station), switch: found }] : []));
  return found.length === 0 ? [] : changesToBind(config, station, found, devices);
}

/** What a switch would do if the answers so far were saved. */
function useOf(wizard: Wizard, devices: readonly RawDevice[], it: Switch): Role | undefined {
  const earlier = wizard.steps.find(({ found }) => found !== null && nameSwitch(found) === nameSwitch(it));
  if (earlier) return roleOf(earlier.ask, wizard.station);
  return roleInForce(applyChanges(wizard.config, changesSoFar(wizard, devices)), devices, it);
}

/** Another slot's switch gives way on this station's own pad, unless the config gives it that very switch. */
function isOwnCoin({ steps, station, config }: Wizard, it: Switch, slot: number): boolean {
  const up = steps[0]!.found;
  if (slot === station) return true;
  if (it.kind === "key" || up?.kind === "key" || up?.pad !== it.pad) return false;
  return !bindingsOf(withSwapApplied(config)).some((bound) => nameSwitch(bound.switch) === nameSwitch(it));
}

function refusalOf(wizard: Wizard, it: Switch, usedFor: Role | undefined): WizardRefusal | null {
  const { steps, station, at } = wizard;
  const name = nameSwitch(it);
  const asked = roleOf(steps[at]!.ask, station);
  if (usedFor === undefined) return null;
  const refusal = (canTake: boolean): WizardRefusal => ({ name, usedFor, canTake });
  if (steps.some(({ found }) => found !== null && nameSwitch(found) === name)) return refusal(false);
  if (usedFor.kind === "test-switch" && asked.kind !== "test-switch")
    // F2 is the way in when all else fails, and a coin's pulses must not pass for a second press.
    return refusal(asked.kind !== "coin" && name !== "key F2");
  if (asked.kind === "control") {
    const isOwn = "station" in usedFor && usedFor.station === station;
    // Two stations whose switches were renumbered could otherwise lock each other out.
    return isOwn || (usedFor.kind === "coin" && asksForDirection(wizard)) ? null : refusal(true);
  }
  if (usedFor.kind !== asked.kind) return refusal(false);
  return usedFor.kind !== "coin" || isOwnCoin(wizard, it, usedFor.slot) ? null : refusal(false);
}

/** A coin that is dropped too early must not become a direction of the stick, nor a second coin a button. */
function mayBeCoin(wizard: Wizard, devices: readonly RawDevice[], it: Switch): boolean {
  if (wizard.detector.closedTicks.get(nameSwitch(it))! >= PUSH_TICKS) return false;
  const { refused } = wizard;
  if (refused?.canTake && refused.usedFor.kind === "coin" && refused.name === nameSwitch(it)) return true;
  if (!asksForDirection(wizard) || (it.kind !== "button" && it.kind !== "key")) return false;
  const role = roleInForce(wizard.config, devices, it);
  if (role?.kind === "coin") return true;
  const directions = Panel.up | Panel.down | Panel.left | Panel.right;
  if (role && "station" in role && bitsOf(role, role.station) & directions) return false;
  return wizard.steps[0]!.found?.kind !== it.kind;
}

function isSkip({ steps, at, station }: Wizard, use: Role | undefined): boolean {
  // Until Start has been asked for, the switch that is Start now may be about to become X.
  const bits = Panel.right | (at < CONTROLS.length ? 0 : Panel.start);
  return steps[at]!.optional && use !== undefined && (bitsOf(use, station) & bits) !== 0;
}

/** Some encoders report one switch in two ways, so a press is refused if any of them is in use. */
function takePress(wizard: Wizard, pressed: readonly Switch[], devices: readonly RawDevice[]): void {
  const step = wizard.steps[wizard.at]!;
  const first = pressed[0]!;
  const uses = pressed.map((it) => useOf(wizard, devices, it));
  const refusal = pressed.map((it, at) => refusalOf(wizard, it, uses[at])).find((refusal) => refusal !== null) ?? null;
  const insists = refusal?.canTake === true && wizard.refused?.canTake === true && refusal.name === wizard.refused.name;
  step.skipped = refusal !== null && uses.some((use) => isSkip(wizard, use));
  // Time to read why, but only once, or a chattering switch would hold the wizard for ever.
  if (wizard.refused === null) wizard.ticksLeft = step.ticks;
  wizard.refused = insists || step.skipped ? null : refusal;
  if (wizard.refused === null && !step.skipped) step.found = first;
  // A coin switch may jam, and a test switch may latch.
  const isInDoor = uses[0]?.kind === "coin" || (step.found !== null && wizard.at >= CONTROLS.length);
  wizard.cancelTicks = (first.kind === "button" || first.kind === "key") && !isInDoor ? 0 : null;
  wizard.phase = "letting-go";
  wizard.unproven = null;
  wizard.quietTicks = wizard.lettingGoTicks = 0;
}

function advance(wizard: Wizard, devices: readonly RawDevice[]): void {
  const { steps, config } = wizard;
  steps[wizard.at]!.skipped = steps[wizard.at]!.found === null;
  wizard.refused = null;
  const next = steps[wizard.at + 1];
  if (next) {
    wizard.at++;
    wizard.ticksLeft = next.ticks;
    return;
  }
  const changes = changesSoFar(wizard, devices);
  const locksOut = hasPanelWayIn(config, devices) && !hasPanelWayIn(applyChanges(config, changes), devices);
  wizard.phase = locksOut ? "no-way-in" : "done";
  if (!locksOut) wizard.changes = changes;
}

function waitForRelease(wizard: Wizard, pressed: readonly Switch[], devices: readonly RawDevice[]): void {
  const step = wizard.steps[wizard.at]!;
  wizard.quietTicks = pressed.length > 0 ? 0 : wizard.quietTicks + 1;
  if (wizard.cancelTicks !== null) wizard.cancelTicks = pressed.length > 0 ? wizard.cancelTicks + 1 : 0;
  // What never comes back was not a press.
  if (step.found && wizard.detector.resting.has(nameSwitch(step.found))) step.found = null;
  if (wizard.cancelTicks === CANCEL_TICKS) wizard.phase = "cancelled";
  // A switch that chatters must not hold the wizard for ever.
  else if (++wizard.lettingGoTicks > NEEDED_TICKS) wizard.phase = "timed-out";
  else if (wizard.quietTicks >= QUIET_TICKS) {
    wizard.phase = "asking";
    if (step.found || step.skipped) advance(wizard, devices);
  }
}

function waitForPress(wizard: Wizard, pressed: readonly Switch[], devices: readonly RawDevice[]): void {
  const answers = pressed.filter((it) => !mayBeCoin(wizard, devices, it));
  if (answers.length > 0) takePress(wizard, answers, devices);
  else if (!asksForDirection(wizard)) return;
  else if (pressed.length > 0) wizard.unproven = nameSwitch(pressed[0]!);
  else if (wizard.unproven !== null) {
    wizard.refused = { name: wizard.unproven, usedFor: null, canTake: false };
    wizard.unproven = null;
  }
}

/** Call once a tick, until it `hasEnded`. */
export function stepWizard(wizard: Wizard, devices: readonly RawDevice[]): void {
  if (hasEnded(wizard)) return;
  const pressed = detectPresses(wizard.detector, devices);
  wizard.ticksLeft = Math.max(0, wizard.ticksLeft - 1);
  if (pressed.some((it) => it.kind === "key" && it.code === "Escape")) wizard.phase = "cancelled";
  else if (wizard.phase === "letting-go") waitForRelease(wizard, pressed, devices);
  else if (wizard.ticksLeft > 0) waitForPress(wizard, pressed, devices);
  else if (wizard.steps[wizard.at]!.optional) advance(wizard, devices);
  else wizard.phase = "timed-out";
}
