import { expect, test } from "vitest";
import { CHIMES } from "../../src/cabinet/events.ts";
import { TUNES } from "../../src/cabinet/sounds.ts";
import { MOST_STATIONS } from "../../src/controls/panel.ts";
import { createRandom } from "../../src/engine/random.ts";
import { FALLING_TONES } from "../../src/games/common/sounds.ts";
import { KINDS, MODE_IDS } from "../../src/games/index.ts";

// What the cabinet takes on trust from every kind, and the types cannot hold.

const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

test("no two kinds, modes or sounds have one name", () => {
  const sounds = [FALLING_TONES, ...KINDS.map(({ sounds = {} }) => sounds)].flatMap(Object.keys);
  expect(repeated(["offered", ...KINDS.map(({ id }) => id)])).toEqual([]);
  expect(repeated(MODE_IDS)).toEqual([]);
  expect(repeated([...CHIMES, ...TUNES, ...sounds])).toEqual([]);
});

test.each(KINDS)("$id seats every person once, and keeps within its number of seats", (kind) => {
  const { min, max } = kind.seats;
  expect(max).toBeLessThanOrEqual(MOST_STATIONS);
  const seatings = [kind.demo(createRandom(1)).strengths];
  const options = kind.modes.flatMap((mode) => kind.options(mode, 1));
  for (let people = 1; people <= max; people++) {
    for (const end of [0, -1]) {
      const picks = new Map(options.map((option) => [option, option.values.at(end)]));
      seatings.push(kind.seating(people, picks, false), kind.seating(people, picks, true));
      for (const seating of seatings.slice(-2)) expect(seating.filter((cpu) => cpu === 0)).toHaveLength(people);
    }
  }
  expect(seatings.filter(({ length }) => length < min || length > max)).toEqual([]);
});
