import { describe, expect, test } from "vitest";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { READY_TICKS } from "../../src/cabinet/session/pause.ts";
import { PHOTO_TICKS } from "../../src/cabinet/tournament/tournament.ts";
import { Panel } from "../../src/controls/panel.ts";
import { createRig, NO_BOOKS } from "../cabinet/rig.ts";
import { askForPin, choose, goTo, openMenu, shown } from "../cabinet/service.ts";
import { EVENINGS, at as setClock } from "../hours/rig.ts";
import { drawn, NAMES, played } from "./records.ts";
import {
  beginMatch,
  enterAs,
  facts,
  opened,
  operate,
  playMatch,
  playOut,
  spell,
  underWay,
  untilScreen,
  winMatch,
} from "./rig.ts";

const ONE_ROUND = { bestOf: 1, finalBestOf: 1 };
const MINUTE = 3600;
const HARD_DROP = Panel.up | Panel.hard;

/** A cabinet that finds a tournament in its books. */
const at = (tournament, settings = {}, welcome = {}) =>
  createRig(
    { tournament: ONE_ROUND, ...settings },
    { welcome: { books: { ...NO_BOOKS, tournament }, ...welcome } },
  ).step();
const lastToast = (rig) => rig.cabinet.toasts.at(-1)?.text;
const seedsOf = (rig) => rig.entriesOf("game-opened").map(({ setup }) => setup.seed);
const stick = (station, connected) => ({ type: "stick", station, connected });

test("six players enter, play a double elimination with its reset, and the games come back", () => {
  const rig = underWay(6, { tournament: { format: "double", price: 2, finalBestOf: 3 } });
  expect(rig.cabinet.tournaments.record.draw).not.toEqual(NAMES.slice(0, 6));
  playOut(rig, () => 1);
  const { champion, results, places, screen } = facts(rig);
  expect(results.map(({ rounds }) => rounds)).toEqual([...Array(9).fill([1, 0]), [2, 0], [2, 0]]);
  expect([screen, champion, places.length]).toEqual(["champion", results.at(-1).winner, 6]);
  expect(new Set(seedsOf(rig)).size).toBe(11);
  expect([rig.credits(), rig.entriesOf("score"), rig.cabinet.party.bestStreak]).toEqual([0, [], null]);

  expect(facts(rig.hold(0, "start", 200).press(1, "start start a b")).screen).toBe("champion");
  expect(facts(rig.step(PHOTO_TICKS).press(0, "start start")).screen).toBe("champion");
  expect(facts(rig.coin().hold(0, "start", 200))).toMatchObject({ state: "finished", screen: null });
  expect([rig.screen(), rig.credits(), rig.play().screen()]).toEqual(["attract", 1, "play"]);
});

