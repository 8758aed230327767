/** The engine's buttons, as bits of the mask that `step` takes. */
export const Button = { left: 1, right: 2, soft: 4, hard: 8, cw: 16, ccw: 32, hold: 64 } as const;

export type ButtonName = keyof typeof Button;

export const BUTTON_NAMES = Object.keys(Button) as readonly ButtonName[];

/** Every bit that the engine reads. */
export const ALL_BUTTONS = 127;
