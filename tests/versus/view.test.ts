import { expect, test } from "vitest";
import { WELL_HEIGHT, WELL_WIDTH } from "../../src/games/common/view/layout.ts";
import { fromPicture, noteWell, settleWell, toPicture, wellBoxOf } from "../../src/games/common/view/well-boxes.ts";
import { THREAT } from "../../src/games/versus/view/flights.ts";
import { castOf, moodOf } from "../../src/games/versus/view/rivals.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { createPainter } from "../../src/ui/painter.ts";
import { DEFAULT_THEME } from "../../src/ui/theme.ts";
import { turnInstances } from "../../src/ui/turn.ts";
import { dropIntoWell, NEAR_THE_TOP } from "../scene/catalogue/staging.ts";
import { fighting, matchOf } from "../scene/catalogue/versus.ts";
import { instancesOf, METRICS, sameColour, staged } from "../scene/frames.ts";
import { setupOf } from "./play.ts";

const FOUR = { cabinet: { stations: 4 } };
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const isStroke = ({ kind, angle }) => kind === Kind.panel && angle !== 0;
const isWhiteDisc = ({ kind, colour, width, height, a }) =>
  kind === Kind.panel && colour >>> 0 === DEFAULT_THEME.white >>> 0 && width === height && a >= width / 2 - 1;

/** Seat 3 has just attacked seat 0, right across the screen. */
function acrossTheScreen(overrides = {}) {
  const shown = staged((boot) => fighting(boot, [0, 0, 0, 0]), { ...FOUR, ...overrides });
  const { round } = matchOf(shown.rig);
  shown.draw();
  round.attacks.push({ tick: round.tick, from: 3, to: 0, row: 2, cancelled: 0, sent: 8 });
  return { ...shown, round };
}

test.each([
  ["versus-hit", ["ATTACK 5", "5"]],
  ["versus-cancel", ["BLOCKED 5"]],
  ["versus-knock-out", ["K.O.", "BY PLAYER 1", "ROUND WON", "Eclipsed!"]],
  ["versus-match-point", ["MATCH POINT", "PIP"]],
  ["versus-rival-3", ["VS MINX", "MINX", "VETERAN"]],
  ["versus-ladder-table", ["RUNG", "1:56.66"]],
  ["crowd-attack", ["HIT BACK", "LEADER"]],
  ["crowd-knock-out", ["4TH PLACE", "BY PLAYER 1", "+1 K.O."]],
])("%s says %j", (name, words) => {
  const { rig, draw, text } = staged(name, name.startsWith("crowd") ? FOUR : {});
  draw();
  rig.step(15);
  expect(text()).toEqual(expect.arrayContaining(words));
});

test("a clear shows no points", () => {
  const { rig, text } = staged("versus-hit");
  expect(text()).not.toContain(rig.cabinet.phrases.callouts.points(matchOf(rig).gameAt(0).lastLock.points));
});

test.each([
  [1920, 1080],
  [1080, 1920],
])("at %i by %i an attack flies to its target, and behind every block that it passes", (width, height) => {
  const { rig, draw, round } = acrossTheScreen();
  draw(0, width, height);
  let passed = 0;
  let head = null;
  for (let tick = 1; tick < 20; tick++) {
    rig.step();
    const drawn = instancesOf(draw(0.9, width, height));
    head = drawn.find(isWhiteDisc);
    drawn.forEach((part, order) => {
      if (!isStroke(part) && !isWhiteDisc(part)) return;
      const { x, y } = middleOf(part);
      drawn.forEach((block, blockOrder) => {
        if (block.kind !== Kind.block || Math.hypot(middleOf(block).x - x, middleOf(block).y - y) > block.width) return;
        passed++;
        expect(blockOrder).toBeGreaterThan(order);
      });
    });
  }
  expect(passed).toBeGreaterThan(20);
  const landing = fromPicture(wellBoxOf(round.games[0]), middleOf(head), { x: 0, y: 0 });
  expect(Math.hypot(landing.x - THREAT.x, landing.y - THREAT.y)).toBeLessThan(30);
});

test("a heavier attack is larger", () => {
  const { rig, draw, round } = acrossTheScreen();
  rig.step(10);
  const heavy = instancesOf(draw()).find(isWhiteDisc).width;
  round.attacks[0] = { ...round.attacks[0], sent: 1 };
  expect(instancesOf(draw()).find(isWhiteDisc).width).toBeLessThan(heavy / 2);
});

test("with reduced motion an attack is a path that stands still", () => {
  const { rig, draw, round } = acrossTheScreen({ display: { reducedMotion: true } });
  const dots = () => {
    const drawn = instancesOf(draw(), Kind.panel);
    return drawn.filter(
      ({ colour, width, height }) => sameColour(colour, DEFAULT_THEME.stations[3]) && width === height,
    );
  };
  const first = dots();
  expect(first.length).toBeGreaterThan(10);
  rig.step(15);
  expect(dots().map(({ x, y }, index) => Math.hypot(x - first[index].x, y - first[index].y) < 2)).toEqual(
    first.map(() => true),
  );
  round.attacks.length = 0;
  expect(dots()).toEqual([]);
});

test("a well's box follows its station as that is turned", () => {
  const p = createPainter(METRICS);
  const game = {};
  const box = noteWell(p, game, 100, 50, 100, 0);
  turnInstances(p.list, 0, p.list.count, 2, 500, 500);
  settleWell(p, game);
  const corner = toPicture(box, WELL_WIDTH, WELL_HEIGHT, { x: 0, y: 0 });
  expect(Math.hypot(corner.x - 450, corner.y - 50)).toBeLessThan(2);
  settleWell(p, game);
  expect(box.shown).toBe(false);
});

test("a rival winces, sweats and loses, and no two in a match are alike", () => {
  const { rig } = staged((boot) => dropIntoWell(fighting(boot, [0, 2], NEAR_THE_TOP.slice(2))));
  const match = matchOf(rig);
  const moods = [moodOf(match, 1), moodOf(matchOf(rig.step(75)), 1)];
  rig.until(() => match.phase !== "play");
  expect([...moods, moodOf(match, 1), moodOf(match, 0)]).toEqual(["hurt", "sweat", "lose", "gloat"]);
  expect(castOf(setupOf([0, 5, 5, 5]))).toEqual([2, 4, 0, 1]);
});
