import { inspectCabinet } from "../../src/cabinet/inspect.ts";

const takings = (plays) => ({ coins: 2 * plays, cash: 50 * plays, plays });
const totals = (scale) => ({
  ...takings(1234 * scale),
  ...{ bought: 1234 * scale, bonus: 40, service: 3, spent: 1270 * scale, refunded: 2, cleared: 0, freePlays: 12 },
  byMode: [{ mode: "marathon", plays: 800 * scale, meanSeconds: 251 }],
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
