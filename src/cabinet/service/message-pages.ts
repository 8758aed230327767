import type { Machine } from "../machine.ts";
import { ask, changeSettings, showMessage, submenu } from "./items.ts";
import { charactersFor } from "./key-grid.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { rangeOf } from "./setting-items.ts";
import { textPage } from "./text-entry.ts";

const PATH = ["attract", "messages"];

/** Opens the grid on a message, or on a new one at the end of the list. */
function write(cabinet: Machine, menu: ServiceMenu, index: number): void {
  const words = cabinet.phrases.service.attract;
  const before = cabinet.config.attract.messages[index];
  const submit = (text: string): void => {
    const { messages, order } = cabinet.config.attract;
    // If the list has changed meanwhile, the writing is kept and nothing else is written over.
    const path = [...PATH, messages[index] === before ? Math.min(index, messages.length) : messages.length];
    if (text === "") showMessage(cabinet, menu, words.empty, false);
    else if (changeSettings(cabinet, menu, { path, value: text })) {
      menu.pages.pop();
      const isShown = order.includes("slides");
      showMessage(cabinet, menu, isShown ? words.saved : words.savedButHidden, isShown);
    }
  };
  const { label: title, hint } = words.messagePage;
  const [longest, characters] = [rangeOf([...PATH, 0]).most, charactersFor(cabinet.config.cabinet.language)];
  menu.pages.push(textPage({ title, hint, longest, characters, showsSlide: true, submit }, before));
}

function oneMessageItems(cabinet: Machine, menu: ServiceMenu, index: number): Item[] {
  const words = cabinet.phrases.service.attract;
  const slide = cabinet.config.attract.messages[index];
  if (slide === undefined) return [];
  const remove = (): void => {
    menu.pages.pop();
    if (cabinet.config.attract.messages[index] !== slide) showMessage(cabinet, menu, words.changedMeanwhile, false);
    else if (changeSettings(cabinet, menu, { path: [...PATH, index] })) showMessage(cabinet, menu, words.deleted);
  };
  return [
    { ...words.edit, preview: { slide }, choose: () => write(cabinet, menu, index) },
    {
      ...words.delete,
      preview: { slide },
      choose: () => ask(cabinet, menu, words.delete, remove, { preview: { slide } }),
    },
  ];
}

export const messageItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.attract;
  const { messages } = cabinet.config.attract;
  const hasRoom = messages.length < rangeOf(PATH).most;
  return [
    ...messages.map((message, index) => ({
      ...submenu(menu, { label: words.message(index + 1), hint: message }, () => oneMessageItems(cabinet, menu, index)),
      value: message.replace(/\s+/g, " "),
    })),
    ...(hasRoom ? [{ ...words.add, choose: () => write(cabinet, menu, messages.length) }] : []),
  ];
};
