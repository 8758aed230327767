export type { Mode, Ranking, Readout } from "./state.ts";
