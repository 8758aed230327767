import "gamecontroller.js";

/** What we use of gamecontroller.js, which has no types and no exports: importing it sets `window.gameControl`. */
interface GameControl {
  on(event: "connect" | "disconnect", listener: () => void): void;
  getGamepad(index: number): { vibrate(strength: number, ms: number): Promise<unknown> | undefined } | null;
  checkStatus(): void;
}

export interface PadNotices {
  /** `strength` is from 0 to 1. Does nothing on a pad that cannot. */
  rumble(index: number, strength: number, ms: number): void;
}

/** Calls `onChange` when a pad comes or goes. The library keeps one listener, so a page calls this once. */
export function watchPads(onChange: () => void): PadNotices {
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
