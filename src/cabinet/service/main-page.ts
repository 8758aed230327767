import { MINUTE_MS } from "../../config/time-units.ts";
import type { Machine } from "../machine.ts";
import { boardItems } from "./board-pages.ts";
import { booksItems, faultItems, highScoreItems, resetItems } from "./books-pages.ts";
import { inColumns } from "./columns.ts";
import { controlItems, openInputTest } from "./controls-pages.ts";
import { hoursItem, urgentHoursItems } from "./hours-pages.ts";
import { ask, askHost, confirmed, submenu, toggle } from "./items.ts";
import { languageItem } from "./language-pages.ts";
import { machineItems } from "./machine-pages.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { outputsLine, outputWarnings } from "./output-pages.ts";
import { faultRow } from "./plain-words.ts";
import { priceItems } from "./price-pages.ts";
import { attractItems, cabinetItems, gameItems, screenItems, soundItems } from "./settings-pages.ts";
import { tournamentItem } from "./tournament-pages.ts";

/** What the operator should see first. */
function warnings(cabinet: Machine, menu: ServiceMenu): Item[] {
  const choose = (): void => openInputTest(cabinet, menu);
  const words = cabinet.phrases.service.main;
  const lines: Item[] = [
    ...cabinet.health.alerts.map(({ code, text }) => {
      const { label, hint } = faultRow(cabinet, code, text);
      return { label: words.problem(label), hint };
    }),
    ...[...cabinet.health.jammedSlots].map((slot) => ({ ...words.jammed(slot + 1), choose })),
    ...outputWarnings(cabinet, menu),
    ...(menu.report?.deadSwitches ?? []).map(({ station, button, games }) => ({
      ...words.deadSwitch(station + 1, words.switches[button] ?? button.toUpperCase(), games),
      choose,
    })),
  ];
  return lines.map((line) => ({ ...line, warning: true }));
}

function eventNightItem(cabinet: Machine, menu: ServiceMenu): Item {
  const night = cabinet.till.eventNight.current;
  const words = cabinet.phrases.service.main;
  const row =
    night === null
      ? words.eventNightOff(cabinet.config.eventNight.hours)
      : words.eventNightOn(Math.ceil((night.endsAt - cabinet.clock.now) / MINUTE_MS));
  return toggle(cabinet, row, night !== null, (on) =>
    on
      ? ask(cabinet, menu, words.startEventNight(cabinet.config.eventNight.hours), () =>
          cabinet.till.eventNight.start(),
        )
      : ask(cabinet, menu, words.endEventNight, () => cabinet.till.eventNight.end()),
  );
}

const performanceItems: Items = ({ health: { performance }, phrases }) => {
  const words = phrases.service.performance;
  if (performance === null) return [words.measuring];
  const { renderer, quality, framesPerSecond, frameMs, worstFrameMs, gpuMs, lagMs, worstSampleGapMs } = performance;
  const time = (ms: number | null): string => (ms === null ? "-" : words.milliseconds(ms));
  return [
    { ...words.renderer, value: words.renderers[renderer] },
    { ...words.quality, value: phrases.service.choices[quality] },
    { ...words.frameRate, value: phrases.format.decimal(framesPerSecond, 1) },
    { ...words.frameTime, value: time(frameMs) },
    { ...words.worstFrame, value: time(worstFrameMs) },
    { ...words.gpuTime, value: time(gpuMs) },
    { ...words.lag, value: time(lagMs) },
    { ...words.sampleGap, value: time(worstSampleGapMs) },
  ];
};

export const mainItems: Items = (cabinet, menu) => {
  const words = cabinet.phrases.service.main;
  const faults = menu.report?.faults.length ?? 0;
  const quit = (): void => askHost(cabinet, menu, { type: "quit" }, words.stopping);
  const isTournamentOn = cabinet.tournaments.current !== null;
  const quitRow = cabinet.host === "kiosk" ? words.quitInstalled : words.quit;
  const urgent = [
    ...warnings(cabinet, menu),
    ...(isTournamentOn ? [tournamentItem(cabinet, menu)] : []),
    ...urgentHoursItems(cabinet),
  ];
  const usual = [
    submenu(menu, words.books, booksItems),
    submenu(menu, words.prices, priceItems),
    hoursItem(cabinet, menu),
    // Near the top, for an operator who cannot read the rest.
    languageItem(cabinet, menu),
    eventNightItem(cabinet, menu),
    ...(isTournamentOn ? [] : [tournamentItem(cabinet, menu)]),
    submenu(menu, words.games, gameItems),
    submenu(menu, words.controls, controlItems),
    ...outputsLine(cabinet, menu),
    submenu(menu, words.sound, soundItems),
    submenu(menu, words.screen, screenItems),
    submenu(menu, words.attract, attractItems),
    submenu(menu, words.cabinet, cabinetItems),
    ...(cabinet.health.board ? [submenu(menu, cabinet.phrases.service.board.open, boardItems)] : []),
    ...(cabinet.health.machine ? [submenu(menu, cabinet.phrases.service.machine.open, machineItems)] : []),
    submenu(menu, words.highScores, highScoreItems),
    { ...submenu(menu, words.faults, faultItems), value: faults > 0 ? String(faults) : "" },
    submenu(menu, words.performance, performanceItems),
    submenu(menu, words.resets, resetItems),
    ...(cabinet.host === "none" ? [] : [confirmed(cabinet, menu, quitRow, quit)]),
    { ...words.leave, choose: () => menu.pages.pop() },
  ];
  return [...urgent, ...inColumns(usual)];
};
