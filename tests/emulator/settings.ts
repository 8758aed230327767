import { CONFIG_FILE } from "../../kiosk/install/places.ts";
import type { Pc } from "./pc.ts";

const KEPT = "/run/config";

/** Adds a section that the emulated cabinet's config file does not have yet. */
export async function addSection(pc: Pc, name: string, section: object): Promise<void> {
  const setting = `"${name}": ${JSON.stringify(section)},`;
  await pc.shell(`cp ${CONFIG_FILE} ${KEPT}
    sed -i -E 's/^ *"version": *1,/& ${setting}/' ${CONFIG_FILE}; grep -qF '${setting}' ${CONFIG_FILE}`);
}

/** Puts the file back as it was before `addSection`. */
export async function removeSection(pc: Pc): Promise<void> {
  await pc.shell(`cat ${KEPT} > ${CONFIG_FILE}`);
}
