import { execFileSync } from "node:child_process";
import { type Browser, chromium, expect, type Page, test } from "@playwright/test";
import { PNG } from "pngjs";
import { gpuFlags } from "../../kiosk/browser/flags.ts";
import { bracketOf } from "../../src/protocol/bracket.ts";
import { LANGUAGES } from "../../src/ui/phrases/languages.ts";
import { closed, inputs, opened } from "../books/entries.ts";
import { testBrowserPath } from "../support/browser.ts";
import { CLI, type HostOptions, startHost, type TestHost } from "../support/host.ts";
import { drawn, played } from "../tournament/records.ts";
import { entriesOf, playGame } from "../venue/games.ts";
import { MOSQUITTO, startBroker } from "../venue/mosquitto.ts";
import { expectToFollow, flawsOf, type OpenBoard, openBoard, type SCREENS } from "./pages.ts";
import { freePort, linkedRig, OUTSIDE } from "./rig.ts";

/** The browser is told that this is `OUTSIDE`. Unlike a loopback address, it gives no secure context. */
const NAME = "board.test";
const MARKUP = "<img src=x onerror=alert(1)>";
const ANN = playGame(1, "ANN");

let browser: Browser;
let host: TestHost;
let boards: OpenBoard[];
let origin: string;

async function start(config: HostOptions["config"] = {}): Promise<void> {
  const port = await freePort();
  origin = `http://${NAME}:${port}`;
  host = await startHost({ config: { ...config, board: { address: OUTSIDE, port, ...config.board } } });
}

async function open(screen: keyof typeof SCREENS, prepare?: (page: Page) => Promise<unknown>): Promise<Page> {
  boards.push(await openBoard(browser, origin, screen, prepare));
  return boards.at(-1)!.page;
}

/** How many pixels of the canvas have a colour that only a Tetrimino has. */
async function yellowIn(page: Page): Promise<number> {
  const { data } = PNG.sync.read(await page.locator("canvas").screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at]! > 200 && data[at + 1]! > 180 && data[at + 2]! < 50) count++;
  return count;
}

test.beforeAll(async () => {
  const args = [...gpuFlags("off"), `--host-resolver-rules=MAP ${NAME} ${OUTSIDE}`, "--no-proxy-server"];
  browser = await chromium.launch({ executablePath: testBrowserPath(), args });
});
test.afterAll(() => browser.close());
test.beforeEach(() => {
  boards = [];
});
test.afterEach(async () => {
  for (const { page } of boards) await page.close();
  await host.stop();
  expect(boards.flatMap(({ errors }) => errors)).toEqual([]);
});

