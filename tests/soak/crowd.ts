// Runs in the page: customers who know only what `inspect` shows, and touch only the faked sticks.
import { WIDTH } from "../../src/engine/matrix.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { tapsFor } from "../e2e/player.ts";
import { PAD } from "../support/pads.ts";

export { gpuCounts } from "../render/gpu-spy.ts";

/** Somebody's doings. Each number is a wait in milliseconds. */
type Doings = Generator<number, void>;
type Switch = keyof typeof PAD;

const MASHED: readonly Switch[] = ["left", "right", "up", "up", "down", "cw", "ccw", "hold"];
const GIVE_UP_MS = 2300;
const PULSE_MS = 50;

/** `pulses` is by coin slot. */
export const tally = { pulses: [0, 0], presses: 0, mostPieces: 0, attractPages: [] as string[], wasClosed: false };

const actors: { doings: Doings; wakeAt: number }[] = [];
const random = createRandom(0);
const roll = (bound: number): number => nextBelow(random, bound);
const look = () => window.stackade.inspect();
let door: "open" | "closing" | "frozen" = "closing";
let pulsesOwed = 0;
let customers = 0;
let standingBack = 0;

function* standBackIfFrozen(): Doings {
  standingBack++;
  while (door === "frozen") yield 50;
  standingBack--;
}

function* press(station: number, name: Switch, ms = 20 + roll(60)): Doings {
  window.fakePads.button(station, PAD[name], true);
  tally.presses++;
  yield ms;
  window.fakePads.button(station, PAD[name], false);
  yield 20 + roll(40);
}

function* mash(station: number): Doings {
  const held = PAD[MASHED[roll(MASHED.length)]!];
  window.fakePads.button(station, held, roll(2) === 0);
  for (let count = 1 + roll(4); count > 0; count--) yield* press(station, MASHED[roll(MASHED.length)]!);
  window.fakePads.button(station, held, false);
}

/** The tidy player knows only the usual Matrix. */
const isWide = ({ matrix }) => matrix.some((row) => row.length > WIDTH);

/** One customer, who wants `mode` and leaves when out of patience. */
function* visit(station: number, mode: string): Doings {
  const leavesAt = performance.now() + 10_000 + roll(70_000);
  const playsWell = roll(2) === 0;
  do {
    yield* standBackIfFrozen();
    const { credits, stations } = look();
    const shown = stations[station]!;
    const leaving = door === "closing" || performance.now() > leavesAt;
    tally.mostPieces = Math.max(tally.mostPieces, Number(shown.pieces ?? 0));
    if (shown.screen === "attract") {
      if (credits === 0) pulsesOwed = 1 + roll(4);
      yield* press(station, "start", 300);
    } else if (shown.screen === "select" && shown.page === "mode") {
      yield* press(station, shown.mode === mode ? "start" : "down");
    } else if (shown.screen === "play") {
      if (leaving) yield* press(station, "start", GIVE_UP_MS);
      else if (roll(200) === 0) yield* press(station, "start");
      else if (!playsWell || !shown.falling || isWide(shown)) yield* mash(station);
      else for (const name of tapsFor(shown).split(" ").filter(Boolean)) yield* press(station, name);
    } else if (leaving && shown.screen === "result") yield 200;
    else if (shown.screen === "countdown" || roll(3) === 0) yield* mash(station);
    else yield* press(station, "start");
  } while (look().stations[station]!.screen !== "attract");
}

function* serve(station: number, modes: readonly string[]): Doings {
  for (;;) {
    yield roll(1500);
    yield* standBackIfFrozen();
    if (door === "open") yield* visit(station, modes[customers++ % modes.length]!);
  }
}

function* dropCoins(): Doings {
  for (;;) {
    yield PULSE_MS;
    yield* standBackIfFrozen();
    if (pulsesOwed === 0 && roll(300) > 0) continue;
    pulsesOwed = Math.max(0, pulsesOwed - 1);
    const slot = roll(tally.pulses.length);
    tally.pulses[slot]!++;
    yield* press(slot, "coin", PULSE_MS);
  }
}

function* watch(): Doings {
  for (;;) {
    yield 500;
    yield* standBackIfFrozen();
    const { attract, closed } = look();
    const page = attract?.page as string | undefined;
    tally.wasClosed ||= closed;
    if (page !== undefined && !tally.attractPages.includes(page)) tally.attractPages.push(page);
    window.fakePads.rumbles.length = 0;
  }
}

/** A wait ends only after the page has read the pads once more, so that no press is lost to a busy machine. */
export function arrive(stations: number, modes: readonly string[], seed: number): void {
  random.state = createRandom(seed).state;
  const all = [dropCoins(), watch(), ...Array.from({ length: stations }, (_, station) => serve(station, modes))];
  for (const doings of all) actors.push({ doings, wakeAt: 0 });
  const read = navigator.getGamepads;
  navigator.getGamepads = () => {
    const readAt = performance.now();
    queueMicrotask(() => {
      for (const actor of actors) {
        if (actor.wakeAt <= readAt) actor.wakeAt = performance.now() + actor.doings.next().value!;
      }
    });
    return read();
  };
}

/** While `closing`, nobody comes and players give up. While `frozen`, nobody touches anything. */
export function setDoor(state: typeof door): void {
  door = state;
}

export function isStill(): boolean {
  return standingBack === actors.length;
}

let voices = 0;
const { stop } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.stop = function (when) {
  voices++;
  this.addEventListener("ended", () => voices--, { once: true });
  stop.call(this, when);
};

export function isSilent(): boolean {
  return voices === 0;
}