describe("entering", () => {
  test("pressing only Start enters nobody and spends nothing", () => {
    const rig = opened({ tournament: { price: 1 } }).coin();
    for (let presses = 0; presses < 40; presses++) rig.press(0, "start").step(10);
    expect(facts(rig).forms[0].refusal).toBe("blank");
    rig.until(() => facts(rig).forms[0] === null);
    expect([facts(rig).players, rig.credits()]).toEqual([[], 1]);
  });

  test.each([
    ["AJ ", "taken"],
    [" AJ", "taken"],
    ["A.J", "taken"],
    ["...", "blank"],
    ["A55", "blocked"],
    ["BAR", "blocked"],
  ])("%s is refused as %s", (initials, refusal) => {
    const rig = enterAs(enterAs(opened({ scores: { blockedInitials: ["BAR"] } }), " AJ"), initials, 1);
    expect(facts(rig)).toMatchObject({ players: ["AJ "], forms: [null, { refusal }] });
  });

  test("two stations cannot enter on one fee, and Back gives it up", () => {
    const rig = opened({ tournament: { price: 2 } })
      .coin(3)
      .press(0, "start")
      .press(1, "start");
    expect([facts(rig).forms[1], rig.credits(), rig.chimes.at(-1)]).toEqual([null, 1, "refuse"]);
    enterAs(rig.press(0, "b"), "BOB", 1);
    expect([facts(rig).players, rig.credits()]).toEqual([["BOB"], 1]);
  });

  test("the fee is charged on free play too, and the station's own wallet pays", () => {
    const rig = opened({ coins: { freePlay: true, credits: "per-station" }, tournament: { price: 1 } }).coin(1, 1);
    expect(facts(rig.press(0, "start")).forms[0]).toBe(null);
    expect(enterAs(rig, "BOB", 1).entriesOf("tournament-entered")[0].player).toEqual({
      initials: "BOB",
      wallet: 1,
      credits: 1,
    });
  });

  test("a fee that changes under an open form is not charged", () => {
    const rig = opened({ tournament: { price: 1 } })
      .coin(5)
      .press(0, "start");
    goTo(openMenu(rig), "TOURNAMENT", "ENTRY FEE").press(0, "right").signal({ type: "test-switch" }).step();
    expect([facts(rig).price, facts(rig).forms[0], rig.credits()]).toEqual([2, null, 5]);
  });

  test("the last place goes to whoever finishes first, and the other keeps their credit", () => {
    const rig = at({ ...drawn(31), state: "entry", draw: [] }, { tournament: { price: 1 } }).coin(2);
    spell(rig.press(0, "start").press(1, "start").settle(), "ACE", 1);
    rig.step(60).press(0, "start");
    expect([facts(rig).players.length, facts(rig).forms, rig.credits()]).toEqual([32, [null, null], 1]);
  });

  test("the operator is told of somebody whom the draw would leave out", () => {
    const rig = at({ ...drawn(4), state: "entry", draw: [] });
    const hint = () => {
      const { cabinet } = choose(openMenu(rig), "TOURNAMENT");
      return itemsOf(cabinet, cabinet.service, cabinet.service.pages.at(-1))[0].hint;
    };
    expect(hint()).toMatch(/4 players/);
    rig.signal({ type: "test-switch" }).settle().press(1, "start");
    expect(hint()).toMatch(/left out/);
  });

  test("whoever runs out of time is told that they are not in, but not whoever goes back", () => {
    const rig = opened().press(0, "start").press(1, "start").press(0, "down").press(1, "b");
    rig.until(() => facts(rig).forms[0] === null);
    expect(rig.cabinet.tournaments.desks.slice(0, 2).map(({ hasLapsed }) => hasLapsed)).toEqual([true, false]);
    expect(enterAs(rig, "ANN").cabinet.tournaments.desks[0].hasLapsed).toBe(false);
  });

  test("three players are too few, and the menu says so", () => {
    const rig = at({ ...drawn(3), state: "entry", draw: [] });
    expect(shown(choose(openMenu(rig), "TOURNAMENT", "MAKE THE DRAW")).message).toMatch(/3 players.*needs 4/);
    expect(facts(rig).state).toBe("entry");
  });

  test("a cabinet with one station says why it has none", () => {
    const rig = choose(openMenu(createRig({ cabinet: { stations: 1 } })), "TOURNAMENT", "OPEN ENTRIES");
    expect([shown(rig).message, facts(rig)]).toEqual([expect.stringMatching(/two stations/), null]);
  });

  test("a game in play is finished first, and nobody else begins one or challenges it", () => {
    const rig = operate(createRig().coin(3).play(), "OPEN ENTRIES").press(0, "start").untilScreen("play");
    expect([rig.press(1, "start").screen(1), lastToast(rig)]).toEqual(["attract", "A TOURNAMENT IS NEXT"]);
    expect([facts(rig).screen, rig.cabinet.sessions.running[0].isChallenged]).toEqual(["waiting", false]);
    untilScreen(rig.topOut(), "entry");
    expect([rig.credits(), rig.entriesOf("game-refunded"), rig.entriesOf("score").length]).toEqual([2, [], 1]);
  });
});

describe("the call", () => {
  test("waits for both, and one who was ready long ago is not", () => {
    const rig = at(drawn(4))
      .settle()
      .press(0, "start")
      .step(READY_TICKS)
      .press(1, "start")
      .step(10 * MINUTE);
    expect([facts(rig).screen, rig.entriesOf("game-opened")]).toEqual(["call", []]);
  });

  test("the last two players' presses do not start the next two's match", () => {
    const rig = playMatch(at(drawn(4)));
    for (let presses = 0; presses < 60; presses++) rig.press(0, "start").press(1, "start");
    expect(facts(untilScreen(rig, "call")).up.ready).toEqual([false, false]);
  });

  test("nor do they if they go on into the call, until they stop for a moment", () => {
    const rig = playMatch(at(drawn(4)));
    const mash = (seconds) => {
      for (const end = rig.cabinet.tick + 60 * seconds; rig.cabinet.tick < end; )
        rig.press(0, "start").press(1, "start").step(40);
    };
    mash(9);
    expect(facts(rig)).toMatchObject({ screen: "call", up: { ready: [false, false] } });
    expect(facts(rig.step(90).press(0, "start")).up.ready).toEqual([true, false]);

    // It may be the next two who never stop.
    playMatch(rig);
    mash(17);
    expect(facts(rig).screen).toBe("match");
  });

  test("a player's handling follows them to their next match", () => {
    const rig = playOut(at(drawn(4)).press(1, "right right"), (match) => (match === 0 ? 1 : 0));
    const [first, second, final] = rig
      .entriesOf("game-opened")
      .map(({ setup }) => setup.seats.map(({ handling }) => handling));
    expect([second[0], second[1], final[0]]).toEqual([first[0], first[0], first[1]]);
    expect(first[1]).not.toEqual(first[0]);
  });

  test("of four stations it takes two that have sticks, and the others can do nothing", () => {
    const rig = at(drawn(4), { cabinet: { stations: 4 } })
      .coin(2)
      .signal(stick(1, true), stick(2, true), stick(3, true));
    beginMatch(rig).press(3, "start").press(0, "start");
    expect([0, 1, 2, 3].map((station) => rig.screen(station))).toEqual(["attract", "play", "play", "attract"]);
    expect([lastToast(rig), rig.credits()]).toEqual(["THIS MATCH IS ON STICKS 2 AND 3", 2]);
    expect(facts(winMatch(rig, 1)).results).toMatchObject([{ winner: "DAN" }]);
  });

  test("it needs no game to be offered, and winner-stays and play time do not reach it", () => {
    const modes = { offered: ["marathon"], versus: { winnerStays: 5 } };
    const rig = playMatch(underWay(4, { modes, coins: { playTime: "short" } }));
    expect(rig.entriesOf("game-opened")).toMatchObject([{ setup: { mode: "versus" }, charges: [] }]);
    expect([rig.entriesOf("game-opened")[0].clock, rig.screen(0), rig.screen(1)]).toEqual([
      undefined,
      "attract",
      "attract",
    ]);
  });

  test("the PIN's keypad can be called up between matches", () => {
    expect(askForPin(at(drawn(4), { service: { pin: "1234" } })).screen()).toBe("service");
  });
});

