import { expect, test } from "vitest";
import { auditOf } from "../../kiosk/books/audit.ts";
import { REACTION_TICKS } from "../../src/cabinet/money/price-board.ts";
import { makeConfig } from "../../src/config/schema.ts";
import { writeTime } from "../../src/config/week.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { createScene, drawScene, noteTick } from "../../src/scene/scene.ts";
import { createLedger } from "../cabinet/books.ts";
import { createRig, NOON } from "../cabinet/rig.ts";
import { METRICS } from "../scene/frames.ts";

// Customers come and go while the prices change every few seconds. What they were told is read from the words that the
// scene drew, and what they paid from the entries for the books.

const MODES = ["marathon", "ultra", "versus"];
const LIST = new RegExp(MODES.map((mode) => `(?:\\|(JOIN|\\d CREDITS))?\\|${mode.toUpperCase()}`).join(""));
const TAPS = "start start start start start start a down b hold".split(" ");

function randomConfig(roll, credits) {
  const prices = () => Object.fromEntries(MODES.flatMap((mode) => (roll(3) ? [[mode, 1 + roll(3)]] : [])));
  const special = (_, place) => ({
    from: writeTime(12 * 60 + 2 * place),
    until: writeTime(12 * 60 + 2 * place + 1 + roll(3)),
    freePlay: roll(6) === 0,
    twoForOne: roll(4) === 0,
    perCredit: roll(2) ? 25 * (1 + roll(6)) : undefined,
    prices: prices(),
  });
  return makeConfig({
    cabinet: { noticeSeconds: 1, selectSeconds: 5, inviteSeconds: 3, resultSeconds: 3, initialsSeconds: 5 },
    coins: {
      ...{ currency: "$", perCredit: 100, slots: [{ value: 25 }, { value: 100 }, { value: 100 }, { value: 25 }] },
      ...{ credits, prices: prices(), playTime: "short", twoPlayersOneCredit: roll(3) === 0 },
    },
    hours: { specials: Array.from({ length: 20 }, special), open: [{ from: "11:00", until: "12:38" }] },
    modes: { offered: MODES, versus: { bestOf: 1, winnerStays: 0 } },
    attract: { order: ["title"] },
  });
}

const creditsIn = (words = "") => Number(/(?:^|[^=] )(\d) CREDITS?\b/.exec(words)?.[1]);

/** The lines of each station's pane. A party's is headed 2 PLAYERS. */
function panesOf(lines: readonly string[]): string[][] {
  const panes = [[], []];
  let owners = [];
  for (const line of lines) {
    const header = /^(?:PLAYER (\d)|2 PLAYERS)$/.exec(line);
    if (header) owners = header[1] ? [header[1] - 1] : [0, 1];
    for (const owner of owners) panes[owner].push(line);
  }
  return panes;
}

/** The price of each mode that a station's pane gives. On the list, a mode with no price beside it takes one credit. */
function pricesIn(pane: string[], station: number, { screen, page, mode, party, offer }, lastPaid: number) {
  const isFree = pane.find((line) => /^(CREDIT \d|FREE PLAY)/.test(line)) === "FREE PLAY";
  if (screen === "result") {
    const named = creditsIn(pane.find((line) => creditsIn(line) > 0));
    const buys = ["again", "rematch", "continue", "join"].includes(offer);
    return buys ? { [mode]: isFree ? 0 : named || lastPaid || 1 } : {};
  }
  if (screen !== "select" && screen !== "challenge") return {};
  if (party.length > 1 || page === "options" || screen === "challenge") {
    const card = pane[pane.indexOf(`P${station + 1}`) + 1];
    if (mode === null) return {};
    if (card === "FREE") return { [mode]: 0 };
    return creditsIn(card) > 0 ? { [mode]: creditsIn(card) } : isFree ? { [mode]: 0 } : {};
  }
  if (page !== "mode") return {};
  const tags = LIST.exec(pane.join("|")).slice(1);
  const listed = MODES.flatMap((each, row) =>
    tags[row] === "JOIN" ? [] : [[each, isFree ? 0 : creditsIn(tags[row]) || 1]],
  );
  return Object.fromEntries(listed);
}

