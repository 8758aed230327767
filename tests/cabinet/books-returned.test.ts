import { expect, test } from "vitest";
import { Button } from "../../src/engine/buttons.ts";
import { judgeReplay } from "../../src/games/index.ts";
import { createLedger } from "./books.ts";
import { createRig } from "./rig.ts";

const shortGame = (rig) => rig.play();
const longGame = (rig) =>
  rig
    .play()
    .press(0, "up")
    .step(31 * 60);

/** A page that started with no books, which hold three coins and what was done `before`. `meanwhile` is what it does. */
function afterReturn(before, meanwhile, rig = createRig()) {
  const ledger = createLedger();
  ledger.welcome("before");
  ledger.enter(before(createRig({}, { run: "before" }).coin(3)).entries);
  meanwhile(rig);
  ledger.welcome("now");
  ledger.enter(rig.entries.splice(0));
  rig.signal({ type: "books-returned", books: ledger.welcome("now") });
  ledger.enter(rig.entries);
  const books = ledger.welcome("next");
  expect(books.wallets[0].credits).toBe(rig.cabinet.till.balance);
  return { rig, books };
}

const stateOf = ({ rig }) => [rig.credits(), rig.screen(0), rig.screen(1)];

test("books that come back bring their credits, and their saved game is offered", () => {
  expect(stateOf(afterReturn(shortGame, (rig) => rig.coin()))).toEqual([3, "paused", "attract"]);
});

test("it is offered beside another station's game, which goes on undisturbed", () => {
  let screen = null;
  const after = afterReturn(longGame, (rig) => {
    screen = rig.coin().play("marathon", 1).cabinet.party.stations[1].screen;
  });
  expect(stateOf(after)).toEqual([2, "paused", "play"]);
  expect(after.rig.cabinet.party.stations[1].screen).toBe(screen);
});

test("it waits for the notice to end", () => {
  const { rig } = afterReturn(longGame, (rig) => rig.step(5), createRig({}, { notice: true }));
  expect(stateOf({ rig: rig.step(rig.cabinet.noticeTicks) })).toEqual([2, "paused", "attract"]);
});

test("a short game whose station is in use is refunded", () => {
  expect(stateOf(afterReturn(shortGame, (rig) => rig.coin().play()))).toEqual([3, "play", "attract"]);
});

test.each([
  ["play", (rig) => rig.coin().play()],
  ["select", (rig) => rig.coin().press(0, "start")],
])("a long game whose station is at %s is ended, and keeps its score", (screen, meanwhile) => {
  const { rig, books } = afterReturn(longGame, meanwhile);
  const [score] = rig.entriesOf("score");
  expect([rig.screen(), rig.entriesOf("game-refunded")]).toEqual([screen, []]);
  expect(judgeReplay(score.replay)[0].standing.value).toBe(score.value);
  expect(rig.entriesOf("score-initials")).toMatchObject([{ id: score.id, initials: "AAA" }]);
  expect(books.savedGames).toHaveLength(screen === "play" ? 1 : 0);
});

test("the next rung of a ladder that is being climbed is not taken for a saved game", () => {
  const cpu = (seats) => seats.map(({ match }) => (match.tick % 2 ? Button.hard : 0));
  const { rig, books } = afterReturn(
    (rig) => rig,
    (rig) => rig.coin().play("versus").press(0, "left").untilScreen("result"),
    createRig({ modes: { versus: { bestOf: 1 } } }, { cpu }),
  );
  expect([rig.credits(), rig.entriesOf("game-closed"), books.savedGames.length]).toEqual([3, [], 1]);
});

test("initials that the books were waiting for are asked for, and this page's own are left alone", () => {
  const atInitials = (station) => (rig) =>
    rig.play("marathon", station).topOut(station).untilScreen("initials", station);
  const after = afterReturn(atInitials(0), (rig) => atInitials(1)(rig.coin()));
  expect(stateOf(after)).toEqual([2, "initials", "initials"]);
  expect(after.rig.entriesOf("score-initials")).toEqual([]);
});
