import { encode } from "uqr";
import { BOARD_PATH } from "../protocol/board.ts";
import type { Phrases } from "../ui/phrases/index.ts";
import { element, svg } from "./dom.ts";

/** The blank edge that a reader needs, in squares. */
const QUIET_ZONE = 4;

/** The address that this page came by is known to work, unless it is the cabinet's own. */
export function addressForPhones(told: string | null): string | null {
  return ["127.0.0.1", "localhost"].includes(location.hostname) ? told : location.origin + BOARD_PATH;
}

/** The board's address, to scan and to type. */
export function invitationCard({ viewer }: Phrases, url: string): HTMLElement {
  const { data, size } = encode(url, { border: QUIET_ZONE, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return element(
    "div",
    { class: "invitation" },
    svg(
      "svg",
      { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": url },
      svg("path", { d: squares.join("") }),
    ),
    element(
      "div",
      {},
      element("h3", {}, viewer.onYourPhone),
      element("p", {}, viewer.sameNetwork),
      element("p", { class: "address" }, new URL(url).host),
    ),
  );
}
