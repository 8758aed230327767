import { type Browser, expect, test } from "@playwright/test";
import { arrangementOf } from "../../src/platform/audio/music/arrangements/index.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { launchBrowser } from "../support/browser.ts";
import { type OpenPage, openPage, type Site, servePage } from "../support/page.ts";
import type { Levels, Step, Take } from "./studio.ts";

let browser: Browser;
let site: Site;
let studio: OpenPage<typeof import("./studio.ts")>;

test.beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser("off"), servePage(new URL("./studio.ts", import.meta.url))]);
  studio = await openPage(browser, site);
});
test.afterAll(() => Promise.all([browser.close(), site.close()]));
test.afterEach(() => expect(studio.errors).toEqual([]));

const PLAY: Step = { at: 0, musicState: { music: "play", games: 1 } };
const FULL_BAND: Step = { at: 0, musicState: { music: "play", games: 1, layer: 3 } };
const OPENING = "E5 B4 C5 D5 C5 B4 A4 A4 C5 E5 D5 C5 B4";
const OPENING_BEATS = [0, 1, 1.5, 2, 3, 3.5, 4, 5, 5.5, 6, 7, 7.5, 8];

/** The times of these beats, for a tune that is started at `start`. */
function beats(counts: readonly number[], start = 0, beatsAMinute = 124): number[] {
  return counts.map((count) => start + 0.05 + (count * 60) / beatsAMinute);
}

function levelsOf(steps: Step[], settings: Take["settings"] = {}): Promise<Levels> {
  return studio.call("levels", { seconds: 1, steps, settings });
}

test("each effect stands out from the music, ends, and is unlike every other", async () => {
  const music = await studio.call("levels", { seconds: 4, steps: [FULL_BAND] });
  const effects = await studio.call("everyEffect");
  expect(effects.filter(({ loudness }) => !(loudness > music.left)).map(({ name }) => name)).toEqual([]);
  expect(effects.filter(({ tail }) => tail > 0).map(({ name }) => name)).toEqual([]);
  const alike = effects.flatMap(({ name, fingerprint }, index) =>
    effects
      .slice(0, index)
      .filter((other) => fingerprint.reduce((sum, cell, at) => sum + cell * other.fingerprint[at]!, 0) > 0.75)
      .map((other) => `${name} and ${other.name}`),
  );
  expect(alike).toEqual([]);
});

test("four stations at once do not clip", async () => {
  const stations = [0, 1, 2, 3];
  const sounds = ["hard-drop", "tetris", "back-to-back", "combo", "perfect-clear", "level-up"] as const;
  const together = [FULL_BAND, { at: 0.1, sounds, stations }];
  const inTurn = [FULL_BAND, ...stations.map((station) => ({ at: station / 10, sounds, stations: [station] }))];
  for (const steps of [together, inTurn]) {
    expect((await levelsOf(steps, { cabinet: { stations: 4 } })).limited).toBe(0);
    const loudest = await levelsOf(steps, { cabinet: { stations: 4 }, sound: { music: 100, effects: 100 } });
    expect(loudest.peak).toBeLessThan(0.98);
    expect(loudest.limited).toBeLessThan(0.005);
  }
});

test("a sound comes from its station's side, and the CPU's from its seat's", async () => {
  const balanceOf = async (step: Omit<Step, "at">, stations: number): Promise<number> => {
    const { left, right } = await levelsOf([{ at: 0, ...step }], { cabinet: { stations } });
    return Math.round(20 * Math.log10(right / left)) + 0;
  };
  const row = await Promise.all([0, 1, 2, 3].map((station) => balanceOf({ sounds: ["coin"], stations: [station] }, 4)));
  expect(row).toEqual([-12, -3, 3, 12]);
  expect(await balanceOf({ sounds: ["coin"], stations: [0] }, 1)).toBe(0);
  expect(await balanceOf({ sounds: ["coin"], stations: [null] }, 2)).toBe(0);
  expect(await balanceOf({ drop: { seat: 0, station: 1, demo: false } }, 2)).toBe(12);
  expect(await balanceOf({ drop: { seat: 0, station: null, demo: false } }, 2)).toBe(-12);
  expect(await balanceOf({ drop: { seat: 1, station: null, demo: false } }, 2)).toBe(12);
});

test("on every stage the loudest notes open with E B C D C B A A C E D C B, in its key, and as loudly", async () => {
  const decibels: number[] = [];
  for (const stage of STAGES.keys()) {
    const { beatsAMinute, transpose, swing } = arrangementOf(stage);
    const take = { seconds: 4.7, steps: [FULL_BAND, { at: 0, musicState: { stage } }] };
    const swung = OPENING_BEATS.map((beat) => beat + ((beat % 1) * swing) / 2);
    const notes = await studio.call("notesAt", take, beats(swung, 0, beatsAMinute), transpose);
    expect(notes.replace(/\d/g, ""), STAGES[stage]!.id).toBe(OPENING.replace(/\d/g, ""));
    const { left, peak } = await studio.call("levels", { ...take, settings: { sound: { music: 100 } } });
    expect(peak).toBeLessThan(0.98);
    decibels.push(20 * Math.log10(left));
  }
  expect(Math.max(...decibels) - Math.min(...decibels)).toBeLessThan(2.5);
});

