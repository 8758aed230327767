import { setTyping } from "../../controls/keys.ts";
import "gamecontroller.js";
import type { Config } from "../../config/schema.ts";
import {
  configureControls,
  createControls,
  rawDevicesOf,
  receiveWired,
  sampleControls,
  type Taken,
  takeTick,
} from "../../controls/controls.ts";
import type { Pad } from "../../controls/pad.ts";
import { padOfStation } from "../../controls/pads.ts";
import type { Diagonals, RawDevice } from "../../controls/panel.ts";
import type { WiredEvent } from "../../protocol/wired.ts";
import { blockGestures, captureKeyboard } from "./keyboard.ts";
import { watchSampleGaps } from "./sample-gaps.ts";

/** The page's pads and keyboard. Each function may be passed on by itself. */
export interface Inputs {
  sample(now: number): void;
  /** One tick's masks, for all four stations, and its signals. */
  take(): Taken;
  configure(config: Config): void;
  /** A player's own rule, or null to go back to the config's. */
  setDiagonals(station: number, rule: Diagonals | null): void;
  /** Whether a keyboard's keys come as `typed` signals. */
  setTyping(wanted: boolean, lettersOnly?: boolean): void;
  rawDevices(): RawDevice[];
  /** `strength` is from 0 to 1. */
  rumble(station: number, strength: number, ms: number): void;
  /** For `link.onWired`. */
  wired(event: WiredEvent): void;
  /** When the latest press that `take` has handed out was seen; null before any. */
  pressedAt(): number | null;
}

/** What we use of gamecontroller.js, which has no types and no exports: importing it sets `window.gameControl`. */
interface GameControl {
  on(event: "connect" | "disconnect", listener: () => void): void;
  getGamepad(index: number): { vibrate(strength: number, ms: number): Promise<unknown> | undefined } | null;
  checkStatus(): void;
}

interface PadNotices {
  /** `strength` is from 0 to 1. Does nothing on a pad that cannot. */
  rumble(index: number, strength: number, ms: number): void;
}

/** Calls `onChange` when a pad comes or goes. The library keeps one listener, so a page calls this once. */
function watchPads(onChange: () => void): PadNotices {
  // It is missing where the browser has no Gamepad API.
  const library = (window as { gameControl?: GameControl }).gameControl;
  if (library) {
    // We read pads ourselves. Its own poll throws on a pad just unplugged, and a quick replug starts a second one.
    library.checkStatus = (): void => {};
    library.on("connect", onChange);
    library.on("disconnect", onChange);
  }
  return {
    rumble(index: number, strength: number, ms: number): void {
      // A pad that is unplugged meanwhile, or has no motor, refuses; the game is no worse for it.
      library
        ?.getGamepad(index)
        ?.vibrate(strength, ms)
        ?.catch(() => {});
    },
  };
}

const NO_PADS: readonly Gamepad[] = [];

/** A pad that the host reads has none here. */
const hasCoinSwitch = ({ coins }: Pad): boolean => coins.length > 0;

function readGamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A page that is not served securely, or is framed without leave, has only its keyboard.
    return NO_PADS;
  }
}

/** Takes over the window's keyboard and pads for the life of the page. */
export function createInputs(config: Config, onFault?: (code: string, detail: string) => void): Inputs {
  const controls = createControls(config);
  const noteGap = watchSampleGaps((detail) => onFault?.("coin-gap", detail));

  function sample(now: number): void {
    sampleControls(controls, readGamepads(), now);
    noteGap(now, controls.pads.all.some(hasCoinSwitch));
  }

  // The press that reveals a pad may be over before the timer's next sample.
  const notices = watchPads(() => sample(performance.now()));
  captureKeyboard(controls);
  blockGestures();
  return {
    sample,
    take: () => takeTick(controls),
    configure: (config) => configureControls(controls, config),
    setDiagonals(station, rule) {
      controls.diagonals[station] = rule;
    },
    setTyping: (wanted, lettersOnly) => setTyping(controls.keys, wanted, lettersOnly),
    rawDevices: () => rawDevicesOf(controls),
    rumble(station, strength, ms) {
      const index = padOfStation(controls.pads, station)?.index ?? null;
      if (index !== null && controls.pads.config.controls.rumble) notices.rumble(index, strength, ms);
    },
    wired: (event) => receiveWired(controls, event, performance.now()),
    pressedAt: () => controls.pressedAt,
  };
}
