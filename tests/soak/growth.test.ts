import { expect, test } from "vitest";
import { growthIn } from "./holdings.ts";

const FLAT = {
  data: 1000,
  playData: 50,
  workerData: 100,
  boardData: 500,
  code: 2000,
  gpuObjects: 17,
  audioNodes: 6,
  listeners: 37,
  elements: 28,
};
const at = (minute: number, changes = {}) => ({ minute, ...FLAT, ...changes });

test("the heap may fill until minute 5, and grow by 5% after it", () => {
  expect(growthIn([at(0, { data: 10 }), at(5), at(30, { data: 1050 })])).toEqual([]);
  expect(growthIn([at(0), at(5), at(30, { data: 1051 })])).toEqual(["data grew from 1000 to 1051 by minute 30"]);
});

test("one listener more is a leak, however short the run", () => {
  expect(growthIn([at(0), at(0.1, { listeners: 38 })])).toEqual(["listeners grew from 37 to 38 by minute 0.1"]);
});

test("what games leave behind may come and go, under a fixed size", () => {
  expect(growthIn([at(0), at(5), at(30, { playData: 600_000 })])).toEqual([]);
  expect(growthIn([at(0), at(5, { playData: 600_001 })])).toEqual(["playData grew from 50 to 600001 by minute 5"]);
});
