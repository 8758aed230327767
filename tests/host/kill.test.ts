import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { booksFile } from "../../kiosk/books/open.ts";
import { checkIntegrity, Store } from "../../kiosk/books/store.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { lengthOf } from "../../src/games/common/recording.ts";
import { isTransient } from "../../src/protocol/entries.ts";
import { sumOf } from "../../src/protocol/wallets.ts";
import { balanceOf } from "../books/entries.ts";
import { booksFrom } from "../cabinet/books.ts";
import { createRig, SWITCH_NAMES } from "../cabinet/rig.ts";
import { commit, eventually, hostForTest } from "./rig.ts";

const KILLS = Number(process.env.STACKADE_KILLS ?? 8);

const CONFIG = {
  cabinet: { selectSeconds: 5, inviteSeconds: 3, resultSeconds: 3, initialsSeconds: 5 },
  coins: { perCredit: 50, slots: [{ value: 25 }, { value: 100 }], bonus: [{ value: 200, credits: 1 }] },
  modes: { versus: { bestOf: 1 } },
};

function seededRolls(seed) {
  const random = createRandom(seed);
  return (bound) => nextBelow(random, bound);
}

/** A real cabinet on a link, where coins drop and games run until `stop` is called. */
function startTrade(link) {
  const roll = seededRolls(6);
  const onTick = (cabinet) => link.send(cabinet.entries, cabinet.requests);
  const rig = createRig({}, { welcome: link.welcome, run: link.run, onTick });
  const dropped = { coins: 0, cash: 0 };
  const timer = setInterval(() => {
    rig.signal(...link.signals.splice(0));
    // On a slow machine, trade would outrun a host that is so often down.
    if (link.unconfirmed() > 50) return;
    if (roll(4) === 0) {
      const slot = roll(2);
      rig.coin(1, slot);
      dropped.coins++;
      dropped.cash += CONFIG.coins.slots[slot].value;
    }
    for (const station of [0, 1])
      rig.hold(station, roll(2) ? "up" : SWITCH_NAMES[roll(SWITCH_NAMES.length)], 1 + roll(8));
  }, 4);
  return { rig, dropped, stop: () => clearInterval(timer) };
}

const progressOf = ({ savedGames }) => savedGames.map(({ opened, inputs }) => [opened.game, inputs.map(lengthOf)]);

test(`the books come out exact through ${KILLS} kills of the host`, { timeout: 60_000 + KILLS * 20_000 }, async ({
  onTestFinished,
}) => {
  const host = await hostForTest({ config: CONFIG });
  const link = await host.link();
  const { rig, dropped, stop } = startTrade(link);
  onTestFinished(stop);
  const roll = seededRolls(7);
  for (let kill = 0; kill < KILLS; kill++) {
    // One kill in four falls as the page reconnects and repeats itself, and the rest once its link is up.
    if (roll(4) > 0) await eventually(() => expect(rig.cabinet.health.linkDownSince).toBeNull());
    await sleep(roll(80));
    await host.kill();
    await eventually(() => expect(rig.cabinet.health.linkDownSince).not.toBeNull());
    await host.restart();
  }
  await eventually(() => expect(rig.entriesOf("game-closed").length).toBeGreaterThanOrEqual(5));
  stop();
  await commit(link);

  const { credits, lifetime, faults } = await host.audit();
  expect(lifetime).toMatchObject({ ...dropped, plays: rig.entriesOf("game-opened").length, service: 0 });
  expect([credits, balanceOf(lifetime)]).toEqual(Array(2).fill(sumOf(rig.cabinet.till.wallets)));
  expect(faults.filter(({ code }) => code !== "host-died")).toEqual([]);
  const { books } = (await host.link()).welcome;
  expect(books.wallets).toEqual(rig.cabinet.till.wallets);
  expect(progressOf(books)).toEqual(progressOf(booksFrom(rig.entries)));

  await host.kill();
  const store = new Store(booksFile(host.data));
  checkIntegrity(store);
  const types = store.all("SELECT type FROM events WHERE run = ? ORDER BY id", link.run).map(({ type }) => type);
  store.close();
  expect(types).toEqual(rig.entries.filter((entry) => !isTransient(entry)).map(({ type }) => type));
  if (process.env.STACKADE_KILLS)
    console.log({
      kills: KILLS,
      ticks: rig.cabinet.tick,
      entries: rig.entries.length,
      ...dropped,
      plays: lifetime.plays,
    });
});
