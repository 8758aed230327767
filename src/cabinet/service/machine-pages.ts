import type { MachineStatus } from "../../protocol/machine.ts";
import type { Machine } from "../machine.ts";
import { cityOf, clockPage, zonePage } from "./clock-pages.ts";
import { ask, askHost, confirmed, listPage, showMessage } from "./items.ts";
import { askMachine } from "./machine-requests.ts";
import type { Item, Items, ListPage, ServiceMenu } from "./menu.ts";

export function soundPage(cabinet: Machine, menu: ServiceMenu, title: string, onDone: () => void): ListPage {
  const words = cabinet.phrases.service.machine;
  const heard = (): void => showMessage(cabinet, menu, words.soundSet);
  const items = (): Item[] => {
    const { outputs, output } = cabinet.health.machine!.system!;
    const lines = outputs.map(({ id, kind, name }): Item => {
      const alike = outputs.filter((other) => other.kind === kind).map((other) => other.id);
      return {
        label: alike.length > 1 ? `${words.outputs[kind]} ${alike.indexOf(id) + 1}` : words.outputs[kind],
        hint: name,
        value: id === output ? words.inUse : "",
        choose: () => askMachine(cabinet, menu, { name: "set-sound", output: id }, heard, words.listen),
      };
    });
    return [...lines, { ...words.soundDone, choose: onDone }];
  };
  const hasOutputs = cabinet.health.machine!.system!.outputs.length > 0;
  return { ...listPage(title, items), intro: hasOutputs ? words.soundIntro : words.noOutputs };
}

/** A line that checks a stick's settings, asks, and then uses them. */
export function copyFromStickItem(cabinet: Machine, menu: ServiceMenu, onCopied?: () => void): Item {
  const words = cabinet.phrases.service.machine;
  const use = (): void =>
    askMachine(cabinet, menu, { name: "copy-from-stick" }, () => {
      onCopied?.();
      showMessage(cabinet, menu, words.copiedFrom);
    });
  const check = (): void =>
    askMachine(cabinet, menu, { name: "check-stick" }, (found) => {
      if (found.name === "checked")
        ask(cabinet, menu, words.useCopy(found.from, found.pictures, found.changesPin), use);
    });
  return { ...words.copyFrom, choose: check };
}

function systemItems(cabinet: Machine, menu: ServiceMenu, system: NonNullable<MachineStatus["system"]>): Item[] {
  const words = cabinet.phrases.service.machine;
  const open = (page: typeof zonePage, title: string) => (): unknown =>
    menu.pages.push(page(cabinet, menu, title, () => menu.pages.pop()));
  const inUse = system.outputs.find(({ id }) => id === system.output);
  const sound = inUse?.name.toUpperCase() ?? (system.output === null ? words.automatic : words.missing);
  return [
    { ...words.zone, value: cityOf(system.zone), choose: open(zonePage, words.zone.label) },
    { ...words.clock, value: cabinet.phrases.format.date(system.local), choose: open(clockPage, words.clock.label) },
    { ...words.sound, value: sound, warning: sound === words.missing, choose: open(soundPage, words.sound.label) },
  ];
}

function pictureItems(cabinet: Machine, menu: ServiceMenu, picture: NonNullable<MachineStatus["picture"]>): Item[] {
  const words = cabinet.phrases.service.machine;
  const { step, place, steps, cause } = picture;
  const hint = cause === null ? words.bestPicture : words.steppedDown(words.pictureCauses[cause]);
  const tryBest = (): void =>
    askHost(cabinet, menu, { type: "machine", action: { name: "restart-picture", fromBest: true } }, words.working);
  return [
    { label: words.picture(place, steps), value: words.pictureSteps[step], hint },
    ...(place > 1 ? [confirmed(cabinet, menu, words.tryBest, tryBest)] : []),
  ];
}

export const machineItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.machine;
  const { system, picture } = cabinet.health.machine!;
  const copyTo = (): void =>
    askMachine(cabinet, menu, { name: "copy-to-stick" }, () => showMessage(cabinet, menu, words.copiedTo));
  const setUpAgain = (): void => {
    cabinet.health.firstBoot = {
      step: "controls",
      tieEncoders: cabinet.config.controls.pads.some(({ wired }) => wired),
    };
    menu.pages.length = 0;
  };
  return [
    ...(system ? systemItems(cabinet, menu, system) : []),
    ...(picture ? pictureItems(cabinet, menu, picture) : []),
    { ...words.copyTo, choose: copyTo },
    copyFromStickItem(cabinet, menu),
    ...(cabinet.host === "kiosk" ? [confirmed(cabinet, menu, words.setUpAgain, setUpAgain)] : []),
  ];
};
