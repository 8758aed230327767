import { byNumber } from "../../../ui/format.ts";

const PACK = 1024;
const packed = byNumber((both) => `${Math.floor(both / PACK)}/${both % PACK}`);

/** 3/6 */
export function outOf(part: number, whole: number): string {
  return packed(part * PACK + whole);
}

/** +2 */
export const plus = byNumber((points) => `+${points}`);
