import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConsoleMessage, Page, WebSocket } from "@playwright/test";
import type { Audit } from "../../kiosk/books/audit.ts";
import { ATTRACT_PAGES } from "../../src/config/sections/attract.ts";
import { MODE_IDS } from "../../src/games/index.ts";
import { BOARD_PATH, BOARD_TV_FEED_PATH } from "../../src/protocol/board.ts";
import type { Board } from "../outputs/board.ts";
import { launchBrowser } from "../support/browser.ts";
import { startHost, type TestHost } from "../support/host.ts";
import { ENCODERS, fakePads } from "../support/pads.ts";
import { addScript } from "../support/script.ts";
import { growthIn, type Holdings, weigh } from "./holdings.ts";
import { fillSearchPool } from "./search-pool.ts";
import { createLeds, hoursOf, OUTPUTS, wrongBonuses } from "./venue.ts";

declare global {
  interface Window {
    crowd: typeof import("./crowd.ts");
  }
}

const STATIONS = 4;
const SLOT_VALUES = [25, 100];
const PER_CREDIT = 50;
const CONFIG = {
  cabinet: { stations: STATIONS, noticeSeconds: 1, selectSeconds: 8, inviteSeconds: 3, resultSeconds: 3 },
  coins: { perCredit: PER_CREDIT, slots: SLOT_VALUES.map((value) => ({ value })) },
  attract: {
    messages: ["Happy hour 5 to 7", "いらっしゃいませ"],
    seconds: { title: 2, demo: 5, scores: 2, howto: 3, versus: 5, slides: 2, tower: 5, champion: 3 },
    sound: "always" as const,
  },
  service: { pin: "1234" },
  outputs: OUTPUTS,
};

/** Each round is trade, an idle spell and a reading. */
const ROUND_MINUTES = 2.5;
const IDLE_MINUTES = 1;
/** A run this long must have come to every mode and every page of attract. */
const THOROUGH_MINUTES = 10;
const PATIENCE = { timeout: 120_000, polling: 100 };
/** Not errors: nobody presses Back on a stick, and a busy machine can hold a pulse, or the page, for a second. */
const HARMLESS_FAULTS = ["dead-switch", "coin-jam", "coin-gap"];

export interface SoakOptions {
  readonly minutes: number;
  readonly gpu: "software" | "off";
  readonly seed: number;
  /** A folder in which to keep heap snapshots. */
  readonly snapshots?: string;
  onReading?(reading: Reading): void;
}

export interface Reading extends Holdings {
  readonly minute: number;
  readonly coins: number;
  readonly plays: number;
  /** Credits that the cash has paid for, and those that came with them. */
  readonly bought: number;
  readonly bonus: number;
}

export interface Outcome {
  readonly problems: string[];
  readonly readings: Reading[];
  readonly audit: Audit;
  readonly tally: Window["crowd"]["tally"];
}

interface Rig {
  readonly page: Page;
  /** It follows the board. */
  readonly tv: Page;
  readonly host: TestHost;
  readonly leds: Board;
}

const setDoor = (page: Page, state: Parameters<Window["crowd"]["setDoor"]>[0]): Promise<void> =>
  page.evaluate((state) => window.crowd.setDoor(state), state);

/** The host cuts every feed of the board now and then, and the browser logs that as an error. */
function isFeedCut(line: ConsoleMessage): boolean {
  return line.location().url.endsWith(BOARD_TV_FEED_PATH) && line.text().includes("ERR_CONNECTION_RESET");
}

async function turnTestSwitch(page: Page, open: boolean): Promise<void> {
  await page.keyboard.press("F2");
  await page.waitForFunction((open) => (window.stackade.inspect().service !== null) === open, open, PATIENCE);
}

/** Where the books differ from the coins that were dropped, the credits on the screen or the coin meter. */
async function errorsInBooks({ page, leds }: Rig, { lifetime, credits }: Audit): Promise<string[]> {
  const [pulses, shown] = await page.evaluate(
    () => [window.crowd.tally.pulses, window.stackade.inspect().credits] as const,
  );
  const cash = pulses.reduce((sum, count, slot) => sum + count * SLOT_VALUES[slot]!, 0);
  const pairs = {
    coins: [lifetime.coins, pulses.reduce((sum, count) => sum + count)],
    cash: [lifetime.cash, cash],
    "coins on the meter": [lifetime.coins, leds.pulses(OUTPUTS.meter)],
    "credits left and spent": [credits + lifetime.spent, Math.floor(cash / PER_CREDIT) + lifetime.bonus],
    credits: [credits, shown],
  };
  return Object.entries(pairs)
    .filter(([, [booked, real]]) => booked !== real)
    .map(([name, [booked, real]]) => `The books have ${booked} for ${name}, and should have ${real}`);
}

/** Reads from the service menu, where games and sound have stopped, so that readings compare. It leaves the menu open. */
async function takeReading(rig: Rig, minute: number, problems: string[], snapshots?: string): Promise<Reading> {
  const { page, tv, host } = rig;
  await setDoor(page, "frozen");
  await page.waitForFunction(() => window.crowd.isStill(), null, PATIENCE);
  await turnTestSwitch(page, true);
  let audit: Audit;
  let errors: string[];
  // The last coin may still be on its way to the disk.
  const giveUpAt = Date.now() + PATIENCE.timeout / 4;
  do {
    audit = await host.audit();
    errors = await errorsInBooks(rig, audit);
  } while (errors.length > 0 && Date.now() < giveUpAt);
  problems.push(...errors);
  // Not by a locator, whose script would be weighed with the page.
  if ((await tv.evaluate(() => document.body.dataset.feed)) !== "open") problems.push("The board has lost its feed");
  await page.waitForFunction(() => window.crowd.isSilent(), null, PATIENCE);
  const holdings = await weigh(page, tv, snapshots && join(snapshots, `minute-${minute}`));
  const { coins, plays, cash, bonus } = audit.lifetime;
  return { minute, coins, plays, bought: Math.floor(cash / PER_CREDIT), bonus, ...holdings };
}

