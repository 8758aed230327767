import type { Mode } from "../state.ts";
import { cascade } from "./cascade.ts";
import { marathon } from "./marathon.ts";
import { master } from "./master.ts";
import { sprint } from "./sprint.ts";
import { ultra } from "./ultra.ts";

/** The one list of one-player modes. Config, replays, select, help and score tables all follow it. */
export const SOLO_MODES = [marathon, sprint, ultra, cascade, master] as const;

export type SoloModeId = (typeof SOLO_MODES)[number]["id"];

export const SOLO_MODE_IDS: readonly SoloModeId[] = SOLO_MODES.map((mode) => mode.id);

/**
 * One of the built-in modes for one player.
 * @param id - One of `SOLO_MODE_IDS`. Any other throws a `RangeError`.
 */
export function soloMode(id: SoloModeId): Mode {
  const mode = SOLO_MODES.find((candidate) => candidate.id === id);
  if (mode === undefined) throw new RangeError(`"${id}" is not one of the modes ${SOLO_MODE_IDS.join(", ")}`);
  return mode;
}