function tradeADay(day: number, ledger, roll, seen) {
  const credits = day % 4 === 0 ? "shared" : "per-station";
  const scene = createScene(METRICS);
  /** By station and mode: the last price shown, and whether nothing has happened since that could lower it. */
  const told = [new Map(), new Map()];
  const lastPaid = [0, 0];
  let offer = null;
  let changedAt = 0;
  let change = [];
  let minute = 0;

  function checkCoin({ wallet, value, bought, bonus, change: left }, tick) {
    const spent = change[wallet] + value - left;
    expect(spent > 0).toBe(bought > 0);
    if (offer === null) return;
    seen.coins++;
    expect(left).toBeLessThan(offer.value);
    const [got, promised] = [(bought + bonus) * offer.value, spent * offer.credits];
    if (tick - changedAt > REACTION_TICKS) expect(got).toBe(promised);
    else expect(got).toBeGreaterThanOrEqual(promised);
  }

  function checkGame({ setup, stations, charges, stake, from }) {
    const people = stations.filter((station) => station !== null);
    // A later rung of a ladder is paid for already.
    if (charges.length < stake.length) return;
    for (const payers of credits === "shared" ? [people] : people.map((station) => [station])) {
      const own = charges.filter(({ wallet }) => credits === "shared" || wallet === payers[0]);
      const paid = own.reduce((sum, charge) => sum + charge.credits, 0);
      const shown = payers.map((station) => told[station].get(setup.mode));
      const price = shown.reduce((sum, each) => sum + (each?.price ?? 0), 0);
      expect(paid, `day ${day}, ${setup.mode} at ${payers}`).toBeLessThanOrEqual(price);
      if (people.length === 1 && shown[0]?.stands) expect(paid, `day ${day}, ${setup.mode}`).toBe(price);
      for (const station of payers) lastPaid[station] = own[0]?.credits ?? 0;
      seen[paid === 0 ? "free" : shown.some((each) => !each?.stands) ? "paidAcrossAChange" : "paid"]++;
    }
    if (people.length > 1) seen.parties++;
    if (from !== undefined) seen.continues++;
    for (const station of people) told[station].clear();
  }

  function onTick(cabinet) {
    noteTick(scene, cabinet);
    for (const entry of cabinet.entries) {
      if (entry.type === "coin") checkCoin(entry, cabinet.tick);
      else if (entry.type === "game-opened") checkGame(entry);
    }
    if (cabinet.entries.length > 0 || cabinet.tick === 1) change = cabinet.till.wallets.map((wallet) => wallet.change);
  }

  const welcome = { config: randomConfig(roll, credits), books: ledger.welcome(`day${day}`) };
  const rig = createRig({}, { run: `day${day}`, seed: day, welcome, onTick });
  const { cabinet } = rig;

  function look() {
    drawScene(scene, cabinet, 1920, 1080, 0);
    const [, sum, count] = scene.text.map((line) => /^\$([\d.]+) = (\d+) CREDIT/.exec(line)).find(Boolean) ?? [];
    const before = offer;
    offer = sum === undefined ? null : { value: Math.round(100 * sum), credits: Number(count) };
    if (JSON.stringify(offer) !== JSON.stringify(before)) changedAt = cabinet.tick;
    panesOf(scene.text).forEach((pane, station) => {
      if (!["select", "challenge", "result"].includes(rig.screen(station))) return;
      for (const [mode, price] of Object.entries(pricesIn(pane, station, rig.view(station), lastPaid[station])))
        told[station].set(mode, { price, stands: rig.view(station).party?.length !== 2 });
    });
  }

  function changePrices(act) {
    for (const prices of told) for (const each of prices.values()) each.stands = false;
    changedAt = cabinet.tick;
    act();
  }

  while (cabinet.tick < 14_000) {
    look();
    const [what, station] = [roll(100), roll(2)];
    const night = cabinet.till.eventNight;
    if (what < 12) rig.coin(cabinet.till.creditsAt(station) < 4 ? 1 : 0, station + 2 * roll(2));
    else if (what < 20) {
      minute = roll(15) === 0 ? roll(40) : (minute + 1) % 40;
      changePrices(() => rig.signal({ type: "clock", clock: { now: NOON + minute * 60_000, hour: 12 } }));
    } else if (what === 20 && (night.current !== null || roll(6) === 0)) {
      changePrices(() => (night.current === null ? night.start() : night.end()));
      rig.entries.push(cabinet.entries.at(-1));
      rig.step();
    } else if (what === 21 && roll(2)) {
      changePrices(() => rig.signal({ type: "config", config: randomConfig(roll, credits) }));
    } else if (rig.screen(station) !== "play") {
      if (rig.screen(station) !== "countdown") rig.press(station, TAPS[roll(TAPS.length)]);
      look();
      rig.step(roll(30));
    } else {
      const { clock } = cabinet.party.stations[station].screen.session;
      if (clock !== null && roll(2)) clock.left = 1;
      rig.hold(station, "start", roll(3) ? 125 : 0);
    }
  }
  expect(scene.faults).toEqual([]);
  ledger.enter(rig.entries);
  return rig;
}

test("nobody pays more than the screen said, and the books balance against the cash", () => {
  const random = createRandom(Number(process.env.SEED ?? 19));
  const roll = (bound) => nextBelow(random, bound);
  const ledger = createLedger();
  const seen = { coins: 0, free: 0, paid: 0, paidAcrossAChange: 0, parties: 0, continues: 0 };
  let cash = 0;
  for (let day = 0; day < 5; day++) {
    const rig = tradeADay(day, ledger, roll, seen);
    for (const { slot } of rig.entriesOf("coin")) cash += [25, 100, 100, 25][slot];
    const { lifetime, credits } = auditOf(ledger.store, NOON);
    expect([lifetime.cash, credits]).toEqual([cash, rig.cabinet.till.balance]);
    expect(lifetime.bought + lifetime.bonus - lifetime.spent).toBe(credits);
    expect(rig.entriesOf("fault")).toEqual([]);
  }
  expect(Object.entries(seen).filter(([, count]) => count < 5)).toEqual([]);
});
