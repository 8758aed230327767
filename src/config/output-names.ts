// Apart from the schema, so that the host's driver of the outputs starts without loading it.

export const LAMPS = ["lamp1", "lamp2", "lamp3", "lamp4"] as const;
/** The keys under `outputs` that name an LED. */
export const OUTPUTS = [...LAMPS, "meter", "lockOut"] as const;
export type Output = (typeof OUTPUTS)[number];

/** In place of an LED's name: the meter is worked by a program that listens to MAME's network output. */
export const MAME_METER = "mame";

export function hasOutputs(settings: Readonly<Record<Output, string>> & { readonly mame: boolean }): boolean {
  const { lamp1, lamp2, lamp3, lamp4, meter, lockOut, mame } = settings;
  return mame || Boolean(lamp1 || lamp2 || lamp3 || lamp4 || meter || lockOut);
}
