// Runs in the browser: `createSound` on a real audio context, with its nodes counted.

import { CHIMES, type MusicState } from "../../src/cabinet/events.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createSound } from "../../src/platform/audio/sound.ts";

const contexts: AudioContext[] = [];
const connected = new Set<AudioNode>();
const faults: string[] = [];
const everConnected = new Set<AudioNode>();
let connections = 0;

const { connect, disconnect } = AudioNode.prototype;
Object.assign(AudioNode.prototype, {
  connect(this: AudioNode, ...to: unknown[]) {
    connections++;
    connected.add(this);
    everConnected.add(this);
    return Reflect.apply(connect, this, to);
  },
  disconnect(this: AudioNode) {
    connected.delete(this);
    Reflect.apply(disconnect, this, []);
  },
});

class WatchedContext extends AudioContext {
  constructor(options?: AudioContextOptions) {
    super(options);
    contexts.push(this);
  }
}
window.AudioContext = WatchedContext;

const RealOscillator = OscillatorNode;
const sound = createSound(makeConfig(), (code, detail) => faults.push(`${code}: ${detail}`));

/** Plays some ticks at once, with a chime on each if `busy`. Gives the number of connections that they made. */
export function tick(ticks: number, busy = false, music: MusicState["music"] = "off"): number {
  const before = connections;
  for (let index = 0; index < ticks; index++) {
    const events = busy ? [{ type: "chime", chime: CHIMES[index % CHIMES.length]!, station: index % 2 } as const] : [];
    sound.play(events, { music, danger: false, attractSound: false, games: 1, stage: 0, layer: 3, volume: 1 });
  }
  return connections - before;
}

export function status() {
  return {
    nodesEver: everConnected.size,
    contexts: contexts.length,
    state: contexts.at(-1)?.state,
    nodes: connected.size,
    faults,
  };
}

const MISHAPS = {
  suspend: () => contexts.at(-1)!.suspend(),
  close: () => contexts.at(-1)!.close(),
  hang: () => Object.defineProperty(contexts.at(-1)!, "currentTime", { value: 1 }),
  "no Web Audio": () => Object.assign(window, { AudioContext: undefined }),
  "broken nodes": () => Object.assign(window, { OscillatorNode: undefined }),
  mend: () => Object.assign(window, { AudioContext: WatchedContext, OscillatorNode: RealOscillator }),
};

export async function cause(mishap: keyof typeof MISHAPS): Promise<void> {
  await MISHAPS[mishap]();
}
