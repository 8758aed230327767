import { EVERY_ADDRESS } from "../../config/sections/board.ts";
import { BOARD_PATH } from "../../protocol/board.ts";
import type { Machine } from "../machine.ts";
import { changeSettings, listPage, wordsForSetting } from "./items.ts";
import type { Item, Items, ListPage, ServiceMenu } from "./menu.ts";
import { setting } from "./setting-items.ts";

const ADDRESS = ["board", "address"];

function addressName({ phrases }: Machine, address: string): string {
  const words = phrases.service.board;
  return address === "" ? phrases.service.off : address === EVERY_ADDRESS ? words.everyAddress : address;
}

/** The one that is set stays on the list when the machine does not have it. */
function addressPage(cabinet: Machine, menu: ServiceMenu, title: string): ListPage {
  const words = cabinet.phrases.service.board;
  const choices = (): string[] => [
    ...new Set(["", EVERY_ADDRESS, ...cabinet.health.board!.addresses, cabinet.config.board.address]),
  ];
  const items = (): Item[] =>
    choices().map((value) => ({
      label: addressName(cabinet, value),
      hint: words.hints[value === "" ? "off" : value === EVERY_ADDRESS ? "every" : "one"],
      value: value === cabinet.config.board.address ? cabinet.phrases.service.inUse : "",
      choose(): void {
        menu.pages.pop();
        changeSettings(cabinet, menu, { path: ADDRESS, value });
      },
    }));
  return { ...listPage(title, items), row: choices().indexOf(cabinet.config.board.address) };
}

/** Where it can be reached, or why it cannot. */
function statusItems({ health, config, phrases }: Machine): Item[] {
  const words = phrases.service.board;
  const { addresses, urls, problem } = health.board!;
  if (config.board.address === "") return addresses.length === 0 ? [words.noNetwork] : [];
  if (problem !== null) return [{ ...words.problems[problem], warning: true }];
  // The bare address leads there too, and is less to type on a remote.
  return urls.map((url) => ({ label: url.replace(BOARD_PATH, ""), hint: words.typeThis }));
}

export const boardItems: Items = (cabinet, menu) => {
  const { label, hint } = wordsForSetting(cabinet, ADDRESS);
  const choose = (): unknown => menu.pages.push(addressPage(cabinet, menu, label));
  return [
    { label, hint, value: addressName(cabinet, cabinet.config.board.address), choose },
    setting(cabinet, menu, ["board", "port"]),
    setting(cabinet, menu, ["board", "viewers"]),
    ...statusItems(cabinet),
  ];
};
