import { type InstanceList, STRIDE } from "../../src/ui/draw-list.ts";

/** A list that can be drawn after the scene has gone on. */
export function copyOf(list: InstanceList): InstanceList {
  const floats = list.floats.slice(0, list.count * STRIDE);
  const { pictures, backdrop, camera } = list;
  return {
    ...list,
    floats,
    words: new Uint32Array(floats.buffer),
    pictures: [...pictures],
    backdrop: { ...backdrop },
    camera: { ...camera },
  };
}
