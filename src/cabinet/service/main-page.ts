import { endEventNight, eventNightNow, startEventNight } from "../event-night.ts";
import type { Cabinet } from "../state.ts";
import { booksItems, faultItems, highScoreItems, resetItems } from "./books-pages.ts";
import { controlItems, openInputTest } from "./controls-pages.ts";
import { askHost, confirmed, submenu, toggle } from "./items.ts";
import type { Item, Items, ServiceMenu } from "./menu.ts";
import { attractItems, cabinetItems, gameItems, priceItems, screenItems, soundItems } from "./settings-pages.ts";

const MINUTE_MS = 60_000;
const SWITCH_NAMES: Record<string, string> = { hard: "UP", soft: "DOWN", ccw: "A", cw: "B", hold: "X" };

/** What the operator should see first. */
function warnings(cabinet: Cabinet, menu: ServiceMenu): Item[] {
  const choose = (): void => openInputTest(menu);
  const lines: Item[] = [
    ...cabinet.alerts.map(({ code, text }) => ({
      label: `PROBLEM: ${code.replace("-", " ").toUpperCase()}`,
      hint: text,
    })),
    ...[...cabinet.jammedSlots].map((slot) => ({
      label: `COIN SLOT ${slot + 1} IS JAMMED`,
      hint: "Its switch is stuck closed.",
      choose,
    })),
    ...(menu.report?.deadSwitches ?? []).map(({ station, button, games }) => ({
      label: `CHECK PLAYER ${station + 1} ${SWITCH_NAMES[button] ?? button.toUpperCase()}`,
      hint: `Nobody has pressed it in ${games} games, so it may be dead. Try it in the input test.`,
      choose,
    })),
  ];
  return lines.map((line) => ({ ...line, warning: true }));
}

function eventNightItem(cabinet: Cabinet): Item {
  const night = eventNightNow(cabinet);
  const hint =
    night === null
      ? `Free play, one seed for all and its own score tables, for ${cabinet.config.eventNight.hours} hours.`
      : `It ends by itself in ${Math.ceil((night.endsAt - cabinet.clock.now) / MINUTE_MS)} minutes.`;
  return toggle("EVENT NIGHT", hint, night !== null, (on) => (on ? startEventNight(cabinet) : endEventNight(cabinet)));
}

const performanceItems: Items = ({ performance }) => {
  if (performance === null) return [{ label: "MEASURING" }];
  const { renderer, quality, framesPerSecond, frameMs, worstFrameMs, gpuMs, lagMs, worstSampleGapMs } = performance;
  const time = (ms: number | null): string => (ms === null ? "-" : `${ms.toFixed(1)} MS`);
  return [
    {
      label: "RENDERER",
      value: renderer === "webgpu" ? "WEBGPU" : "CANVAS 2D",
      hint: "The fault log says why, if it fell back.",
    },
    { label: "QUALITY", value: quality.toUpperCase(), hint: "On auto, it steps down when frames run late." },
    {
      label: "FRAMES A SECOND",
      value: framesPerSecond.toFixed(1),
      hint: "It should match the monitor's refresh rate.",
    },
    { label: "FRAME TIME", value: time(frameMs), hint: "The page's work for one frame, on average." },
    { label: "WORST FRAME", value: time(worstFrameMs), hint: "The longest in the last second." },
    { label: "GPU TIME", value: time(gpuMs), hint: "For one frame, where the GPU offers timestamps." },
    {
      label: "INPUT LAG",
      value: time(lagMs),
      hint: "From the last press to the frame that showed it. The monitor adds its own.",
    },
    { label: "WORST SAMPLE GAP", value: time(worstSampleGapMs), hint: "Coin pulses must be longer than this." },
  ];
};

export const mainItems: Items = (cabinet, menu) => {
  const faults = menu.report?.faults.length ?? 0;
  const quit = (): void => askHost(cabinet, menu, { type: "quit" }, "Stopping...");
  const quitHint = cabinet.host === "kiosk" ? "The program starts again by itself." : "Stops the cabinet's program.";
  return [
    ...warnings(cabinet, menu),
    submenu(menu, "BOOKS", "Takings, charts, collection and export.", booksItems),
    submenu(menu, "PRICES", "Free play, coin values, bonuses and the price of each mode.", priceItems),
    eventNightItem(cabinet),
    submenu(menu, "GAMES", "Which modes are offered, and their rules.", gameItems),
    submenu(menu, "CONTROLS", "Input test, binding a stick, swapping sides.", controlItems),
    submenu(menu, "SOUND", "Volumes, the tune and the sound test.", soundItems),
    submenu(menu, "SCREEN", "Rotation, margins, colours and the screen test.", screenItems),
    submenu(menu, "ATTRACT", "What shows and sounds while nobody plays.", attractItems),
    submenu(menu, "CABINET", "The PIN, stations, timers and when a day begins.", cabinetItems),
    submenu(menu, "HIGH SCORES", "Delete single scores.", highScoreItems),
    { ...submenu(menu, "FAULT LOG", "Newest first.", faultItems), value: faults > 0 ? String(faults) : "" },
    submenu(menu, "PERFORMANCE", "Frame time and lag on this machine.", performanceItems),
    submenu(menu, "RESETS", "Each asks first. None touches the takings.", resetItems),
    ...(cabinet.host === "none" ? [] : [confirmed(menu, "QUIT", quitHint, quit)]),
    { label: "BACK TO THE GAME", hint: "Settings are saved as you change them.", choose: () => menu.pages.pop() },
  ];
};
