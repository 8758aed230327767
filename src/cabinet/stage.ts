import { STAGES } from "../ui/stages.ts";
import type { Cabinet } from "./state.ts";

/** The stage follows the oldest game on the screen, or the page of attract mode. It stays as it is through results and menus. */
export function updateStage(cabinet: Cabinet): void {
  const match = cabinet.sessions.running[0]?.match;
  if (match !== undefined) cabinet.stage = (match.stage ?? match.setup.seed) % STAGES.length;
  else if (cabinet.attract.showing !== null) cabinet.stage = cabinet.attract.showing.stage;
}
