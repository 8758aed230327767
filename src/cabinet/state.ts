import type { MusicState } from "./events.ts";
import type { Machine } from "./machine.ts";
import type { ServiceAccess, ServiceMenu } from "./service/menu.ts";
import type { CpuInput } from "./signals.ts";

/** The whole state. `stepCabinet` changes it, and the scene and the sound read it. */
export interface Cabinet extends Machine {
  /** While it is open it covers every station, and games stand still. */
  service: ServiceMenu | null;
  readonly serviceAccess: ServiceAccess;
  /** The start-up notice covers every station while this is above 0. */
  noticeTicks: number;
  /** The place in `STAGES` of the world on the screen. */
  stage: number;
  readonly music: MusicState;
  /** The seats that need the CPU's buttons on the next tick. */
  readonly cpuSeats: CpuInput[];
}
