import type { GameView } from "./game-view.ts";
import { KINDS, kindOf } from "./index.ts";
import type { Match, ModeId } from "./kind.ts";

// Each kind names its view with a dynamic import, so that one list serves both the page and the host.
const VIEWS = new Map(await Promise.all(KINDS.map(async (kind) => [kind, (await kind.loadView()).view] as const)));

export function viewOfMode(mode: ModeId): GameView<Match> {
  return VIEWS.get(kindOf(mode))!;
}
