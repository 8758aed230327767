import { expect, test } from "vitest";
import { openOutbox } from "../../src/platform/link/outbox.ts";
import { MOST_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { coin, score } from "../books/entries.ts";
import { createFakeStorage } from "./fake-storage.ts";

const spans = (texts) => texts.map(JSON.parse).map(({ run, first, entries }) => `${run} ${first}+${entries.length}`);

test("a tick's entries go in one message, numbered on, and are kept until they are committed", () => {
  const storage = createFakeStorage();
  const outbox = openOutbox("a", storage, "books");
  expect(spans([...outbox.add([coin(), coin()]), ...outbox.add([]), ...outbox.add([coin()])])).toEqual([
    "a 1+2",
    "a 3+1",
  ]);
  outbox.committed("another", 3);
  outbox.committed("a", 2);
  expect([spans(outbox.waiting()), storage.length]).toEqual([["a 3+1"], 1]);
});

test("the next page sends what was left, in order, and only to the same books", () => {
  const storage = createFakeStorage();
  const first = openOutbox("a", storage, "books");
  for (let count = 0; count < 11; count++) first.add([coin()]);
  first.committed("a", 8);
  storage.setItem("stackade:outbox:books:junk", "{");
  const next = openOutbox("b", storage, "books");
  next.add([coin()]);
  expect(spans(next.waiting())).toEqual(["a 9+1", "a 10+1", "a 11+1", "b 1+1"]);
  expect(openOutbox("c", storage, "other").waiting()).toEqual([]);
});

test("full storage never leaves a gap in what is stored", () => {
  const storage = createFakeStorage(500);
  const outbox = openOutbox("a", storage, "books");
  for (const entries of [[coin()], Array(9).fill(coin()), [coin()]]) outbox.add(entries);
  expect(spans([...storage.items.values()])).toEqual(["a 1+1"]);
  expect(outbox.waiting()).toHaveLength(3);
  outbox.committed("a", 11);
  outbox.add([coin()]);
  expect(spans([...storage.items.values()])).toEqual(["a 12+1"]);
});

test("no message passes the host's limits, and the coins beside an endless replay get through", () => {
  const outbox = openOutbox("a", null, "books");
  expect(spans(outbox.add(Array(1001).fill(coin())))).toEqual(["a 1+1000", "a 1001+1"]);
  const [text] = outbox.add([score("s", { replay: "x".repeat(MOST_MESSAGE_BYTES) }), coin()]);
  expect(JSON.parse(text).entries).toMatchObject([{ code: "score-too-long" }, coin()]);
});