test.each([
  ["free entries", { ...drawn(3), state: "entry", draw: [] }, 0, true],
  ["paid entries", { ...drawn(3), state: "entry", draw: [] }, 1, false],
  ["paid entries that are full", { ...drawn(32), state: "entry", draw: [] }, 1, true],
  ["a call", drawn(4), 1, true],
  ["the champion", played(drawn(4)), 1, true],
])("a coin at %s is counted, and says so if it buys nothing now", (_, tournament, price, isTold) => {
  const rig = at(tournament, { tournament: { price } }).coin();
  expect([rig.credits(), /KEPT/.test(lastToast(rig))]).toEqual([1, isTold]);
});

describe("a match", () => {
  const expectCalledAgain = (rig, toast) => {
    expect([facts(untilScreen(rig, "call")).results, lastToast(rig)]).toEqual([[], expect.stringMatching(toast)]);
    expect(facts(playMatch(rig)).results).toMatchObject([{ match: "W1.1", winner: "ANN" }]);
    expect(new Set(seedsOf(rig)).size).toBe(2);
  };

  test("that is drawn is played again", () => {
    const rig = beginMatch(at(drawn(4)));
    for (let tick = 0; rig.cabinet.tournaments.session !== null; tick++) {
      rig.held[1] = rig.held[0] = tick % 2 === 0 ? 0 : HARD_DROP;
      rig.step();
    }
    rig.held.fill(0);
    expectCalledAgain(rig, /DRAW/);
  });

  test("that both walk away from is played again", () => {
    expectCalledAgain(beginMatch(at(drawn(4))), /NOBODY/);
  });

  test("that throws is played again, with the fault logged", () => {
    const rig = beginMatch(at(drawn(4)));
    rig.cabinet.tournaments.session.match.step = () => {
      throw new Error("broken");
    };
    expectCalledAgain(rig, /STOPPED/);
    expect(rig.entriesOf("fault")).toMatchObject([{ code: "game-error" }]);
  });

  test("is lost by giving up, and the CPU takes nobody's seat", () => {
    const rig = beginMatch(at(drawn(4))).hold(0, "start", 125);
    expect(facts(rig).results).toEqual([{ match: "W1.1", winner: "DAN", loser: "ANN", how: "gave-up" }]);
    expect(rig.cabinet.cpuSeats).toEqual([]);
  });

  test("waits as long as it takes for an unplugged stick, and for both to be ready", () => {
    const rig = beginMatch(at(drawn(4)).signal(stick(0, true), stick(1, true))).signal(stick(1, false));
    expect(
      rig
        .press(0, "start")
        .step(5 * MINUTE)
        .screen(),
    ).toBe("paused");
    expect(rig.signal(stick(1, true)).press(1, "start").screen()).toBe("paused");
    expect(rig.press(0, "start").screen()).toBe("countdown");
  });

  test("with a dead stick can be restarted on another, by the PIN alone", () => {
    const rig = at(drawn(4), { cabinet: { stations: 3 }, service: { pin: "1234" } });
    beginMatch(rig.signal(stick(0, true), stick(1, true), stick(2, true))).signal(stick(1, false));
    expect(askForPin(rig).screen()).toBe("service");
    operate(rig.signal({ type: "test-switch" }), "RESTART THE MATCH").step();
    expect(facts(rig)).toMatchObject({ screen: "call", up: { stations: [0, 2] }, results: [] });
  });

  test("whose station is taken away counts for nothing", () => {
    const rig = beginMatch(at(drawn(4)));
    goTo(openMenu(rig), "CABINET", "STATIONS").press(0, "left down a");
    rig.signal({ type: "test-switch" }).settle().press(0, "start start");
    expect(facts(rig)).toMatchObject({ screen: "call", results: [] });
    expect([rig.cabinet.party.stations.length, rig.entriesOf("fault")]).toEqual([1, []]);
  });
});

