import fc from "fast-check";
import { expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { Button } from "../../src/engine/buttons.ts";
import { createLedger } from "./books.ts";
import { createRig, SWITCH_NAMES } from "./rig.ts";

const SECOND = 60;
const TIMERS = { selectSeconds: 5, inviteSeconds: 3, resultSeconds: 3, initialsSeconds: 5, pauseSeconds: 10 };
/** Four pages and a challenge. A player may also be kept waiting by each of the three others. */
const MOST_CHOOSING = 4 * (4 * TIMERS.selectSeconds + TIMERS.inviteSeconds + 3) * SECOND;
/** The pause budget, the two minutes for a stick, and a countdown at the start and after each. */
const MOST_STANDING = (TIMERS.pauseSeconds + 120 + 9) * SECOND;

const pricing = fc.record({
  stations: fc.integer({ min: 1, max: 4 }),
  price: fc.integer({ min: 1, max: 2 }),
  twoPlayersOneCredit: fc.boolean(),
  credits: fc.constantFrom("shared", "per-station"),
  winnerStays: fc.constantFrom(0, 0, 1),
  offered: fc.constantFrom(["marathon"], ["versus"], ["tower"], ["marathon", "versus", "tower"]),
});

/** A cabinet on the real ledger, with a watch on each tick that outlasts its power cuts. */
function watchedCabinet({ stations, price, winnerStays, offered, ...coins }) {
  const config = makeConfig({
    cabinet: { stations, noticeSeconds: 1, ...TIMERS },
    coins: { ...coins, prices: { marathon: price, versus: price, tower: price } },
    modes: { offered, versus: { bestOf: 1, winnerStays }, tower: { cardsOfEach: 1, turnSeconds: 5 } },
  });
  const ledger = createLedger();
  const shop = { rig: null, entries: [], played: new Map(), standing: new Map(), ledger, cut };
  const choosing = [0, 0, 0, 0];
  const idle = [0, 0, 0, 0];
  let boots = 0;

  function onTick({ party, sessions, till }) {
    const anyGame = party.stations.some(({ screen }) => !["attract", "select"].includes(screen.name));
    for (const { index, screen, menu } of party.stations) {
      if (till.creditsAt(index) < 0) throw new Error("a wallet is overdrawn");
      idle[index] = screen.name === "attract" ? idle[index] + 1 : 0;
      if (screen.session?.isBooked || idle[index] >= 10 * SECOND) choosing[index] = 0;
      // A challenger may wait for an answer, and a friend for a rematch.
      else if (menu !== null && !(anyGame && (menu.rival !== null || menu.awaited.length > 0))) choosing[index]++;
      if (choosing[index] > MOST_CHOOSING) throw new Error("a station is held at select");
    }
    for (const { opened, match, phase, pauseReason, isBooked } of sessions.running) {
      if (!isBooked) continue;
      if (phase !== "ending") shop.played.set(opened.game, match.tick);
      if (phase === "play" || phase === "ending" || ["restored", "challenge", "picked-up"].includes(pauseReason))
        continue;
      shop.standing.set(opened.game, (shop.standing.get(opened.game) ?? 0) + 1);
      // A cut loses up to half a second of the journal, and a countdown.
      if (shop.standing.get(opened.game) > MOST_STANDING + boots * 4 * SECOND) throw new Error("a game is held paused");
    }
  }

  function cut(notice = false) {
    if (shop.rig !== null) {
      ledger.enter(shop.rig.entries);
      for (const entry of shop.rig.entries) shop.entries.push(entry);
    }
    const run = `boot${++boots}`;
    const books = ledger.welcome(run);
    if (shop.rig !== null) expect(books.wallets).toEqual(shop.rig.cabinet.till.wallets);
    choosing.fill(0);
    // The CPU soon tops out, so that there are ladders to climb.
    const cpu = (seats) => seats.map(({ match }) => (match.tick % 200 === 0 ? Button.hard : 0));
    shop.rig = createRig({}, { run, seed: boots, welcome: { config, books }, onTick, cpu, notice });
    if (!notice) for (let station = 0; station < stations; station++) plug(shop.rig, station, true);
    return books;
  }

  cut();
  return shop;
}

const plug = (rig, station, connected) => rig.signal({ type: "stick", station, connected });

function repeat(times, act) {
  for (let left = times; left > 0; left--) act(left);
}

/** Does something until a moment comes, if it comes soon. */
function upTo(rig, moment, act = () => rig.step(10)) {
  for (let tries = 0; tries < 400 && !moment(); tries++) act();
}

function startGame({ rig }, at) {
  upTo(
    rig,
    () => rig.screen(at) === "play" || rig.credits() === 0,
    () => rig.press(at, "start").step(50),
  );
  upTo(rig, () => !["select", "countdown"].includes(rig.screen(at)));
}

/** Each is given the station that tries it, the one beside it, and a number from 0 to 99. */
const TRICKS = {
  pay: ({ rig }, at) => rig.coin(2, at),
  play: (shop, at, _, amount) => {
    startGame(shop, at);
    shop.rig.step(amount * 30);
  },
  mash: ({ rig }, at, _, amount) => repeat(40, (turn) => rig.hold(at, SWITCH_NAMES[(turn * amount + turn) % 9], 3)),
  cut: (shop) => shop.cut(),
  cutWhileBooting(shop, _at, _other, amount) {
    repeat(1 + (amount % 13), () => shop.cut(true) && shop.rig.step(2));
    shop.cut();
  },
  cutBeforeToppingOut(shop, at) {
    startGame(shop, at);
    const { rig } = shop;
    rig.step(31 * SECOND);
    upTo(
      rig,
      () => rig.screen(at) !== "play" || rig.view(at).matrix?.length > 14,
      () => rig.press(at, "up").step(8),
    );
    shop.cut();
    shop.rig.step(65 * SECOND);
  },
  cutAtTheResult(shop, at, _, amount) {
    startGame(shop, at);
    const { rig } = shop;
    upTo(
      rig,
      () => rig.screen(at) !== "play",
      () => (amount % 2 ? rig.press(at, "up") : rig).step(10),
    );
    rig.step(amount * 4);
    shop.cut();
    shop.rig.step(65 * SECOND);
  },
  unplugAndGiveUp: (shop, at) =>
    repeat(5, () => {
      startGame(shop, at);
      plug(plug(shop.rig, at, false).hold(at, "start", 130), at, true);
    }),
  giveUp: ({ rig }, at) => rig.hold(at, "start", 130),
  unplug: ({ rig }, at, _, amount) => plug(plug(rig, at, false).step(amount * 80), at, true),
  replugForEver: ({ rig }, at) => repeat(60, () => plug(plug(rig, at, false), at, true).step(170)),
  pauseForEver: ({ rig }, at, other) => repeat(20, () => rig.press(at, "start").press(other, "start").step(200)),
  dither({ rig }, at, _, amount) {
    if (rig.screen(at) === "attract") rig.press(at, "start");
    repeat(40, () => rig.step(170).press(at, ["hold", "start b", "b start", "start start b b"][amount % 4]));
  },
  challenge(shop, at, other, amount) {
    startGame(shop, at);
    const rig = shop.rig.coin(2, other).press(other, "start").confirm(at, 3).confirm(other);
    rig.step(amount * 6);
    if (amount % 3 === 0) shop.cut();
    else if (amount % 3 === 1) rig.hold(other, "start", 130);
  },
  strandTheGuest({ rig }, at, other) {
    upTo(
      rig,
      () => ["countdown", "play"].includes(rig.screen(at)) || rig.credits() === 0,
      () => rig.press(at, "start"),
    );
    upTo(
      rig,
      () => rig.screen(at) !== "select",
      () => rig.press(at, "start"),
    );
    plug(plug(rig.press(other, "start"), at, false), at, true).step(15 * SECOND);
  },
};

const trick = fc.tuple(
  fc.constantFrom(...Object.keys(TRICKS), "pay", "play", "challenge", "challenge"),
  fc.nat(3),
  fc.nat(99),
);
const sum = (charges) => charges.reduce((total, { credits }) => total + credits, 0);

test("a customer who cheats gets no game unpaid, holds no station, and leaves the cabinet in attract", () => {
  const seen = { games: 0, refunds: 0, rungs: 0, challenges: 0, scores: 0 };
  const visit = fc.property(pricing, fc.array(trick, { minLength: 8, maxLength: 14 }), (prices, tricks) => {
    const { stations, price, twoPlayersOneCredit, winnerStays } = prices;
    const shop = watchedCabinet(prices);
    for (const [name, at, amount] of [["pay", 0, 0], ...tricks]) {
      TRICKS[name](shop, at % stations, (at + 1) % stations, amount);
    }
    shop.rig.until(() => shop.rig.cabinet.attract.showing !== null, 15 * 60 * SECOND);
    expect(shop.cut().savedGames).toEqual([]);

    const of = (type) => shop.entries.filter((entry) => entry.type === type);
    const refunded = new Set(of("game-refunded").map(({ game }) => game));
    const setAside = new Set(of("game-state").flatMap(({ game, state }) => (state.setAside ? [game] : [])));
    const wasJustSetAside = (duel) => {
      const before = shop.entries.slice(
        0,
        shop.entries.findIndex(({ game }) => game === duel),
      );
      return [...setAside].some(
        (id) => before.findLast(({ type, game }) => type === "game-state" && game === id)?.state.setAside,
      );
    };
    expect([...setAside].filter((game) => refunded.has(game))).toEqual([]);
    let freeSeats = 0;
    let duels = 0;
    for (const { game, setup, stations: seated, charges, stake } of of("game-opened")) {
      const people = seated.filter((station) => station !== null).length;
      const isLaterRung = charges.length === 0 && setup.seats.some(({ cpu }) => cpu > 1);
      const due = isLaterRung ? 0 : twoPlayersOneCredit ? Math.ceil(people / 2) : people;
      expect(sum(charges)).toBeLessThanOrEqual(due * price);
      // Whoever has set a game aside plays its challenger free, and that game is then never refunded.
      const challenged = Number(people > 1 && wasJustSetAside(game));
      freeSeats += Math.max(0, due - challenged - sum(charges) / price);
      seen.challenges += challenged;
      // Each duel has one winner, who may stay on.
      expect(freeSeats).toBeLessThanOrEqual(winnerStays * duels);
      if (setup.mode === "versus" && people === 2) duels++;
      if (isLaterRung) seen.rungs++;
      if (!refunded.has(game) || stake.length === 0) continue;
      expect(isLaterRung).toBe(false);
      expect(shop.played.get(game) ?? 0).toBeLessThan(31 * SECOND);
    }
    let sinceCoin = 0;
    for (const { type, charges } of shop.entries) {
      sinceCoin = type === "coin" ? 0 : sinceCoin + Number(type === "game-refunded" && charges.length > 0);
      // Three for each station, and the games that were already open at the last of those.
      expect(sinceCoin).toBeLessThan(4 * stations);
    }
    const named = new Set(of("score-initials").map(({ id }) => id));
    expect(of("score").filter(({ id }) => !named.has(id))).toEqual([]);
    expect(of("fault").filter(({ code }) => code.endsWith("-error"))).toEqual([]);
    seen.games += of("game-opened").length;
    seen.refunds += refunded.size;
    seen.scores += named.size;
    shop.ledger.store.close();
  });
  fc.assert(visit, { seed: 14, numRuns: Number(process.env.STACKADE_VISITS ?? 30), endOnFailure: true });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(5);
});
