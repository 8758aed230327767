import { expect, test } from "vitest";
import { LockOut } from "../../kiosk/outputs/lock-out.ts";
import { makeConfig } from "../../src/config/schema.ts";

const WIRED = { pads: [{ wired: "/one" }], coinSlots: ["pad 1 button 8"] };
const levels = { type: "wired-levels", pad: 0, id: "", at: 0, buttons: Array(12).fill(false), axes: [0, 0] };

/** A host's decisions, on a clock of the test's. */
function start(controls = {}) {
  const [lockOut, config] = [new LockOut(), makeConfig({ controls })];
  const rig = {
    lockOut,
    now: 0,
    canBook: true,
    /** What the page says, or undefined while it says nothing. */
    refusal: null,
    accepted: [],
    pass(ms) {
      for (const end = rig.now + ms; rig.now < end; rig.now += 100) {
        if (rig.refusal !== undefined) lockOut.hearPage({ lamps: 1, refusal: rig.refusal }, rig.now);
        rig.accepted.push(lockOut.decide(config, rig.canBook, rig.now).accepts);
      }
      return lockOut.decide(config, rig.canBook, rig.now);
    },
  };
  if (controls.pads) lockOut.hearNews(levels);
  return rig;
}

const losePage = (rig) => {
  rig.refusal = undefined;
  rig.lockOut.losePage();
};

test.each([
  ["no-page", {}, losePage, 100],
  ["no-page", {}, (rig) => (rig.refusal = undefined), 3000],
  ["no-page", { ...WIRED, coinSlots: ["pad 1 button 8", "key 6"] }, losePage, 100],
  ["no-page", WIRED, losePage, 61_000],
  ["no-books", WIRED, (rig) => (rig.canBook = false), 100],
  ["shut", {}, (rig) => (rig.refusal = "shut"), 100],
  ["unplugged", WIRED, (rig) => rig.lockOut.hearNews({ type: "wired-unplugged", pad: 0 }), 100],
  ["jam", WIRED, (rig) => rig.lockOut.hearNews({ type: "coin-jam", slot: 0, jammed: true }), 100],
])("coins are refused for %s, with controls %j", (refusal, controls, mishap, ms) => {
  const rig = start(controls);
  expect(rig.pass(2000)).toEqual({ refusal: null, accepts: true });
  mishap(rig);
  expect(rig.pass(ms)).toEqual({ refusal, accepts: false });
});

test("a host that reads the coins takes them while the picture restarts, but not before its first page", () => {
  const rig = start(WIRED);
  rig.refusal = undefined;
  expect(rig.pass(5000).refusal).toBe("no-page");
  rig.refusal = null;
  rig.pass(2000);
  losePage(rig);
  expect([rig.pass(30_000).accepts, rig.lockOut.wanted(rig.now)]).toEqual([true, null]);
});

test("an unplugged encoder with no coin switch on it refuses nothing", () => {
  expect(start({ ...WIRED, pads: [...WIRED.pads, { wired: "/two" }] }).pass(2000).accepts).toBe(true);
});

test("a fault that comes and goes does not make the coil chatter", () => {
  const rig = start();
  rig.pass(2000);
  for (let flap = 0; flap < 20; flap++) {
    rig.canBook = flap % 2 === 1;
    rig.pass(700);
  }
  rig.pass(2000);
  expect(rig.accepted.filter((accepts, at, all) => accepts !== all[at - 1])).toEqual([true, false, true]);
});
