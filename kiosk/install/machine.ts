import { existsSync } from "node:fs";
import { findConfigFile } from "../config-file.ts";
import { findProgram } from "../programs.ts";
import { CONFIG_FILE, CONFIG_FOLDER, PROGRAM_FOLDER } from "./places.ts";

/** The programs that the unit runs, and the Debian or Ubuntu package of each. */
const PACKAGES = { cage: "cage", seatd: "seatd", Xwayland: "xwayland", chvt: "kbd" };
const SERVICE_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

export function missingPackages(): string[] {
  return Object.entries(PACKAGES).flatMap(([program, name]) => (findProgram(program, SERVICE_PATH) ? [] : [name]));
}

/** The config that was named. Failing that, the installed command means its own cabinet's, and any other this folder's. */
export function configToReportOn(given: string | undefined): string | null {
  const installed = existsSync(CONFIG_FOLDER) ? CONFIG_FILE : null;
  if (given === undefined && import.meta.url.startsWith(`file://${PROGRAM_FOLDER}/`)) return installed;
  return findConfigFile(given) ?? installed;
}
