import type { Signal } from "../../cabinet/signals.ts";
import type { Entry } from "../../protocol/entries.ts";
import type { Heartbeat, Request, Welcome } from "../../protocol/messages.ts";
import type { WiredEvent } from "../../protocol/wired.ts";

/** The page's way to whatever remembers for it: the host, or browser storage. */
export interface Link {
  readonly welcome: Welcome;
  /** Names this load of the page. */
  readonly run: string;
  /** What has come in. Hand it to `stepCabinet`, then empty it with `signals.length = 0`. */
  readonly signals: Signal[];
  /** Takes what one tick gave out, and keeps no hold on either list. The entries are committed together. */
  send(entries: readonly Entry[], requests: readonly Request[]): void;
  /** Call it about once a second. */
  heartbeat(beat: Heartbeat): void;
  /** Gives `listener` the edges of the pads that the host reads, as they come. */
  onWired(listener: (event: WiredEvent) => void): void;
  /** The address of a picture that the config names. */
  pictureUrl(name: string): string;
}
