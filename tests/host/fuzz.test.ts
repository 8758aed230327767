import fc from "fast-check";
import { expect, test } from "vitest";
import { readMessage } from "../../kiosk/host/messages.ts";
import { pageMessageSchema } from "../../src/protocol/messages.ts";
import { sumOf } from "../../src/protocol/wallets.ts";
import { balanceOf, closed, coin, inputs, opened, refunded, score } from "../books/entries.ts";
import { openBooks } from "../books/rig.ts";
import { hostForTest, nextSignal } from "./rig.ts";

const ENTRIES = [
  coin(),
  opened("g"),
  inputs("g", [30, 1]),
  closed("g"),
  refunded("g"),
  score("s"),
  { type: "collection" },
];
const MESSAGES = [
  { type: "hello", run: "a" },
  { type: "heartbeat", tick: 1, frameMs: 2, renderer: "canvas" },
  { type: "save-settings", changes: [{ path: ["coins", "perCredit"], value: 2 }] },
  ...ENTRIES.map((entry) => ({ type: "entries", run: "a", first: 1, entries: [entry] })),
];

const oddity = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.nat(5),
  fc.constantFrom(undefined, -1, 1e9, 2 ** 53, "__proto__"),
);

/** Puts `value` in the place that `steps` lead to. */
function mutate(tree, [step, ...rest], value) {
  const keys = Object.keys(typeof tree === "object" ? (tree ?? {}) : {});
  if (step === undefined || keys.length === 0) return value;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(tree), { [key]: mutate(tree[key], rest, value) });
}

const mutated = (trees) =>
  fc
    .tuple(fc.constantFrom(...trees), fc.array(fc.nat(99), { minLength: 1, maxLength: 6 }), oddity)
    .map((parts) => mutate(...parts));

test("any text is a valid message or a refusal that says why", () => {
  const outcomes = new Set();
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.json(), mutated(MESSAGES).map(JSON.stringify));
  const isClear = (sent) => {
    const message = readMessage(sent);
    outcomes.add(typeof message);
    return typeof message === "string" ? /\w/.test(message) : pageMessageSchema.safeParse(message).success;
  };
  fc.assert(fc.property(text, isClear), { seed: 7, numRuns: 3000 });
  expect(outcomes.size).toBe(2);
});

test("a message that is very deep, or wrong in a million places, is dealt with", () => {
  const deep = `${"[".repeat(200_000)}${"]".repeat(200_000)}`;
  expect(readMessage(`{"type":"save-settings","changes":[{"path":["a"],"value":${deep}}]}`)).toBe(
    "it is nested too deeply",
  );
  const entries = [{ type: "game-inputs", game: "g", seats: [Array(1_000_000).fill(0)] }];
  expect(readMessage(JSON.stringify({ type: "entries", run: "a", first: 1, entries })).entries).toMatchObject([
    { code: "bad-entry" },
  ]);
});

test("no entry that passes can stall the books or upset their balance", () => {
  const books = openBooks();
  books.pragma("synchronous = OFF");
  const holds = (entries) => {
    books.enter("a", ...readMessage(JSON.stringify({ type: "entries", run: "a", first: 1, entries })).entries);
    expect(books.alerts).toEqual([]);
    expect(sumOf(books.welcome("a", true).wallets)).toBe(balanceOf(books.audit().lifetime));
  };
  const entry = fc.oneof(mutated(ENTRIES), fc.constantFrom(...ENTRIES));
  fc.assert(fc.property(fc.array(entry, { minLength: 1 }), holds), { seed: 7, numRuns: 150 });
});

test("any change of settings is saved or refused, and leaves a config that the next boot can read", async () => {
  const host = await hostForTest();
  const link = await host.link();
  const step = fc.constantFrom(
    "coins",
    "slots",
    "value",
    "cabinet",
    "name",
    "version",
    "__proto__",
    "constructor",
    0,
    1000,
  );
  const change = fc.record({ path: fc.array(step, { minLength: 1, maxLength: 4 }), value: oddity });
  for (const changes of fc.sample(fc.array(change, { minLength: 1, maxLength: 2 }), { seed: 7, numRuns: 80 })) {
    link.send([], [{ type: "save-settings", changes }]);
    await nextSignal(link, { type: "config" });
  }
  await host.restart();
  expect((await host.link()).welcome.alerts).toEqual([]);
});
