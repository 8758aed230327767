import type { Config } from "../config/schema.ts";
import { MOST_PADS } from "../config/sections/controls.ts";
import { usbOf } from "./encoders.ts";
import type { Pad } from "./pad.ts";
import { isWired } from "./wiring.ts";

/** The pad that last had each place, plugged in or not. */
export type Places = (Pad | undefined)[];

const EVERY_PLACE = Array.from({ length: MOST_PADS }, (_, place) => place);

/**
 * Numbers the browser's pads, which are in index order. Nobody moves up when a neighbour is unplugged, and one that
 * comes back has its old place; but a pad never seen before puts them all in index order, as a reboot would.
 */
export function placePads(pads: readonly Pad[], places: Places, config: Config): void {
  const free = new Set(EVERY_PLACE.filter((place) => !isWired(config, place)));
  const placed = new Map<Pad, number>();
  const give = (suits: (pad: Pad, place: number) => boolean): void => {
    for (const pad of pads) {
      const place = placed.has(pad) ? undefined : [...free].find((place) => suits(pad, place));
      if (place === undefined) continue;
      placed.set(pad, place);
      free.delete(place);
    }
  };
  const isMakeFor = (pad: Pad, place: number): boolean => config.controls.pads[place]?.usb === usbOf(pad.id);
  const isKnown = (pad: Pad): boolean =>
    places.some((last) => last === pad || (last?.id === pad.id && !pads.includes(last)));
  if (!pads.every(isKnown)) places.length = 0;
  give((pad, place) => isMakeFor(pad, place) && places[place] === pad);
  give(isMakeFor);
  give((pad, place) => places[place] === pad);
  give((pad, place) => places[place]?.id === pad.id && places[place].index === pad.index);
  give((pad, place) => places[place]?.id === pad.id);
  give(() => true);
  for (const pad of pads) {
    pad.place = placed.get(pad) ?? null;
    if (pad.place !== null) places[pad.place] = pad;
  }
}
