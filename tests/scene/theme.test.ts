import { expect, test } from "vitest";
import { drawScene } from "../../src/scene/scene.ts";
import { Kind } from "../../src/ui/draw-list.ts";
import { DEFAULT_LOOK } from "../../src/ui/painter.ts";
import { STAGES } from "../../src/ui/stages.ts";
import { ACCENTS, DEFAULT_THEME } from "../../src/ui/theme.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { instancesOf, sameColour, staged } from "./frames.ts";

/** The logo keeps its own colours: this many blocks and glows. */
const LOGO_INSTANCES = 81;
const BLUE = 0xff0000;

/** The same colours with no blue in them. No mixture of them has any, and every ink of the default theme has some. */
function withoutBlue(value) {
  if (typeof value === "number") return value & ~BLUE;
  if (Array.isArray(value)) return value.map(withoutBlue);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutBlue(part)]));
}

const look = { ...DEFAULT_LOOK, theme: { ...withoutBlue(DEFAULT_THEME), followsStage: false } };
const hasBlue = ({ colour, colour2 }) => ((colour | colour2) & BLUE) !== 0;

// The screen test's colour bars measure the monitor, so no theme may change them.
const STATES = Object.keys(CATALOGUE).filter((name) => name !== "service-bars");

test.each(STATES)("%s draws only the colours of the theme that it is given", (name) => {
  const { scene, draw } = staged(name);
  expect(instancesOf(draw()).some(hasBlue)).toBe(true);
  scene.look = look;
  // A board that draws on its neighbour takes its colour from the frame before.
  draw();
  const list = draw();
  // An operator's image is not tinted.
  const all = instancesOf(list);
  const strays = all.filter(
    (each) => hasBlue(each) && !(each.kind === Kind.picture && list.pictures[each.a]!.source === "file"),
  );
  const logos = scene.text.filter((line) => line === "STACKADE").length;
  expect(strays.length).toBe(logos * LOGO_INSTANCES);
});

test("cards take a different colour on each stage, and danger keeps its own", () => {
  const { rig, scene } = staged("play-marathon");
  const themes = STAGES.map((_, stage) => {
    scene.backdropState.stage = stage;
    drawScene(scene, rig.cabinet, 1920, 1080, 0);
    return scene.painter.theme;
  });
  expect(new Set(themes.map(({ cardTop }) => cardTop)).size).toBe(STAGES.length);
  expect(new Set(themes.map(({ danger }) => danger))).toEqual(new Set([DEFAULT_THEME.danger]));
});

test("the operator's accent takes the place of the theme's", () => {
  const accented = (accent: string): number =>
    instancesOf(staged("play-tetris", { display: { accent } }).draw()).filter(({ colour }) =>
      sameColour(colour, ACCENTS.red),
    ).length;
  expect([accented("standard"), accented("red") > 0]).toEqual([0, true]);
});
