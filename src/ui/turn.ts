import { Field, type InstanceList, STRIDE } from "./draw-list.ts";

const COSINES = [1, 0, -1, 0] as const;

/** Turns the instances from `from` up to `to` (values of `list.count`) clockwise about a point, in pixels. */
export function turnInstances(
  list: InstanceList,
  from: number,
  to: number,
  quarterTurns: number,
  cx: number,
  cy: number,
): void {
  const turns = quarterTurns & 3;
  if (turns === 0) return;
  const cosine = COSINES[turns]!;
  const sine = COSINES[(turns + 3) & 3]!;
  // Rounded, so that edges on whole pixels stay on them.
  const right = Math.round(cx - cx * cosine + cy * sine);
  const down = Math.round(cy - cx * sine - cy * cosine);
  const { floats } = list;
  for (let at = from * STRIDE; at < to * STRIDE; at += STRIDE) {
    const halfWidth = floats[at + Field.width]! / 2;
    const halfHeight = floats[at + Field.height]! / 2;
    const x = floats[at + Field.x]! + halfWidth;
    const y = floats[at + Field.y]! + halfHeight;
    floats[at + Field.x] = x * cosine - y * sine + right - halfWidth;
    floats[at + Field.y] = x * sine + y * cosine + down - halfHeight;
    floats[at + Field.angle]! += (turns * Math.PI) / 2;
  }
}
