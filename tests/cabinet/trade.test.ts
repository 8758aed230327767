import { expect, test } from "vitest";
import { auditOf } from "../../kiosk/books/audit.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { MODE_IDS } from "../../src/games/index.ts";
import { createLedger } from "./books.ts";
import { createRig, NOON, SWITCH_NAMES } from "./rig.ts";

function randomConfig(roll) {
  return makeConfig({
    cabinet: { stations: 1 + roll(4), selectSeconds: 5, inviteSeconds: 3, resultSeconds: 3, initialsSeconds: 5 },
    coins: {
      freePlay: roll(8) === 0,
      perCredit: 25 * (1 + roll(3)),
      slots: [{ value: 25 }, { value: 100 }],
      bonus: roll(2) ? [{ value: 200, credits: 1 }] : [],
      prices: { marathon: 1 + roll(2), tower: 1 + roll(3) },
      twoPlayersOneCredit: roll(2) === 0,
      credits: roll(2) ? "shared" : "per-station",
    },
    modes: { versus: { bestOf: 1, winnerStays: roll(3) } },
  });
}

function trade(rig, roll) {
  const what = roll(200);
  if (what < 3) rig.coin(1 + roll(3), roll(3));
  else if (what === 3) rig.signal({ type: "stick", station: roll(4), connected: roll(2) === 0 });
  else if (what === 4 && roll(4) === 0) rig.signal({ type: roll(2) ? "service-credit" : "stall" });
  else if (what === 5 && roll(20) === 0) rig.signal({ type: "config", config: randomConfig(roll) });
  else if (what === 6) rig.hold(roll(4), "start", roll(200));
  else rig.hold(roll(4), roll(2) ? "up" : SWITCH_NAMES[roll(SWITCH_NAMES.length)], 1 + roll(10));
}

test("a month of random trade, with the plug pulled every night, keeps the balance rule", () => {
  const random = createRandom(2026);
  const roll = (bound) => nextBelow(random, bound);
  const entries = [];
  const ledger = createLedger();
  let books = ledger.welcome("day0");
  const sum = (type, figure) => entries.reduce((total, entry) => total + (entry.type === type ? figure(entry) : 0), 0);
  const charged = ({ charges }) => charges.reduce((total, { credits }) => total + credits, 0);
  const onTick = (cabinet) => {
    if (cabinet.party.stations.some((station) => cabinet.till.creditsAt(station.index) < 0))
      throw new Error("overdrawn");
  };
  for (let day = 0; day < 31; day++) {
    const welcome = { config: randomConfig(roll), books };
    const rig = createRig({}, { run: `day${day}`, seed: day, welcome, onTick });
    while (rig.cabinet.tick < 40_000) trade(rig, roll);
    for (const entry of rig.entries) entries.push(entry);
    ledger.enter(rig.entries);
    books = ledger.welcome(`day${day + 1}`);

    const pooled = sum("credits-moved", ({ pooled }) => (pooled ? pooled.bought + pooled.bonus : 0));
    const paidIn =
      pooled + sum("coin", ({ bought, bonus }) => bought + bonus) + sum("service-credit", ({ credits }) => credits);
    const spent = sum("game-opened", charged) - sum("game-refunded", charged);
    expect(rig.cabinet.till.wallets.reduce((total, { credits }) => total + credits, 0)).toBe(paidIn - spent);
    const { lifetime } = auditOf(ledger.store, NOON);
    expect(lifetime.bought + lifetime.bonus + lifetime.service - lifetime.spent).toBe(paidIn - spent);
    expect(books.wallets).toEqual(rig.cabinet.till.wallets);
  }
  const modes = new Set(entries.filter(({ type }) => type === "game-opened").map(({ setup }) => setup.mode));
  expect(modes).toEqual(new Set(MODE_IDS));
  expect(sum("game-closed", () => 1)).toBeGreaterThan(300);
  expect(sum("game-resumed", () => 1)).toBeGreaterThan(10);
  expect(entries.filter(({ code }) => code?.endsWith("-error"))).toEqual([]);
});
