import type { BoardStatus } from "../../../src/protocol/board.ts";
import { choose, openMenu } from "../../cabinet/service.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

const ADDRESSES = ["192.168.100.200", "10.0.0.7"];

function boardPage(boot: Boot, address: string, status: Partial<BoardStatus>): Rig {
  const signal = { type: "board", status: { addresses: ADDRESSES, urls: [], problem: null, ...status } };
  return choose(openMenu(boot({ board: { address } }).signal(signal)), "TV AND PHONES");
}

export const BOARD_PAGES: Catalogue = {
  "service-board": {
    reach: (boot) =>
      boardPage(boot, "0.0.0.0", { urls: ADDRESSES.map((address) => `http://${address}:7441/board`) }).press(
        0,
        "down down down",
      ),
  },
  "service-board-address": { reach: (boot) => boardPage(boot, "", {}).press(0, "a down") },
  "service-board-waiting": { reach: (boot) => boardPage(boot, "10.0.0.9", { problem: "no-address" }).press(0, "up") },
};
