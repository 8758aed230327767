import { describe, expect, test } from "vitest";
import { makeConfig } from "../../src/config/schema.ts";
import { Button } from "../../src/engine/buttons.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { afterPowerCut, booksFrom, createLedger } from "./books.ts";
import { createRig, NOON } from "./rig.ts";

const SECOND = 60;
const MINUTE = 60 * SECOND;
const HOUR_MS = 3_600_000;

const plug = (rig, station, connected) => rig.signal({ type: "stick", station, connected });
const replug = (rig, station) => plug(plug(rig, station, false), station, true);
const withSticks = (settings?) => plug(plug(createRig(settings), 0, true), 1, true);
/** Scores a little, and then lets the game run. */
const playFor = (rig, seconds) => rig.press(0, "up").step(seconds * SECOND);
const waitOut = (rig) => rig.untilScreen("attract");
const giveUp = (rig, station = 0) => rig.hold(station, "start", 130);
const cpuDrops = { cpu: (seats) => seats.map(({ match }) => (match.tick % 2 ? Button.hard : 0)) };

/** How long `act` can be repeated before `done`, up to ten minutes. */
function heldFor(rig, act, done) {
  const from = rig.cabinet.tick;
  while (!done() && rig.cabinet.tick - from < 10 * MINUTE) act();
  return (rig.cabinet.tick - from) / SECOND;
}

describe("a game that nobody resumes", () => {
  test("is refunded if it ran under 30 seconds", () => {
    const rig = waitOut(afterPowerCut(playFor(createRig().coin().play(), 28)));
    expect([rig.credits(), rig.entriesOf("score")]).toEqual([1, []]);
  });

  test.each(["marathon", "ultra", "tower"])("is ended after that, and keeps its score: %s", (mode) => {
    const settings = { modes: { tower: { layout: Array(14).fill("...."), turnSeconds: 5 } } };
    const before = createRig(settings).coin().play(mode);
    const { score } = playFor(before, mode === "tower" ? 50 : 31).view();
    const rig = waitOut(afterPowerCut(before));
    expect([rig.credits(), booksFrom(rig.entries).savedGames]).toEqual([0, []]);
    expect(rig.entriesOf("game-closed")[0].ticks).toBeLessThanOrEqual(before.view().gameTick);
    if (score > 0) expect(rig.entriesOf("score")).toHaveLength(1);
    for (const { replay, seat, value, merit } of rig.entriesOf("score")) {
      expect(value).toBeGreaterThanOrEqual(score);
      expect(judgeReplay(replay)[seat].standing).toMatchObject({ value, merit });
    }
  });

  test("does not give back a ladder's stake, nor a win over the CPU", () => {
    const before = createRig({ modes: { versus: { bestOf: 1 } } }, cpuDrops).coin();
    before.play("versus").press(0, "left").untilScreen("result");
    expect(before.entriesOf("game-opened")).toHaveLength(2);
    const rig = waitOut(afterPowerCut(before, cpuDrops));
    expect([rig.credits(), rig.entriesOf("game-opened").length]).toEqual([0, 2]);
  });

  test("is not refunded for being cut again and again as it is resumed", () => {
    let rig = playFor(createRig().coin().play(), 31);
    for (let cuts = 0; cuts < 15; cuts++) rig = afterPowerCut(rig, { notice: true }).step(2);
    expect([waitOut(afterPowerCut(rig)).credits(), booksFrom(rig.entries).savedGames]).toEqual([0, []]);
  });
});

describe("the RESTORED screen", () => {
  test("keeps the game through further reloads", () => {
    const first = afterPowerCut(playFor(createRig().coin().play(), 5));
    const rig = afterPowerCut(afterPowerCut(afterPowerCut(first)));
    expect(rig.view()).toMatchObject({ screen: "paused", hash: first.view().hash });
  });

  test("gives what waiting would to a player who gives up", () => {
    expect(giveUp(afterPowerCut(playFor(createRig().coin().play(), 5))).credits()).toBe(1);
    const long = giveUp(afterPowerCut(playFor(createRig().coin().play(), 31)));
    expect([long.credits(), long.entriesOf("score").length]).toEqual([0, 1]);
  });

  test("returns both credits if one gives up and the other has gone", () => {
    const rig = giveUp(afterPowerCut(playFor(createRig().coin(2).playVersus(), 5)));
    expect(rig.untilScreen("attract", 1).credits()).toBe(2);
  });

  test("returns nothing once the game has gone on", () => {
    const rig = afterPowerCut(playFor(createRig().coin().play(), 5));
    expect(giveUp(rig.press(0, "start").untilScreen("play").step(5)).credits()).toBe(0);
  });
});