test("a phone follows a game through a kill of the host, then watches its score and saves the replay", async () => {
  await start({ rules: { bag: "O" }, board: { viewers: 1 } });
  const rig = (await linkedRig(host)).coin().play().press(0, "left left up").step(20).press(0, "up").step(40);
  await rig.press(0, "pause").saved();
  const phone = await open("phone");
  await phone.evaluate("window.isSameLoad = !isSecureContext");
  await expect(await expectToFollow(phone, [rig.view()])).toHaveAttribute("data-state", "paused");
  expect(await yellowIn(phone)).toBe(0);

  const extra = await open("phone");
  await expect(extra.getByRole("status")).toContainText("TOO MANY VIEWERS");
  await extra.close();

  await host.kill();
  rig.press(0, "start").untilScreen("play");
  const match = rig.cabinet.sessions.running[0].match;
  await host.restart();
  await expectToFollow(phone, [rig.press(0, "right up").step(20).press(0, "pause").view()]);
  rig.press(0, "start").untilScreen("play").topOut();
  await expect(phone.locator("[data-game]")).toHaveAttribute("data-state", "over");
  expect(await yellowIn(phone)).toBeGreaterThan(1000);

  await phone.locator('#pages [data-list="allTime"] [data-score]').tap();
  const replay = phone.getByRole("dialog");
  await replay.getByRole("slider", { disabled: false }).fill(String(match.tick - 10));
  await expect(replay.locator(".frame")).toHaveAttribute("data-state", "over");
  expect([await flawsOf(phone), (await yellowIn(phone)) > 1000]).toEqual([[], true]);
  await phone.setViewportSize({ width: 844, height: 340 });
  expect([await flawsOf(phone), (await replay.locator(".frame").boundingBox())!.height > 300]).toEqual([[], true]);
  const [download] = await Promise.all([phone.waitForEvent("download"), replay.getByText("SAVE REPLAY").tap()]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const result = JSON.parse(execFileSync(process.execPath, [CLI, "replay", file, "--json"], { encoding: "utf8" }));
  expect(result).toMatchObject({ ticks: match.tick, players: [{ score: match.gameAt(0).score }] });
  await phone.goBack();
  await expect(replay).toBeHidden();
  expect(await phone.evaluate("window.isSameLoad")).toBe(true);
});

test("a TV comes to everything by itself and moves against burn-in, and names stay text", async () => {
  const broker = MOSQUITTO === null ? null : await startBroker();
  await start({ cabinet: { name: MARKUP }, ...(broker && { venue: { broker: broker.url } }) });
  const [score, named] = entriesOf(playGame(2, "BOB"));
  const cup = { ...played(drawn(4, "single", "cup.1")), state: "finished" } as const;
  const sets = [cup, drawn(6, "double", "cup.2")].map((tournament) => ({ type: "tournament-set", tournament }));
  (await host.link()).send([...entriesOf(ANN), { ...score, event: "night.1" }, named, ...sets], []);
  const tv = await open("tv", (page) => page.clock.install());
  try {
    await expect(tv.locator("#pages").getByText("ANN", { exact: true }).first()).toBeVisible();
    if (broker) await expect(tv.locator('#pages [data-list="venue"] .note')).toHaveText(MARKUP);
    await expect(tv.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
    const seen = new Set<string>();
    const places = new Set<string>();
    const wanted = ["[data-list=today]", "[data-night]", "[data-champion]", '[data-tournament="cup.2"]', ".invitation"];
    if (broker) wanted.push("[data-list=venue]");
    for (let turn = 0; turn < 40 && seen.size < wanted.length; turn++) {
      const shown = await tv.evaluate(
        (all) => all.filter((part) => document.querySelector(part)?.checkVisibility()),
        wanted,
      );
      for (const part of shown) seen.add(part);
      places.add(JSON.stringify(await tv.locator("main").boundingBox()));
      expect(await flawsOf(tv)).toEqual([]);
      await tv.clock.fastForward(10_000);
    }
    expect([[...seen].sort(), places.size > 5, await tv.locator("img").count()]).toEqual([wanted.sort(), true, 0]);
  } finally {
    await broker?.stop();
  }
});

test("an upright TV turns its pages, and is dim while the venue is shut or the cabinet is off", async () => {
  await start();
  const link = await host.link();
  link.send([...entriesOf(ANN), { type: "tournament-set", tournament: played(drawn(32, "double"), 59) }], []);
  const [tv, phone] = [await open("uprightTv", (page) => page.clock.install()), await open("phone")];
  await expect(tv.locator("html")).toHaveClass(/\btv\b/);
  for (const part of [
    '[data-section="losers"]',
    "#pages [data-list=today]",
    '[data-section="winners"]',
    "#pages .invitation",
  ]) {
    while (!(await tv.locator(part).isVisible())) await tv.clock.fastForward(10_000);
    expect([part, await flawsOf(tv)]).toEqual([part, []]);
  }

  const expectDim = (page: Page, isDim: boolean): Promise<void> =>
    expect(page.locator("html")).toHaveCSS("filter", isDim ? /brightness\(0\.1/ : "none");
  const beat = { tick: 1, frameMs: 1, renderer: "canvas" } as const;
  link.heartbeat({ ...beat, isAsleep: true });
  await expectDim(tv, true);
  await expectDim(phone, false);
  await tv.keyboard.press("ArrowDown");
  await expectDim(tv, false);
  await tv.clock.fastForward(45_000);
  await expectDim(tv, true);
  link.heartbeat({ ...beat, isAsleep: false });
  await expectDim(tv, false);

  await host.kill();
  await expect(tv.locator("body")).toHaveAttribute("data-feed", "lost");
  await expectDim(tv, false);
  await tv.clock.fastForward(5 * 60_000);
  await expectDim(tv, true);
  await host.restart();
  await expectDim(tv, false);
});

test("a double elimination of 32 reads on both sizes, in each language", async () => {
  await start();
  const link = await host.link();
  const tournament = played(drawn(32, "double"), 59);
  link.send([{ type: "tournament-set", tournament }], []);
  const [tv, phone] = [await open("tv", (page) => page.clock.install()), await open("phone")];
  const { matches, up } = bracketOf(tournament);
  for (const page of [tv, phone]) {
    await expect(page.locator("[data-match]")).toHaveCount(matches.length);
    await expect(page.locator("[data-match][data-winner]")).toHaveCount(59);
    await expect(page.locator('[data-match][data-turn="up"]')).toHaveAttribute("data-match", up!.id);
  }
  for (const language of LANGUAGES) {
    link.send([], [{ type: "save-settings", changes: [{ path: ["cabinet", "language"], value: language }] }]);
    for (const page of [tv, phone]) await expect(page.locator("html")).toHaveAttribute("lang", language);
    const flaws = await flawsOf(phone);
    for (const section of ["winners", "losers"]) {
      while (!(await tv.locator(`[data-section="${section}"]`).isVisible())) await tv.clock.fastForward(10_000);
      flaws.push(...(await flawsOf(tv)));
    }
    expect([language, flaws]).toEqual([language, []]);
  }
  await expect(phone.locator("#pages")).not.toContainText("WINNERS");

  // Beside the final stand the latest rounds, and then its champion, whose page follows it.
  link.send([opened("final", { stations: [0] }), inputs("final", [5, 0])], []);
  await expect(tv.locator("#cards .rounds:visible [data-outcome=won]").first()).toBeVisible();
  expect(await flawsOf(tv)).toEqual([]);
  link.send([{ type: "tournament-set", tournament: played(tournament) }], []);
  await expect(tv.locator("#cards .champion")).toBeVisible();
  link.send([closed("final")], []);
  await expect(tv.locator("[data-game]")).toHaveAttribute("data-state", "over");
  await tv.clock.fastForward(5000);
  await expect(tv.locator("[data-champion]")).toBeVisible();
});
