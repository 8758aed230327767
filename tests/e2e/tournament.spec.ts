import { expect } from "@playwright/test";
import { expectToFollow, flawsOf, openBoard } from "../board/pages.ts";
import { launchBrowser } from "../support/browser.ts";
import { test } from "./cabinet.ts";
import { beginMatch, lookUp, operate, playMatch, startTournament, tournamentOf, winMatch } from "./tournament.ts";

const PLAYERS = ["ABE", "BEA", "CAB", "DAD", "ACE", "BAD"];

test("six players go through kills of the host to a champion, and a TV and a phone follow with no reload", async ({
  open,
}) => {
  const cabinet = await open({ config: { tournament: { price: 1, bestOf: 1, finalBestOf: 1 } } });
  await using second = await launchBrowser("off");
  const boards = [await openBoard(second, cabinet.host.url, "tv"), await openBoard(second, cabinet.host.url, "phone")];
  const reloads = [];
  for (const { page } of boards) page.on("load", () => reloads.push(page.url()));

  async function expectSameBracket() {
    const { results, up } = await tournamentOf(cabinet);
    for (const { page } of boards) {
      const winners = async () => {
        // The page links again by its own clock.
        await cabinet.run(100);
        return page
          .locator(".tree [data-winner]")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.winner).sort());
      };
      await expect.poll(winners, { intervals: [50] }).toEqual(results.map(({ winner }) => winner).sort());
      if (up) await expect(page.locator('.tree [data-turn="up"]')).toHaveAttribute("data-match", up.match);
      expect(await flawsOf(page)).toEqual([]);
    }
  }

  await startTournament(cabinet, PLAYERS);
  await expectSameBracket();
  await playMatch(cabinet);
  await expectSameBracket();

  // The host alone dies in one match, which is won while it is away.
  await beginMatch(cabinet);
  await cabinet.host.kill();
  for (const { page } of boards) await expect(page.locator("body")).toHaveAttribute("data-feed", "lost");
  await winMatch(cabinet, 1);
  await cabinet.host.restart();
  await expectSameBracket();

  // In the next, the page goes with it, as in a power cut.
  const { players, match } = await beginMatch(cabinet);
  await cabinet.press(0, "left up up");
  await cabinet.press(1, "cw up");
  await cabinet.run(1100);
  const { stations } = await cabinet.inspect();
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ lifetime: { plays: 3 } });
  await cabinet.host.restart();
  await cabinet.load();
  const restored = await cabinet.untilScreen("paused");
  expect(restored.stations.map(({ matrix }) => matrix)).toEqual(stations.map(({ matrix }) => matrix));
  expect(restored.text).toEqual(expect.arrayContaining(players));
  for (const { page } of boards) {
    await expect(await expectToFollow(page, restored.stations)).toHaveAttribute("data-live-match", match);
  }
  await beginMatch(cabinet);
  await cabinet.press(0, "right up");
  await cabinet.run(600);
  await cabinet.press(0, "start");
  await cabinet.press(1, "start");
  const paused = await cabinet.untilScreen("paused");
  expect(paused.stations[0].gameTick).toBeGreaterThan(restored.stations[0].gameTick);
  for (const { page } of boards) await expectToFollow(page, paused.stations);
  await beginMatch(cabinet);
  await winMatch(cabinet);

  await operate(cabinet, `NO-SHOW: ${(await tournamentOf(cabinet)).up.players[0]}`);
  await expectSameBracket();
  await playMatch(cabinet, 0);
  await expectSameBracket();
  expect((await cabinet.inspect()).text).toEqual(expect.arrayContaining(["CHAMPION", players[0]]));
  for (const { page } of boards) await expect(page.locator("[data-champion]:visible")).toContainText(players[0]);

  await operate(cabinet, "BACK TO THE GAMES");
  await expect
    .poll(() => cabinet.host.audit())
    .toMatchObject({
      credits: 0,
      lifetime: { coins: 6, spent: 6, plays: 4 },
      tournaments: [{ state: "finished", champion: players[0] }],
    });
  await lookUp(cabinet, "PAST TOURNAMENTS");
  await expect.poll(async () => (await cabinet.run(100).then(cabinet.inspect)).service.value).toBe(players[0]);
  // The browser reports each try to reach a host that is away.
  const errors = [...cabinet.errors.splice(0), ...boards.flatMap((board) => board.errors)];
  expect([reloads, errors.filter((error) => !error.includes("net::ERR_CONNECTION"))]).toEqual([[], []]);
});