/** The hours go in while the service menu is open, since coins and players could hold them off for the whole round. */
async function beginRound({ page, host }: Rig, link: WebSocket, round: number): Promise<void> {
  const inForce = link.waitForEvent("framesent", {
    predicate: ({ payload }) => payload.includes("config-in-force"),
    timeout: PATIENCE.timeout,
  });
  host.editConfig({ hours: hoursOf(round) });
  await inForce;
  await turnTestSwitch(page, false);
  await setDoor(page, "open");
  // This edit has to wait its turn.
  host.editConfig({ cabinet: { ...CONFIG.cabinet, name: `Cabinet ${round}` } });
}

function notReached({ lifetime }: Audit, { attractPages, wasClosed }: Outcome["tally"], tvScores: number): string[] {
  const reached = [
    ...MODE_IDS.map((id) => [`mode ${id}`, lifetime.byMode.some(({ mode }) => mode === id)]),
    ...ATTRACT_PAGES.map((page) => [`page ${page}`, attractPages.includes(page)]),
    ["happy hour", lifetime.bonus > 0],
    ["closed sign", wasClosed],
    ["board's first score", tvScores > 0],
  ];
  return reached.filter(([, was]) => !was).map(([name]) => `The run never came to the ${name}`);
}

async function trade(rig: Rig, { minutes, gpu, seed, snapshots, onReading }: SoakOptions): Promise<Outcome> {
  const { page, tv, host } = rig;
  const problems: string[] = [];
  const readings: Reading[] = [];
  for (const [name, watched] of Object.entries({ cabinet: page, board: tv })) {
    watched.on("pageerror", (error) => problems.push(`Error on the ${name}: ${error.stack}`));
    watched.on("console", (line) => {
      if (line.type() === "error" && !isFeedCut(line)) problems.push(`The ${name} logged: ${line.text()}`);
    });
  }
  await tv.goto(`${host.url}${BOARD_PATH}?tv`);
  await fakePads(page, new Array(STATIONS).fill(ENCODERS.zeroDelay));
  await addScript(page, new URL("./crowd.ts", import.meta.url), "crowd");
  const [link] = await Promise.all([page.waitForEvent("websocket", PATIENCE), page.goto(host.url)]);
  await page.waitForFunction(() => window.stackade?.inspect().attract, null, PATIENCE);
  await fillSearchPool(page);
  await page.evaluate((values) => window.crowd.arrive(...values), [STATIONS, MODE_IDS, seed] as const);

  const began = Date.now();
  const until = (minute: number): Promise<void> => sleep(Math.max(0, began + minute * 60_000 - Date.now()));
  for (let minute = 0; problems.length === 0; ) {
    readings.push(await takeReading(rig, minute, problems, snapshots));
    onReading?.(readings.at(-1)!);
    if (minute === minutes) break;
    await beginRound(rig, link, readings.length - 1);
    const roundEnds = minute + ROUND_MINUTES;
    minute = Math.min(minutes, roundEnds);
    await until(Math.min(minute, roundEnds - IDLE_MINUTES));
    // However short the run or slow the machine, somebody gets to play.
    await page.waitForFunction(() => window.crowd.tally.mostPieces >= 3, null, PATIENCE);
    await setDoor(page, "closing");
    await until(minute);
  }

  const audit = await host.audit();
  const { tally, renderer } = await page.evaluate(() => ({ ...window.stackade.inspect(), tally: window.crowd.tally }));
  const faults = audit.faults.filter(({ code }) => !HARMLESS_FAULTS.includes(code));
  problems.push(...faults.map(({ code, detail }) => `Fault ${code}: ${detail}`));
  problems.push(...wrongBonuses(readings), ...growthIn(readings));
  if (gpu === "software" && renderer !== "webgpu") problems.push("The page did not draw with WebGPU");
  if (minutes >= THOROUGH_MINUTES) problems.push(...notReached(audit, tally, await tv.locator("[data-score]").count()));
  return { problems, readings, audit, tally };
}

/** Random trade on the built host and page, in real time. */
export async function soak(options: SoakOptions): Promise<Outcome> {
  const display = { renderer: options.gpu === "off" ? "canvas" : "webgpu" } as const;
  const browser = await launchBrowser(options.gpu);
  const folder = mkdtempSync(join(tmpdir(), "stackade-soak-"));
  const viewport = { width: 320, height: 180 };
  let host: TestHost | undefined;
  try {
    if (options.snapshots !== undefined) mkdirSync(options.snapshots, { recursive: true });
    const leds = createLeds(folder);
    host = await startHost({ config: { ...CONFIG, display }, env: { STACKADE_LEDS: leds.root } });
    const [page, tv] = [await browser.newPage({ viewport }), await browser.newPage({ viewport })];
    return await trade({ page, tv, host, leds }, options);
  } finally {
    await browser.close();
    await host?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
