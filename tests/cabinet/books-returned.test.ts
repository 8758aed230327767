import { expect, test } from "vitest";
import { inspectCabinet } from "../../src/cabinet/inspect.ts";
import { createLedger } from "./books.ts";
import { createRig } from "./rig.ts";

/** A page that started with no books, which hold two credits and a paid game. `meanwhile` is what it does then. */
function afterReturn(meanwhile) {
  const ledger = createLedger();
  ledger.welcome("before");
  ledger.enter(createRig({}, { run: "before" }).coin().coin().coin().play().entries);
  const rig = meanwhile(createRig());
  ledger.welcome("now");
  ledger.enter(rig.entries.splice(0));
  rig.signal({ type: "books-returned", books: ledger.welcome("now") });
  ledger.enter(rig.entries);
  const { credits, stations } = inspectCabinet(rig.cabinet);
  expect(ledger.welcome("next").wallets[0].credits).toBe(credits);
  return [credits, stations[0].screen];
}

test("books that come back bring their credits, and their saved game is offered", () => {
  expect(afterReturn((rig) => rig.coin())).toEqual([3, "paused"]);
});

test("a game begun meanwhile goes on, and the saved one that it keeps out is refunded", () => {
  expect(afterReturn((rig) => rig.coin().play())).toEqual([3, "play"]);
});