describe("a power cut", () => {
  test("does not undo a give-up", () => {
    const rig = afterPowerCut(giveUp(createRig().coin(2).playVersus(), 1));
    expect([rig.screen(0), rig.screen(1)]).toEqual(["paused", "attract"]);
  });

  test("does not refill the pause budget", () => {
    const before = createRig().coin().play().step(100).press(0, "start");
    const rig = afterPowerCut(before.step(50 * SECOND));
    rig.press(0, "start").untilScreen("play").press(0, "start");
    expect(rig.screen()).toBe("paused");
    expect(heldFor(rig, rig.step, () => rig.screen() !== "paused")).toBeLessThan(11);
  });

  test("does not begin a winner's free matches again", () => {
    const before = createRig({ modes: { versus: { bestOf: 1, winnerStays: 1 } } }).coin(3);
    before.playVersus().topOut(1).untilScreen("result");
    before.step(60).press(0, "start").press(1, "start").untilScreen("play").step(100);
    const rig = afterPowerCut(before).press(0, "start").press(1, "start").untilScreen("play");
    expect(rig.topOut(1).untilScreen("result").view().streak).toBe(2);
  });

  test("at the initials comes back to the same letters", () => {
    const before = createRig().coin().play().topOut().untilScreen("initials").settle().press(0, "down a down down");
    const rig = afterPowerCut(before);
    expect(rig.view()).toMatchObject({ screen: "initials", letters: "BCA" });
    expect(rig.confirm().entriesOf("score-initials")).toMatchObject([{ initials: "BCA" }]);
    expect([rig.screen(), afterPowerCut(rig).screen()]).toEqual(["attract", "attract"]);
  });

  test("between the last lock and the initials still asks for them", () => {
    const before = createRig().coin().play();
    while (before.entriesOf("score").length === 0) before.press(0, "up");
    expect(afterPowerCut(before).screen()).toBe("initials");
  });

  test("names a score whose station has gone", () => {
    const before = createRig().coin().play("marathon", 1).topOut(1).untilScreen("initials", 1).press(1, "down");
    const rig = afterPowerCut(before, { welcome: { config: makeConfig({ cabinet: { stations: 1 } }) } });
    expect(rig.entriesOf("score-initials")).toMatchObject([{ initials: "BAA" }]);
  });
});

describe("a stick that dies", () => {
  test("early gives the credit back", () => {
    expect(waitOut(plug(playFor(withSticks().coin().play(), 1), 0, false)).credits()).toBe(1);
    expect(waitOut(plug(playFor(withSticks().coin(2).playVersus(), 1), 1, false)).credits()).toBe(2);
    expect(giveUp(plug(playFor(withSticks().coin().play(), 1), 0, false)).credits()).toBe(1);
  });

  test("later, or that comes back, does not", () => {
    expect(waitOut(plug(playFor(withSticks().coin().play(), 31), 0, false)).credits()).toBe(0);
    expect(waitOut(replug(playFor(withSticks().coin().play(), 1), 0)).credits()).toBe(0);
  });
});

test.each([
  ["unplugging", (rig) => plug(giveUp(plug(rig, 0, false)), 0, true)],
  ["cutting the power", (rig) => giveUp(afterPowerCut(rig))],
])("%s does not buy the start of a game again and again, and a new coin is refunded as usual", (_, cutOff) => {
  let rig = withSticks({ cabinet: { stations: 1 } }).coin();
  for (let games = 0; games < 10 && rig.credits() > 0; games++) rig = waitOut(cutOff(playFor(rig.play(), 2)));
  expect([rig.entriesOf("game-refunded").length, rig.credits()]).toEqual([3, 0]);
  expect(cutOff(playFor(rig.coin().play(), 2)).credits()).toBe(1);
});

describe("seats are priced as the game starts", () => {
  const guestChoosing = (coins) => {
    const rig = withSticks({ coins: { twoPlayersOneCredit: true, ...coins } }).coin();
    return rig.pick(0, "versus").press(0, "start").press(1, "start");
  };

  test("a guest whose payer has gone pays", () => {
    const rig = plug(guestChoosing({}), 0, false).step(90).confirm(1, 2).untilScreen("play", 1);
    expect(rig.credits()).toBe(0);
  });

  test("and is turned away if they cannot", () => {
    const rig = plug(guestChoosing({ credits: "per-station" }), 0, false)
      .step(90)
      .confirm(1, 2);
    rig.step(20 * SECOND);
    expect([rig.screen(1), rig.entriesOf("game-opened"), rig.credits()]).toEqual(["attract", [], 1]);
  });

  test("a credit that another page has spent buys nothing, and the next coin counts", () => {
    const rig = createRig().coin().press(0, "start start");
    rig.signal({ type: "late-credits", id: "old:1:0", wallet: 0, credits: -1 });
    expect(rig.credits()).toBe(0);
    expect([rig.press(0, "start").screen(), rig.coin().credits()]).toEqual(["attract", 1]);
  });
});