test("a move sounds at once, on a note of the chord of its bar and stage", async () => {
  // Off the beat in the bars of E, A minor and D minor; then of those a tone lower.
  const moves = (stage: number, times: number[]) =>
    studio.call("addedAt", { seconds: 9, steps: [PLAY, { at: 0, musicState: { stage } }] }, "shift", times);
  const heard = [...(await moves(0, [0.7, 2.3, 8.1])), ...(await moves(1, [0.7, 2.2, 7.6]))];
  expect(heard.map(({ note }) => note)).toEqual(["B", "C", "D", "D", "A#", "C"]);
  expect(Math.max(...heard.map(({ delay }) => delay))).toBeLessThan(0.008);
});

test("a stall of half a second moves no note of the music", async () => {
  const notes = (stall: Take["stall"]) =>
    studio.call("notesAt", { seconds: 4.2, steps: [PLAY], stall }, beats(OPENING_BEATS));
  expect(await notes([1, 1.6])).toBe(OPENING);
  expect(await notes([1, 2.2])).not.toBe(OPENING);
});

test("after a long stall the music goes on from where it was, with no burst", async () => {
  const take: Take = { seconds: 7, steps: [PLAY], stall: [1, 4] };
  // It had been scheduled to the last semiquaver but one of the first bar.
  expect(await studio.call("notesAt", take, beats([0.25, 1.75, 2.25, 3.25, 3.75], 4))).toBe("A4 C5 E5 D5 C5");
});

test("in danger the music is a fifth faster", async () => {
  const take = { seconds: 5, steps: [{ at: 0, musicState: { music: "play", danger: true } } as const] };
  // The first bar, in which it quickens, takes 1.69 s.
  const later = OPENING_BEATS.slice(6).map((beat) => beat - 4);
  expect(await studio.call("notesAt", take, beats(later, 1.69, 124 * 1.2))).toBe("A4 A4 C5 E5 D5 C5 B4");
});

test("a pause is silent and goes on from the same bar; a new game starts afresh, unless another is on", async () => {
  const paused: Step[] = [PLAY, { at: 2.2, musicState: { music: "off" } }];
  expect((await studio.call("levels", { seconds: 3, steps: paused }, 2.6)).peak).toBeLessThan(0.001);
  const after = (games: number): Take => ({
    seconds: 5,
    steps: [...paused, { at: 3, musicState: { music: "play", games } }],
  });
  expect(await studio.call("notesAt", after(1), beats([0, 1, 1.5, 2], 3))).toBe("A4 A4 C5 E5");
  expect(await studio.call("notesAt", after(2), beats([0, 1, 1.5, 2], 3))).toBe("E5 B4 C5 D5");
  const joined = { seconds: 4.2, steps: [PLAY, { at: 1, musicState: { games: 2 } }] };
  expect(await studio.call("notesAt", joined, beats(OPENING_BEATS))).toBe(OPENING);
});

test("alternate plays afterglow for every second game, and the sound test plays it on request", async () => {
  const steps: Step[] = [
    PLAY,
    { at: 1, musicState: { music: "off" } },
    { at: 2, musicState: { music: "play", games: 2 } },
  ];
  const afterglow = beats([0, 0.75, 1.5, 2], 2, 124 * 0.9);
  const take: Take = { seconds: 4, steps, settings: { sound: { tune: "alternate" } } };
  expect(await studio.call("notesAt", take, [...beats([0, 1]), ...afterglow])).toBe("E5 B4 A4 D5 E5 F5");
  const audition: Take = { seconds: 4, steps: [{ at: 2, sounds: ["afterglow"] }] };
  expect(await studio.call("notesAt", audition, afterglow)).toBe("A4 D5 E5 F5");
});

test("music and effects each follow their own volume", async () => {
  const coin: Step = { at: 0, sounds: ["coin"] };
  const loudness = async (step: Step, music: number, effects: number): Promise<number> =>
    (await levelsOf([step], { sound: { music, effects } })).left;
  expect((await loudness(PLAY, 50, 100)) / (await loudness(PLAY, 100, 0))).toBeCloseTo(0.25);
  expect((await loudness(coin, 100, 50)) / (await loudness(coin, 0, 100))).toBeCloseTo(0.25);
  expect((await loudness({ ...coin, inAttract: true }, 0, 50)) / (await loudness(coin, 0, 50))).toBeCloseTo(0.4);
  expect([await loudness(PLAY, 0, 100), await loudness(coin, 100, 0)]).toEqual([0, 0]);
});

test("the hour's volume turns music and effects down alike, and to nothing", async () => {
  const sounds = (volume: number): Step[] => [
    { at: 0, musicState: { music: "play", games: 1, volume }, sounds: ["coin"] },
  ];
  expect((await levelsOf(sounds(0.5))).left / (await levelsOf(sounds(1))).left).toBeCloseTo(0.25);
  expect((await levelsOf(sounds(0))).peak).toBe(0);
});

test("attract mode is heard only when allowed, at its share of the volume, but a coin always is", async () => {
  const drop = { seat: 0, station: null, demo: true };
  const attract = (attractSound: boolean): Step => ({ at: 0, musicState: { music: "attract", attractSound }, drop });
  const full = await levelsOf([attract(true)], { sound: { attract: 100 } });
  expect((await levelsOf([attract(true)])).left / full.left).toBeCloseTo(0.4);
  expect((await levelsOf([attract(false)])).peak).toBe(0);
  expect((await levelsOf([attract(false), { at: 0, sounds: ["coin"] }])).peak).toBeGreaterThan(0.1);
});
