import { expect } from "@playwright/test";
import { test } from "./cabinet.ts";
import { beginMatch, lookUp, operate, playMatch, startTournament, tournamentOf, winMatch } from "./tournament.ts";

test("a paid tournament goes through a no-show and a power cut to a champion, who stays in the books", async ({
  open,
}) => {
  const cabinet = await open({ config: { tournament: { price: 1, bestOf: 1, finalBestOf: 1 } } });
  await startTournament(cabinet, ["ABE", "BEA", "CAB", "DAD"]);
  await operate(cabinet, `NO-SHOW: ${(await tournamentOf(cabinet)).up.players[0]}`);

  const { players } = await beginMatch(cabinet);
  await cabinet.press(0, "up up");
  await cabinet.run(1100);
  const { matrix } = await cabinet.station(0);
  await expect.poll(() => cabinet.host.audit()).toMatchObject({ lifetime: { plays: 1 } });
  await cabinet.host.restart();
  await cabinet.load();
  const restored = await cabinet.untilScreen("paused");
  expect([restored.stations[0].matrix, restored.text]).toEqual([matrix, expect.arrayContaining(players)]);
  await beginMatch(cabinet);
  await winMatch(cabinet);

  await playMatch(cabinet, 1);
  await cabinet.run(200);
  expect((await cabinet.inspect()).text).toEqual(expect.arrayContaining(["CHAMPION", players[0]]));
  await operate(cabinet, "BACK TO THE GAMES");
  await expect
    .poll(() => cabinet.host.audit())
    .toMatchObject({ credits: 0, lifetime: { spent: 4 }, tournaments: [{ state: "finished", champion: players[0] }] });
  await lookUp(cabinet, "PAST TOURNAMENTS");
  await expect.poll(async () => (await cabinet.run(100).then(cabinet.inspect)).service.value).toBe(players[0]);
});
