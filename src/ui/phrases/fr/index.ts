import type { CabinetTranslation } from "../types.ts";
import { faults } from "./faults.ts";
import { language } from "./language.ts";
import { machine } from "./machine.ts";
import { outputs } from "./outputs.ts";
import { players } from "./players.ts";
import { service } from "./service.ts";
import { settings } from "./settings.ts";
import { tournament } from "./tournament.ts";
import { viewer } from "./viewer.ts";

/** The cabinet's own phrases in French. The parts may share a group, such as `service.settings`. */
export const translation: CabinetTranslation[] = [
  players,
  { service },
  { service: settings },
  { service: faults },
  { service: machine },
  { service: outputs },
  { service: language },
  tournament,
  viewer,
];
