import type { DeviceSignal, RawDevice } from "../controls/panel.ts";
import type { CpuSeat } from "../games/cpu-players.ts";
import type { Snapshot } from "../protocol/books.ts";
import type { HostNews } from "../protocol/messages.ts";
import type { Language } from "../ui/phrases/languages.ts";
import type { Wording } from "../ui/phrases/wording.ts";

export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** The local hour, 0 to 23. */
  readonly hour: number;
  /** Minutes by which the local clock is ahead of UTC. None if absent. */
  readonly utcOffset?: number;
}

/** How the page is keeping up, for the service menu. Times are in milliseconds, over the last second or so. */
export interface Performance {
  readonly renderer: "webgpu" | "canvas";
  readonly quality: string;
  readonly framesPerSecond: number;
  /** Page-thread work in a frame. */
  readonly frameMs: number;
  readonly worstFrameMs: number;
  /** Null where the GPU offers no timestamps. */
  readonly gpuMs: number | null;
  /** From the sample that saw the last press to the submitted frame that showed it; null before any press. */
  readonly lagMs: number | null;
  readonly worstSampleGapMs: number;
}

/** Anything from outside other than buttons held. */
export type Signal =
  | DeviceSignal
  | HostNews
  | { type: "clock"; clock: Clock }
  /** The page stood still for too long to catch up. */
  | { type: "stall" }
  /** `hung` if the host is still connected, but has not answered for some seconds. */
  | { type: "link"; up: boolean; hung?: true }
  /** A backup has replaced the books while this page ran. They hold every entry that it has made, bar those lost. */
  | { type: "books-replaced"; books: Snapshot }
  | { type: "fault"; code: string; detail: string }
  /** An operator's image turned out missing or broken. */
  | { type: "bad-picture"; name: string; cause: string }
  | { type: "translation"; language: Language; wording: Wording }
  | { type: "video-length"; name: string; seconds: number }
  /** Sent each tick while `wantsRawDevices` is true. */
  | { type: "raw-devices"; devices: readonly RawDevice[] }
  | { type: "performance"; performance: Performance };

/** A seat that the CPU plays, and what it presses on this tick. */
export interface CpuInput extends CpuSeat {
  buttons: number;
}

/** Everything that one tick of the cabinet depends on. */
export interface TickInput {
  /** Each station's mask of `Panel`. */
  readonly stations: readonly number[];
  /** A mask of `Button` for each of `cabinet.cpuSeats`, as that list stood after the last tick. */
  readonly cpu: readonly number[];
  readonly signals: readonly Signal[];
}