test("closing time stops no tournament, and one that is forgotten sleeps until a press", () => {
  const rig = setClock(setClock(at(drawn(4), { hours: EVENINGS }), "sat 0:50"), "sat 1:30");
  const isAsleep = () => inspectCabinet(rig.cabinet).closed;
  expect([facts(playMatch(rig)).results.length, isAsleep()]).toEqual([1, false]);
  rig.cabinet.tick += 30 * MINUTE;
  expect(rig.step(2).cabinet.music.volume).toBe(0);
  expect(isAsleep()).toBe(true);
  expect(facts(playOut(rig.press(0, "a"))).champion).toBe("ANN");
  operate(rig, "BACK TO THE GAMES").step(2);
  expect(isAsleep()).toBe(true);
});

describe("the operator", () => {
  test("marks a no-show, who in a double elimination has one more life", () => {
    const rig = operate(at(drawn(4, "double")), "NO-SHOW: ANN");
    expect(facts(rig)).toMatchObject({ results: [{ winner: "DAN", loser: "ANN", how: "no-show" }], places: [] });
  });

  test("marks a no-show in the middle of the match, which ends it", () => {
    const rig = operate(beginMatch(at(drawn(4))), "NO-SHOW: DAN").step();
    expect(facts(rig)).toMatchObject({ screen: "call", up: { players: ["BOB", "CAT"] } });
    expect([rig.cabinet.sessions.running, rig.entriesOf("game-refunded").length]).toEqual([[], 1]);
  });

  test("calls another match first", () => {
    const rig = operate(at(drawn(8)), "ANOTHER MATCH FIRST", "CALL BOB - GUS");
    expect(facts(rig)).toMatchObject({ up: { players: ["BOB", "GUS"] }, next: { players: ["ANN", "HAL"] } });
    expect(facts(playMatch(rig)).up.players).toEqual(["ANN", "HAL"]);
  });

  test("undoes a result, and a match that does not depend on it goes on", () => {
    const rig = beginMatch(playMatch(at(drawn(4))));
    operate(rig, "UNDO A RESULT", "ANN BEAT DAN").press(0, "start").press(1, "start").untilScreen("play");
    expect(facts(winMatch(rig))).toMatchObject({ results: [{ winner: "BOB" }], up: { players: ["ANN", "DAN"] } });
  });

  test("undoes a result, and a match that depends on it stops", () => {
    const rig = operate(beginMatch(at(played(drawn(4), 2))), "UNDO A RESULT", "ANN BEAT DAN").step();
    expect(facts(rig)).toMatchObject({ screen: "call", up: { players: ["ANN", "DAN"] }, results: [{ winner: "CAT" }] });
  });

  test("undoes the final after the games have come back, and the rematch has a fresh seed under --seed", () => {
    const rig = playMatch(at(played(drawn(4), 2), {}, { seed: 7 }));
    expect(facts(operate(rig, "BACK TO THE GAMES").step())).toMatchObject({ state: "finished", champion: "ANN" });
    expect(inspectCabinet(rig.cabinet).attract).not.toBeNull();
    expect(facts(playMatch(operate(rig, "UNDO A RESULT", "ANN BEAT CAT"), 1)).champion).toBe("CAT");
    expect(new Set([7, ...seedsOf(rig)]).size).toBe(3);
  });

  test("abandons it in the middle of a match", () => {
    const rig = operate(beginMatch(at(drawn(4))), "ABANDON").coin();
    expect([facts(rig).state, rig.play().screen(), rig.cabinet.sessions.running.length]).toEqual([
      "abandoned",
      "play",
      1,
    ]);
  });

  test("loses nothing by pressing A again and again", () => {
    const rig = at(played(drawn(8), 2));
    for (const row of ["NO-SHOW: BOB", "UNDO A RESULT", "ANOTHER MATCH FIRST", "ABANDON"])
      choose(openMenu(rig), "TOURNAMENT", row).press(0, "a a a start start").signal({ type: "test-switch" });
    expect(rig.entries.filter(({ type }) => type.startsWith("tournament"))).toEqual([]);
  });
});
