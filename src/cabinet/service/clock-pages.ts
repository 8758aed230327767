import type { Machine } from "../machine.ts";
import { cycle } from "../panel-state.ts";
import { listPage, showMessage } from "./items.ts";
import { askMachine } from "./machine-requests.ts";
import type { Item, ListPage, ServiceMenu } from "./menu.ts";

// Each of these pages is made for whoever opens it, who is told when it has been answered.

const FIRST_YEAR = 2026;
const LAST_YEAR = 2099;

/** "America/Argentina/Buenos_Aires" as BUENOS AIRES. */
export function cityOf(zone: string): string {
  return zone.split("/").at(-1)!.replaceAll("_", " ").toUpperCase();
}

const regionOf = (zone: string): string => zone.split("/")[0]!;

function cityPage(cabinet: Machine, menu: ServiceMenu, title: string, region: string, onDone: () => void): ListPage {
  const words = cabinet.phrases.service.machine;
  const system = cabinet.health.machine!.system!;
  const zones = system.zones
    .filter((zone) => regionOf(zone) === region)
    .sort((a, b) => (cityOf(a) < cityOf(b) ? -1 : 1));
  const letters = zones.map((zone) => cityOf(zone)[0]!);
  const firsts = [...new Set(letters)];
  const jump = (step: number): void => {
    page.row = letters.indexOf(firsts[cycle(firsts.indexOf(letters[page.row]!), Math.sign(step), firsts.length)]!);
  };
  const done = (): void => {
    menu.pages.pop();
    onDone();
    showMessage(cabinet, menu, words.zoneSet);
  };
  const items = zones.map(
    (zone): Item => ({
      label: cityOf(zone),
      hint: words.cityHint,
      repeats: true,
      adjust: jump,
      choose: () => askMachine(cabinet, menu, { name: "set-zone", zone }, done),
    }),
  );
  const page = {
    ...listPage(title, () => items),
    intro: words.cityIntro,
    row: Math.max(0, zones.indexOf(system.zone)),
  };
  return page;
}

export function zonePage(cabinet: Machine, menu: ServiceMenu, title: string, onDone: () => void): ListPage {
  const words = cabinet.phrases.service.machine;
  const { zone, zones } = cabinet.health.machine!.system!;
  const regions = [...new Set(zones.map(regionOf))].map((region) => {
    const label = words.regions[region] ?? region.toUpperCase();
    return {
      label,
      hint: words.zone.hint,
      choose: () => menu.pages.push(cityPage(cabinet, menu, label, region, onDone)),
    };
  });
  const keep = { ...words.keepZone(cityOf(zone)), choose: onDone };
  // A new machine is on UTC, which one press too many should not accept.
  const items = zones.includes(zone) ? [keep, ...regions] : [...regions, keep];
  return { ...listPage(title, () => items), intro: words.regionIntro };
}

function daysIn(year: number, month: number): number {
  return month === 2 ? (year % 4 === 0 ? 29 : 28) : [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** The year, month, day, hour and minute, with one of them moved by a step. */
function moved(fields: readonly number[], at: number, step: number): number[] {
  const [year, month] = fields as [number, number];
  const [least, most] = (
    [
      [FIRST_YEAR, LAST_YEAR],
      [1, 12],
      [1, daysIn(year, month)],
      [0, 23],
      [0, 59],
    ] as const
  )[at]!;
  // A clock whose battery has died may be in any year.
  const from = Math.min(most, Math.max(least, fields[at]!));
  const next = fields.with(at, from === fields[at] ? least + cycle(from - least, step, most - least + 1) : from);
  return next.with(2, Math.min(next[2]!, daysIn(next[0]!, next[1]!)));
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function clockPage(cabinet: Machine, menu: ServiceMenu, title: string, onDone: () => void): ListPage {
  const words = cabinet.phrases.service.machine;
  /** Null while it follows the machine's clock. */
  let draft: number[] | null = null;
  const done = (): void => {
    onDone();
    showMessage(cabinet, menu, words.clockSet);
  };
  return listPage(title, () => {
    const fields = draft ?? cabinet.health.machine!.system!.local.split(/\D/).map(Number);
    const [year, month, day, hour, minute] = fields.map(twoDigits);
    const local = `${year}-${month}-${day} ${hour}:${minute}`;
    const value = cabinet.phrases.format.date(local);
    const set = (): void => askMachine(cabinet, menu, { name: "set-clock", local }, done);
    return [
      draft === null ? { ...words.clockIsRight, value, choose: onDone } : { ...words.setClock, value, choose: set },
      ...words.clockFields.map((label, at) => ({
        label,
        hint: words.clockHint,
        value: twoDigits(fields[at]!),
        repeats: true,
        adjust(step: number): void {
          draft = moved(fields, at, Math.sign(step));
        },
      })),
    ];
  });
}
