import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { COMBINATION_TICKS } from "../../src/cabinet/service/access.ts";
import { type GridKey, gridOf, keyAt, moveCursor } from "../../src/cabinet/service/key-grid.ts";
import type { Cursor } from "../../src/cabinet/service/menu.ts";

const takings = (plays) => ({ coins: 2 * plays, cash: 50 * plays, plays });
const totals = (scale) => ({
  ...takings(1234 * scale),
  ...{ bought: 1234 * scale, bonus: 40, service: 3, spent: 1270 * scale, refunded: 2, cleared: 0, freePlays: 12 },
  byMode: [{ mode: "marathon", plays: 800 * scale, meanSeconds: 251, minutesPerCredit: 3.62 }],
  bySlot: [{ slot: 0, coins: 2468 * scale, cash: 61_700 * scale }],
  byDay: Array.from({ length: 28 }, (_, day) => ({
    day: `2026-02-${String(day + 1).padStart(2, "0")}`,
    ...takings(scale * (20 + (day % 7) ** 2)),
  })),
  byWeekday: Array.from({ length: 7 }, (_, day) => takings(scale * (80 + 9 * day * day))),
  byHour: Array.from({ length: 24 }, (_, hour) => takings(scale * Math.max(0, hour - 9) ** 2)),
});

/** Made-up books, as the host would report them. */
export const REPORT = {
  credits: 2,
  today: takings(41),
  period: totals(1),
  lifetime: totals(300),
  collections: [{ at: "2026-01-31 09:12", ...takings(1100) }],
  faults: [{ at: "2026-02-27 23:41", code: "coin-jam", detail: "The switch of coin slot 1 stuck closed." }],
  deadSwitches: [],
};

export function openMenu(rig) {
  return rig.signal({ type: "test-switch" }).signal({ type: "report", report: REPORT });
}

/** Works the stick down a trail of labels, opening each but the last. */
export function goTo(rig, ...labels) {
  labels.forEach((label, depth) => {
    if (depth > 0) rig.press(0, "a");
    for (let pushes = 0; inspectCabinet(rig.cabinet).service.row !== label; pushes++) {
      if (pushes > 60) throw new Error(`no line is called ${label}`);
      rig.press(0, "down");
    }
  });
  return rig;
}

export const shown = (rig) => inspectCabinet(rig.cabinet).service;

/** Opens each label of a trail in turn. */
export function choose(rig, ...labels) {
  return goTo(rig, ...labels).press(0, "a");
}

/** The fewest pushes that bring a grid's cursor to the key with this label, or null if the grid has none. */
export function pushesTo(rows: readonly (readonly GridKey[])[], from: Cursor, label: string): string[] | null {
  const steps = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
  const routes = new Map([[`${from.row} ${from.column}`, { at: from, pushes: [] }]]);
  for (const { at, pushes } of routes.values()) {
    if (keyAt(rows, at).label === label) return pushes;
    for (const [push, [x, y]] of Object.entries(steps)) {
      const next = moveCursor(rows, at, x, y);
      const place = `${next.row} ${next.column}`;
      if (!routes.has(place)) routes.set(place, { at: next, pushes: [...pushes, push] });
    }
  }
  return null;
}

/** Works the stick to each key of the grid in turn, and presses A on it. A space stands for the space bar. */
export function pressKeys(rig, labels: Iterable<string>) {
  for (const label of labels) {
    const page = rig.cabinet.service.pages.at(-1);
    // Japanese begins on kana.
    if (page.characters === "kana" && /^([A-Z]|abc)$/.test(label)) pressKeys(rig, ["?&£", "ABC"]);
    const { space, done, lowerCase } = rig.cabinet.phrases.service.keys;
    const own = { " ": space, DONE: done, abc: lowerCase }[label] ?? label;
    const pushes = pushesTo(gridOf(rig.cabinet, page), page.cursor, own);
    if (pushes === null) throw new Error(`the grid has no ${label}`);
    rig.press(0, [...pushes, "a"].join(" "));
  }
  return rig;
}

export const enter = (rig, text: string) => pressKeys(rig, [...text, "DONE"]);

/** Holds A, B and X for three seconds. */
export const askForPin = (rig) => rig.hold(0, "a+b+hold", COMBINATION_TICKS);

/** Counts every tap from now on, in `count`. */
export function countPresses(rig) {
  const presses = { count: 0 };
  const { hold } = rig;
  rig.hold = (...tap) => {
    presses.count++;
    return hold(...tap);
  };
  return presses;
}
