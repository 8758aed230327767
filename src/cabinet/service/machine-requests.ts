import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { MachineAction, MachineOutcome } from "../../protocol/machine.ts";
import type { Machine } from "../machine.ts";
import { askHost, showMessage } from "./items.ts";
import type { ServiceMenu } from "./menu.ts";
import { inPlainWords } from "./plain-words.ts";

/** Often enough for the clock on the page, and for a sound card that has just been plugged in. */
const STATUS_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** Asks the host to do something. `onSuccess` is called only if the operator is still on the page that asked. */
export function askMachine(
  cabinet: Machine,
  menu: ServiceMenu,
  action: MachineAction,
  onSuccess: (outcome: MachineOutcome) => void,
  meanwhile = cabinet.phrases.service.machine.working,
): void {
  const page = menu.pages.at(-1);
  menu.onMachineSuccess = (outcome) => {
    if (menu.pages.at(-1) === page) onSuccess(outcome);
  };
  askHost(cabinet, menu, { type: "machine", action }, meanwhile);
}

export function takeOutcome(cabinet: Machine, menu: ServiceMenu, outcome: MachineOutcome): void {
  const words = cabinet.phrases.service.machine;
  if (outcome.name === "done" || outcome.name === "checked") {
    menu.message = null;
    menu.onMachineSuccess?.(outcome);
  } else if (outcome.name === "failed") {
    const say = outcome.action === "check-stick" ? words.refused : words.failed;
    showMessage(cabinet, menu, say(inPlainWords(cabinet, outcome.detail)), false);
  } else {
    const texts = { busy: words.busy, "no-stick": words.noStick, "no-settings": words.noSettings };
    showMessage(cabinet, menu, texts[outcome.name], false);
  }
}

/** Keeps the machine's status fresh while the menu is open, and moves the game's sound once nobody would notice. */
export function watchMachine(cabinet: Machine, menu: ServiceMenu | null): void {
  const { health, requests } = cabinet;
  const status = health.machine;
  if (!status?.system) return;
  if (menu !== null) {
    if (cabinet.tick % STATUS_EVERY_TICKS === 0) requests.push({ type: "machine", action: { name: "status" } });
  } else if (status.system.needsRestart && (cabinet.attract.showing !== null || cabinet.hours.isAsleep)) {
    requests.push({ type: "machine", action: { name: "restart-picture", fromBest: false } });
    health.machine = { ...status, system: { ...status.system, needsRestart: false } };
  }
}
