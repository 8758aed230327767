import { expect, test, vi } from "vitest";
import * as z from "zod";
import { createGame, soloMode, step } from "../../src/engine/index.ts";
import { drawRibbon } from "../../src/games/common/view/banners.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { DEFAULT_THEME } from "../../src/ui/theme.ts";
import { rows, withTable } from "./catalogue/attract.ts";
import { gameEnds } from "./catalogue/play.ts";
import { instancesOf, sameColour, staged } from "./frames.ts";

// No kind has more than two boards, so Versus is replaced by one that does: three games of Marathon side by side.
vi.mock("../../src/games/versus/index.ts", async (original) => ({
  versus: {
    ...(await original()).versus,
    duel: undefined,
    seats: { min: 3, max: 3 },
    setupSchema: z.looseObject({ mode: z.literal("versus") }),
    seating: (people) => [0, 1, 2].map((seat) => (seat < people ? 0 : seat)),
    showsBestGame: true,
    playback: () => ({ setup: { mode: "versus", seats: Array(3).fill({ cpu: 0 }) }, inputs: [[], [], []] }),
    create(setup) {
      const games = setup.seats.map(() => createGame({ mode: soloMode("marathon"), seed: 1 }));
      return {
        setup,
        tick: 0,
        step(buttons) {
          this.tick++;
          for (const [seat, game] of games.entries()) step(game, buttons[seat]);
        },
        cues: (seat) => games[seat].cues,
        gameAt: (seat) => games[seat],
        result: () => null,
      };
    },
    async loadView() {
      const layout = {
        type: "boards",
        labels: () => ({}),
        hasVerdict: (match, seat) => match.gameAt(seat).over !== null,
        drawVerdict: (p) => drawRibbon(p, "OUT", p.theme.danger, 0),
      };
      return { view: { layout, hints: () => [] } };
    },
  },
}));

const count = (words, word) => words.filter((each) => each === word).length;
const alone = (station) => (boot) => boot().coin().play("versus", station).step(60);
const withFriend = (boot) => boot().coin(2).playVersus().step(60);

test.each([
  { stations: 1, at: 0, boards: 3 },
  { stations: 2, at: 0, boards: 3 },
  { stations: 4, at: 0, boards: 3 },
  { stations: 4, at: 2, boards: 3 },
  { stations: 4, at: 3, boards: 3 },
])("against two CPUs at station $at of $stations, $boards boards are whole and any other is small", (each) => {
  const words = staged(alone(each.at), { cabinet: { stations: each.stations } }).text();
  expect([count(words, "NEXT"), count(words, "CPU")]).toEqual([each.boards, 3 - each.boards]);
});

test("two CPUs that have no room are both drawn in small, each in its own colour", () => {
  const drawn = instancesOf(staged(alone(0), { cabinet: { stations: 1 } }).draw(0, 600, 1200));
  const shapes = drawn.filter(({ kind }) => kind !== Kind.glyph);
  const inks = DEFAULT_THEME.cpus.slice(0, 2);
  expect(inks.map((ink) => shapes.some(({ colour }) => sameColour(colour, ink)))).toEqual([true, true]);
});

test("two people see their CPU once, and only the one who is out has a verdict", () => {
  const { rig, text } = staged(withFriend, { cabinet: { stations: 4 } });
  gameEnds(rig, 0).step(30);
  expect([count(text(), "NEXT"), count(text(), "CPU"), count(text(), "OUT")]).toEqual([2, 1, 1]);
});

test("a champion's game for three names its players and its champion", () => {
  const table = { allTime: rows(1, 40), champion: { mode: "versus" } };
  const { text } = staged((boot) => withTable(boot({ attract: { order: ["champion"] } }), "versus", table).step(3780));
  expect(text()).toEqual(expect.arrayContaining(["PLAYER 1", "PLAYER 3", table.allTime[0].initials]));
});
