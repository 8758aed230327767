import type { Page } from "@playwright/test";

/** A pad at rest. */
export interface PadModel {
  readonly id: string;
  readonly mapping: "standard" | "";
  readonly buttons: number;
  readonly axes: readonly number[];
}

export function model(
  name: string,
  usb: string,
  standard: boolean,
  buttons: number,
  axes: readonly number[],
): PadModel {
  const [vendor, product] = usb.split(":");
  const id = `${name} (${standard ? "STANDARD GAMEPAD " : ""}Vendor: ${vendor} Product: ${product})`;
  return { id, mapping: standard ? "standard" : "", buttons, axes };
}

export const ENCODERS = {
  zeroDelay: model("DragonRise Generic USB Joystick", "0079:0006", true, 16, [0, 0, 0, 0]),
  zeroDelayOnWindows: model("Generic USB Joystick", "0079:0006", false, 12, [0, 0, 0, 0, 0, 0, 0, 0, 0, 3.28571]),
  xinput: model("Xbox 360 Controller", "045e:028e", true, 17, [0, 0, 0, 0]),
  gp2040: model("GP2040-CE", "10c4:82c0", false, 32, [0, 0, 0, 0, 0, 0]),
  brook: model("Brook Fighting Board", "0c12:0c30", false, 14, [0, 0, 0, -1, -1, 0, 0, 0]),
  hori: model("Hori Fighting Stick", "0f0d:0088", false, 13, [0, 0, 0, 0, 0, 0, 0]),
  qanbaOnWindows: model("Qanba Drone", "2c22:2000", false, 14, [0, 0, 0, -1, -1, 0, 0, 0, 0, 1.28571]),
  xinMo: model("Xin-Mo Dual Arcade", "16c0:05e1", false, 24, [0, 0, 0, 0]),
} as const satisfies Record<string, PadModel>;

/** The buttons of a pad with the standard mapping. */
export const PAD = { ccw: 0, cw: 1, hold: 2, coin: 8, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;

/** `window.fakePads`, for a test that works the pads from inside the page. */
export interface PagePads {
  plug(index: number, model: PadModel): void;
  unplug(index: number): void;
  button(index: number, button: number, pressed: boolean): void;
  axis(index: number, axis: number, value: number): void;
  /** Holds a button for `ms` of the page's clock, real or fake. */
  pulse(index: number, button: number, ms: number): void;
  readonly rumbles: { index: number; strength: number; ms: number }[];
}

declare global {
  interface Window {
    fakePads: PagePads;
  }
}

// Runs in the page. As in Chromium, pads are hidden after each load until one is touched, and each read is a copy.
function installPads(models: readonly PadModel[]): void {
  const pads: ({ model: PadModel; buttons: boolean[]; axes: number[] } | null)[] = [null, null, null, null];
  let revealed = false;
  const read = (index: number): object | null => {
    const pad = pads[index];
    if (!pad || !revealed) return null;
    const playEffect = async (_: string, effect: { strongMagnitude: number; duration: number }): Promise<void> => {
      window.fakePads.rumbles.push({ index, strength: effect.strongMagnitude, ms: effect.duration });
    };
    const buttons = pad.buttons.map((pressed) => ({ pressed, touched: pressed, value: Number(pressed) }));
    return { ...pad.model, index, connected: true, buttons, axes: [...pad.axes], vibrationActuator: { playEffect } };
  };
  const announce = (type: string, gamepad: object | null): void => {
    if (gamepad) window.dispatchEvent(Object.assign(new Event(type), { gamepad }));
  };
  const reveal = (): void => {
    if (revealed) return;
    revealed = true;
    for (const index of pads.keys()) announce("gamepadconnected", read(index));
  };
  window.fakePads = {
    rumbles: [],
    plug(index, model) {
      pads[index] = { model, buttons: new Array(model.buttons).fill(false), axes: [...model.axes] };
      announce("gamepadconnected", read(index));
    },
    unplug(index) {
      const last = read(index);
      pads[index] = null;
      announce("gamepaddisconnected", last && { ...last, connected: false });
    },
    button(index, button, pressed) {
      pads[index]!.buttons[button] = pressed;
      reveal();
    },
    axis(index, axis, value) {
      pads[index]!.axes[axis] = value;
      reveal();
    },
    pulse(index, button, ms) {
      this.button(index, button, true);
      setTimeout(() => this.button(index, button, false), ms);
    },
  };
  for (const [index, model] of models.entries()) window.fakePads.plug(index, model);
  navigator.getGamepads = () => pads.map((_, index) => read(index) as Gamepad | null);
}

/** One faked pad, worked from the test. */
export interface FakePad {
  plug(model?: PadModel): Promise<void>;
  unplug(): Promise<void>;
  press(button: number): Promise<void>;
  release(button: number): Promise<void>;
  axis(axis: number, value: number): Promise<void>;
  /** Starts a press that ends after `ms` of the page's clock, and returns at once. */
  pulse(button: number, ms: number): Promise<void>;
  /** Holds a button for `ms` and lets it rest as long, running Playwright's fake clock, which must be installed. */
  tap(button: number, ms?: number): Promise<void>;
}

function fakePad(page: Page, index: number, first: PadModel): FakePad {
  const set = (button: number, pressed: boolean): Promise<void> =>
    page.evaluate((args) => window.fakePads.button(...args), [index, button, pressed] as const);
  const pulse = (button: number, ms: number): Promise<void> =>
    page.evaluate((args) => window.fakePads.pulse(...args), [index, button, ms] as const);
  return {
    plug: (model = first) => page.evaluate((args) => window.fakePads.plug(...args), [index, model] as const),
    unplug: () => page.evaluate((index) => window.fakePads.unplug(index), index),
    press: (button) => set(button, true),
    release: (button) => set(button, false),
    axis: (axis, value) => page.evaluate((args) => window.fakePads.axis(...args), [index, axis, value] as const),
    pulse,
    async tap(button, ms = 40) {
      await pulse(button, ms);
      await page.clock.runFor(2 * ms);
    },
  };
}

/** Replaces the Gamepad API with these pads, in this page and after each reload. Call it before `goto`. */
export async function fakePads(page: Page, models: readonly PadModel[] = [ENCODERS.zeroDelay]): Promise<FakePad[]> {
  // tsx wraps named functions in a helper that the page lacks.
  await page.addInitScript(`{ const __name = (it) => it; (${installPads})(${JSON.stringify(models)}); }`);
  return models.map((model, index) => fakePad(page, index, model));
}
