import { expect, test } from "vitest";
import { itemsOf } from "../../src/cabinet/service/items.ts";
import { staged } from "../scene/frames.ts";
import { createRig } from "./rig.ts";
import { goTo, openMenu, shown } from "./service.ts";

const labelsOf = ({ cabinet }) => itemsOf(cabinet, cabinet.service, cabinet.service.pages[0]).map(({ label }) => label);

test("a push sideways crosses to the line alongside, from every line, and opens nothing", () => {
  const rig = openMenu(createRig());
  const labels = labelsOf(rig);
  const half = Math.ceil(labels.length / 2);
  for (const [row, label] of labels.slice(0, half).entries()) {
    expect(shown(goTo(rig, label).press(0, "left")).row).toBe(label);
    expect(shown(rig.press(0, "right right")).row).toBe(labels[row + half] ?? labels.at(-1));
  }
  expect(shown(goTo(rig, labels[half + 1]).press(0, "left")).row).toBe(labels[1]);
  expect(rig.cabinet.service.pages).toHaveLength(1);
});

test.each([
  [1920, 1080],
  [640, 480],
  [1080, 1920],
])("every line shows at once at %i by %i", (width, height) => {
  const { rig, scene, draw } = staged("service-machine");
  rig.press(0, "b");
  draw(0, width, height);
  expect(labelsOf(rig)).toEqual(expect.arrayContaining(["MACHINE", "QUIT"]));
  expect([...scene.text]).toEqual(expect.arrayContaining(labelsOf(rig)));
});
