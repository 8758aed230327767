/** One bit of a mask of buttons. */
export type Bit = 1 | 2 | 4 | 8 | 16 | 32 | 64 | 128 | 256 | 512 | 1024 | 2048 | 4096 | 8192 | 16384 | 32768;

/** The engine's buttons, as bits of the mask that `step` takes. */
export const Button = { left: 1, right: 2, soft: 4, hard: 8, cw: 16, ccw: 32, hold: 64 } as const satisfies Record<
  string,
  Bit
>;

export type ButtonName = keyof typeof Button;

/** The keys of `Button`, lowest bit first. */
export const BUTTON_NAMES = Object.keys(Button) as readonly ButtonName[];

/** Every bit that the engine reads. */
export const ALL_BUTTONS = BUTTON_NAMES.reduce((mask, name) => mask | Button[name], 0);
