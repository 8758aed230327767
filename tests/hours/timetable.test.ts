import { expect, test } from "vitest";
import { happyHourIn } from "../../src/cabinet/money/happy-hour.ts";
import { readConfig, readConfigWithWarnings } from "../../src/config/read.ts";
import { WEEKDAYS } from "../../src/config/sections/hours.ts";
import { covers, endOf, nextStart, weekdayOf, writeTime } from "../../src/config/week.ts";
import { createRandom, nextBelow } from "../../src/engine/random.ts";
import { createRig } from "../cabinet/rig.ts";
import { openMenu } from "../cabinet/service.ts";
import { at, clockAt, DOLLAR, EVENINGS, TEATIME } from "./rig.ts";

const named = (minute) => (minute === null ? null : `${WEEKDAYS[weekdayOf(minute)]} ${writeTime(minute)}`);

test("spans agree with a week marked minute by minute", () => {
  const random = createRandom(5);
  const roll = (bound) => nextBelow(random, bound);
  const WEEK = 7 * 1440;
  const monday = clockAt("mon 0:00").now / 60_000;
  for (let round = 0; round < 150; round++) {
    const marked = new Array(WEEK).fill(false);
    const starts = new Set();
    const spans = Array.from({ length: 1 + roll(4) }, () => {
      const [first, from, length] = [roll(7), 60 * roll(24), 60 * (1 + roll(24))];
      const days = [...WEEKDAYS.keys()].filter((day) => day === first || roll(4) > 0);
      for (const day of days) {
        starts.add(day * 1440 + from);
        for (let minute = 0; minute < length; minute++) marked[(day * 1440 + from + minute) % WEEK] = true;
      }
      return { days: days.map((day) => WEEKDAYS[day]), from: writeTime(from), until: writeTime(from + length) };
    });
    const now = (60 * roll(168) + WEEK - roll(2)) % WEEK;
    const first = (from, holds) => {
      for (let minute = from; minute < from + WEEK; minute++) if (holds(minute % WEEK)) return monday + minute;
      return null;
    };
    expect([covers, endOf, nextStart].map((ask) => ask(spans, monday + now))).toEqual([
      marked[now],
      first(now, (minute) => !marked[minute]),
      first(now + 1, (minute) => starts.has(minute)),
    ]);
  }
});

test("a span past midnight belongs to the day on which it begins, Sunday's too", () => {
  const rig = createRig({ hours: { open: [{ days: ["sun"], from: "20:00", until: "2:00" }] } });
  const isOpen = (when) => !at(rig, when).cabinet.hours.isShut;
  expect(["mon 1:59", "mon 2:00", "sun 1:00", "sun 19:59", "sun 20:00"].filter(isOpen)).toEqual([
    "mon 1:59",
    "sun 20:00",
  ]);
});

test("where specials overlap the lowest of each counts, in whatever order they are written", () => {
  const specials = [
    { from: "17:00", until: "23:00", perCredit: 150, volume: 120 },
    { from: "18:00", until: "20:00", perCredit: 50 },
    { from: "19:00", until: "22:00", volume: 40 },
  ];
  for (const order of [specials, specials.toReversed()]) {
    const rig = createRig({ coins: DOLLAR, hours: { specials: order } });
    const terms = (when) => [at(rig, when).cabinet.till.prices.now.perCredit, rig.cabinet.music.volume];
    expect(["fri 16:00", "fri 17:00", "fri 19:00", "fri 21:00"].map(terms)).toEqual([
      [100, 1],
      [150, 1.2],
      [50, 0.4],
      [150, 0.4],
    ]);
  }
});

test.each([
  ["alone", [{ ...TEATIME, perCredit: 50 }], "fri 19:00"],
  [
    "followed by another as good",
    [
      { ...TEATIME, perCredit: 50 },
      { from: "19:00", until: "21:00", freePlay: true },
    ],
    "fri 21:00",
  ],
  ["inside a lesser one", [{ perCredit: 75 }, { ...TEATIME, perCredit: 50 }], "fri 19:00"],
  ["all weekend", [{ days: ["fri", "sat", "sun"], twoForOne: true }], "mon 00:00"],
  ["all week", [{ twoForOne: true }], null],
])("a happy hour %s ends when a price goes up", (_, specials, end) => {
  const { hours } = at(createRig({ coins: DOLLAR, hours: { specials } }), "fri 18:00").cabinet;
  expect(named(happyHourIn(hours.timetable).endsAt)).toBe(end);
});

