import { Field, type InstanceList, Kind } from "../../ui/draw-list.ts";

// Debris is behind the whole list. Only while it is fresh is it also seen on a panel of glass, under all that follows that panel.

/** Debris has sunk through the glass by this age, which is before the next Tetrimino needs the room. */
export const SINK_SECONDS = 0.3;

export function isGlass({ floats, words }: InstanceList, at: number): boolean {
  return words[at + Field.kind] === Kind.panel && floats[at + Field.d]! > 0;
}

const bounds = new Int32Array(4);

/** Its left, top, right and bottom on the screen, in whole pixels, valid until the next call. It is turned only by quarters. */
export function boundsOfGlass({ floats, width, height }: InstanceList, at: number): Int32Array {
  const onSide = Math.abs(Math.sin(floats[at + Field.angle]!)) > 0.5;
  const across = floats[at + (onSide ? Field.height : Field.width)]! / 2;
  const down = floats[at + (onSide ? Field.width : Field.height)]! / 2;
  const x = floats[at + Field.x]! + floats[at + Field.width]! / 2;
  const y = floats[at + Field.y]! + floats[at + Field.height]! / 2;
  bounds[0] = Math.max(0, Math.min(width, x - across));
  bounds[1] = Math.max(0, Math.min(height, y - down));
  bounds[2] = Math.max(0, Math.min(width, x + across));
  bounds[3] = Math.max(0, Math.min(height, y + down));
  return bounds;
}