describe("no press renews a wait", () => {
  const began = (rig) => () => rig.entriesOf("game-opened").length > 0;

  test.each([
    ["Hold", "hold"],
    ["forward and back", "start b"],
    ["leaving and coming back", "b start"],
  ])("at select: %s", (_, taps) => {
    const rig = createRig().coin().press(0, "start");
    expect(heldFor(rig, () => rig.step(200).press(0, taps), began(rig))).toBeLessThan(120);
  });

  test("in and out of a countdown", () => {
    const rig = createRig({ modes: { offered: ["versus"] } }).coin();
    const act = () => rig.press(0, "start start start").hold(0, "start", 130);
    expect(heldFor(rig, act, began(rig))).toBeLessThan(120);
  });

  test("by replugging a stick", () => {
    const rig = withSticks()
      .coin()
      .play()
      .step(31 * SECOND);
    const act = () => replug(rig, 0).step(100);
    expect(heldFor(rig, act, () => rig.screen() === "play" && rig.view().gameTick > 33 * SECOND)).toBeLessThan(130);
  });

  test("by pausing on free play", () => {
    const rig = createRig({ coins: { freePlay: true } }).play();
    const act = () => rig.press(0, "start").until(() => rig.screen() === "play");
    expect(heldFor(rig, act, () => rig.view().gameTick > 20)).toBeLessThan(310);
  });

  test("but the next player has all their time", () => {
    const rig = createRig().coin().press(0, "start");
    for (let taps = 0; taps < 8; taps++) rig.step(10 * SECOND).press(0, "hold");
    rig.press(0, "b").step(11 * SECOND);
    expect(heldFor(rig.press(0, "start"), rig.step, began(rig))).toBeGreaterThan(39);
  });
});

describe("wallets", () => {
  test("that are merged pool their parts of a credit", () => {
    const coins = { perCredit: 100, slots: [{ value: 25 }, { value: 25 }], bonus: [{ value: 150, credits: 1 }] };
    const rig = createRig({ coins: { ...coins, credits: "per-station" } });
    rig.coin(3, 0).coin(3, 1);
    rig.signal({ type: "config", config: makeConfig({ coins }) });
    expect(rig.cabinet.till.wallets.slice(0, 2)).toEqual([
      { credits: 2, change: 50, towardsBonus: 0 },
      { credits: 0, change: 0, towardsBonus: 0 },
    ]);
    expect(booksFrom(rig.entries).wallets).toEqual(rig.cabinet.till.wallets);
  });

  // The old page's game, and then the new page's game and coin, reach the books in each possible order.
  test.each([0, 1, 2])("agree with the books when two pages spend one credit: order %i", (place) => {
    const ledger = createLedger();
    ledger.welcome("old");
    const old = createRig({}, { run: "old" }).coin();
    ledger.enter(old.entries.splice(0));
    const rig = createRig({}, { run: "new", welcome: { books: ledger.welcome("new") } });
    const batches = [["new", rig.play().entries.splice(0)]];
    batches.push(["new", rig.coin().entries.splice(0)]);
    batches.splice(place, 0, ["old", old.play().entries]);
    for (const [run, entries] of batches) {
      for (const late of ledger.enterAs(run, entries)) rig.signal({ type: "late-credits", ...late });
    }
    expect(rig.cabinet.till.wallets).toEqual(ledger.welcome("next").wallets);
  });
});

describe("an event night", () => {
  const setClock = (rig, now) => rig.signal({ type: "clock", clock: { now, hour: 12 } });

  /** Runs a day's clock a minute at a time from `from`, and gives the free minutes. */
  function freeMinutes(rig, from, minutes) {
    let free = 0;
    for (let minute = 0; minute < minutes; minute++) {
      if (setClock(rig, from + minute * 60_000).cabinet.till.isFreePlay) free++;
    }
    return free;
  }

  function twoHoursIn() {
    const rig = setClock(createRig(), NOON + HOUR_MS);
    rig.cabinet.till.eventNight.start();
    rig.entries.push(...rig.cabinet.entries);
    expect(freeMinutes(rig, NOON + HOUR_MS, 120)).toBe(120);
    return rig;
  }

  test("does not come round again on a clock that starts from the same time each day", () => {
    let rig = twoHoursIn();
    for (let day = 0; day < 3; day++) {
      rig = afterPowerCut(rig);
      expect(freeMinutes(rig, NOON, 12 * 60)).toBe(0);
    }
  });

  test("goes on after a power cut once the clock has been put right", () => {
    const rig = afterPowerCut(twoHoursIn());
    expect([freeMinutes(rig, NOON, 2), freeMinutes(rig, NOON + 4 * HOUR_MS, 600)]).toEqual([0, 120]);
  });
});