test.each([
  ["dearer", DOLLAR, { perCredit: 200 }],
  ["only quiet", DOLLAR, { volume: 20 }],
  ["on free play", { ...DOLLAR, freePlay: true }, { twoForOne: true }],
])("hours that are %s are not sold as happy", (_, coins, special) => {
  expect(happyHourIn(createRig({ coins, hours: { specials: [special] } }).cabinet.hours.timetable)).toBeNull();
});

/** The times on the wall, as the system's own zone rules give them, at which a cabinet shuts and opens. */
function changesIn(timeZone: string, from: string, open) {
  const rig = createRig({ hours: { open } });
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  const changes = [];
  let wasShut = null;
  for (let minute = 0; minute < 8 * 60; minute += 5) {
    const now = Date.parse(from) + minute * 60_000;
    const wall = format.format(now);
    const utcOffset = (Date.parse(`${wall.replace(" ", "T")}Z`) - now) / 60_000;
    const { isShut } = rig.signal({ type: "clock", clock: { now, hour: 0, utcOffset } }).cabinet.hours;
    if (wasShut !== null && isShut !== wasShut)
      changes.push(`${isShut ? "shuts" : "opens"} ${wall.slice(-5)} +${minute}`);
    wasShut = isShut;
  }
  return changes;
}

test.each([
  [
    "in the hour that the autumn repeats, shuts once",
    "America/New_York",
    "2026-11-01T04:00Z",
    "1:30",
    ["shuts 01:30 +90"],
  ],
  ["just after that hour, gains it", "America/New_York", "2026-11-01T04:00Z", "2:00", ["shuts 02:00 +180"]],
  [
    "in the hour that the spring skips, shuts at the jump",
    "Europe/Berlin",
    "2026-03-28T23:00Z",
    "2:30",
    ["shuts 03:00 +120"],
  ],
  ["in a zone of half hours, goes by the wall", "Asia/Kolkata", "2026-06-05T18:30Z", "1:00", ["shuts 01:00 +60"]],
])("a venue that closes %s", (_, zone, from, until, changes) => {
  expect(changesIn(zone, from, [{ from: "17:00", until }])).toEqual(changes);
});

test("a clock that is put back by seconds does not bring the happy hour back, but a real change is followed", () => {
  const rig = at(createRig({ hours: { specials: [{ ...TEATIME, freePlay: true }] } }), "fri 19:00");
  expect(at(rig, "fri 18:59").cabinet.till.isFreePlay).toBe(false);
  expect(at(rig, "fri 18:30").cabinet.till.isFreePlay).toBe(true);
});

test("a time zone that the operator sets is followed at once", () => {
  const rig = openMenu(at(createRig({ hours: EVENINGS }), "sat 1:30"));
  rig.signal({ type: "clock", clock: { ...clockAt("sat 1:30"), utcOffset: -60 } });
  expect(rig.cabinet.hours.isShut).toBe(false);
});

test("with a clock that has lost its battery the cabinet stays open at its usual prices", () => {
  const rig = createRig({ hours: { ...EVENINGS, specials: [{ freePlay: true }] } });
  expect([rig.cabinet.hours.isShut, rig.cabinet.till.isFreePlay]).toEqual([true, true]);
  rig.signal({ type: "clock", clock: { now: Date.UTC(2000, 0, 1, 9), hour: 9 } });
  expect([rig.cabinet.hours.isShut, rig.cabinet.till.isFreePlay]).toEqual([false, false]);
});

const file = (special: string) =>
  `{ "version": 1, "coins": { "currency": "$", "perCredit": "$1", "slots": [{ "value": "25c" }] },\n"hours": { "specials": [${special}] } }`;

test("a special is read as people write it", () => {
  const { hours } = readConfig(file('{ "Days": ["Fri"], "from": "9:30", "until": "24:00", "perCredit": "$0.50" }'));
  expect(hours.specials).toMatchObject([{ days: ["fri"], from: "9:30", perCredit: 50 }]);
  expect(readConfigWithWarnings(file('{ "perCredit": 1 }')).warnings).toEqual([expect.stringContaining("only $0.01")]);
});

test.each([
  ['{ "until": 1900 }', /until must be a time on the 24-hour clock, such as "17:30"/],
  ['{ "from": "5pm" }', /from must be a time on the 24-hour clock, such as "17:30"/],
  ['{ "days": ["friday"] }', /days\[0\] must be.*"fri"/],
  ['{ "perCredit": "€0.50" }', /perCredit must be in this cabinet's currency/],
])("%s is refused with its cause", (special, cause) => {
  expect(() => readConfig(file(special))).toThrow(cause);
});
