import type { Path } from "../../config/json-schema.ts";
import { valueAt } from "../../config/json-schema.ts";
import type { Change } from "../../config/settings.ts";
import { applyChanges } from "../../config/settings.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { RowWords } from "../../ui/phrases/service/en.ts";
import { chime } from "../context.ts";
import type { Machine } from "../machine.ts";
import { adoptConfig } from "../machine.ts";
import { SOUNDS, TUNES } from "../sounds.ts";
import { ask, changeSettings } from "./items.ts";
import type { ServiceMenu } from "./menu.ts";

// What changing a setting does beyond the setting: a question if it loses something, a trial, or a sound.

const TRIAL_SECONDS = 20;

/** Whether a wrong value could leave the operator unable to work the menu. */
export const needsTrial = (path: Path): boolean => path.join(".") === "controls.keyboard";

/** The question to ask first, if the change loses something that changing it back would not return. */
function lossFrom(cabinet: Machine, { path, value }: Change): RowWords | null {
  const words = cabinet.phrases.service.losses;
  const name = path.join(".");
  if (name === "cabinet.stations" && Number(value) < cabinet.party.stations.length) {
    const { index, screen } = cabinet.party.stations.at(-1)!;
    return screen.name === "attract" ? words.station(index + 1) : words.stationInUse(index + 1);
  }
  if (name === "coins.credits" && cabinet.till.balance > 0)
    return value === "shared" ? words.poolCredits : words.splitCredits;
  return null;
}

/** Puts a change in force without saving it, and undoes it unless the operator can still answer Yes. */
function tryOut(cabinet: Machine, menu: ServiceMenu, change: Change, valueName: string): void {
  const before = { path: change.path, value: valueAt(cabinet.config, change.path) };
  const undo = (): void => adoptConfig(cabinet, applyChanges(cabinet.config, [before]));
  const keep = (): void => {
    undo();
    changeSettings(cabinet, menu, change);
  };
  adoptConfig(cabinet, applyChanges(cabinet.config, [change]));
  const expiresAt = cabinet.tick + TRIAL_SECONDS * TICKS_PER_SECOND;
  const row = cabinet.phrases.service.losses.keepKeyboard(valueName, TRIAL_SECONDS);
  ask(cabinet, menu, row, keep, { expiresAt, onCancel: undo, onMenuClosed: undo });
}

/** Plays what a setting of the sound governs, and a click for any other. */
function playSample(cabinet: Machine, [section, key]: Path): void {
  if (section !== "sound") {
    chime(cabinet, "move");
    return;
  }
  const tune = TUNES.find((name) => name === cabinet.config.sound.tune) ?? TUNES[0];
  const sound = SOUNDS.indexOf(key === "music" || key === "tune" ? tune : "credit");
  cabinet.events.push({ type: "sound-test", sound, station: null, inAttract: key === "attract" });
}

export function changeWithCare(cabinet: Machine, menu: ServiceMenu, change: Change, valueName: string): void {
  const save = (): void => {
    if (changeSettings(cabinet, menu, change)) playSample(cabinet, change.path);
  };
  const loss = lossFrom(cabinet, change);
  if (needsTrial(change.path)) {
    const row = cabinet.phrases.service.losses.keyboard(valueName, TRIAL_SECONDS);
    ask(cabinet, menu, row, () => tryOut(cabinet, menu, change, valueName));
  } else if (loss !== null) ask(cabinet, menu, loss, save);
  else save();
}
