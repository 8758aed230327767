import { STAGES } from "../ui/stages.ts";
import type { Cabinet } from "./state.ts";

/** The stage follows the oldest game on the screen, or the demo. It stays as it is through results and menus. */
export function updateStage(cabinet: Cabinet): void {
  const match = cabinet.sessions.running[0]?.match ?? cabinet.attract.showing?.demo?.match;
  if (match !== undefined) cabinet.stage = (match.stage ?? match.setup.seed) % STAGES.length;
}
