import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { findBreaches } from "../../.ci/layers.ts";
import { temporaryFolder } from "../books/rig.ts";

/** A sound tree. `@path` stands for the quoted way from that file to the path. */
const SOUND = {
  "src/engine/modes.ts": "export const soloMode = 1;",
  "src/ui/painter.ts": "import @src/engine/modes.ts;",
  "src/ui/tone.ts": "",
  "src/ui/phrases/en.ts": 'export const en = { tower: "TOWER" };',
  "src/games/kind.ts": "import type { Painter } from @src/ui/painter.ts;",
  "src/games/index.ts": "import @src/games/solo/index.ts; import @src/games/tower/index.ts;",
  "src/games/common/view/board.ts": "import @src/ui/painter.ts;",
  "src/games/solo/index.ts":
    "import @src/games/kind.ts; export const view = () => import(@src/games/solo/view/index.ts);",
  "src/games/solo/view/index.ts": "import @src/games/solo/index.ts; import @src/games/common/view/board.ts;",
  "src/games/tower/index.ts": "import @src/ui/tone.ts; import @src/ui/phrases/en.ts;",
  "src/config/schema.ts": 'import @src/games/index.ts; const modes = { versus: "Rounds of Versus." }; modes.versus;',
  "src/cabinet/cabinet.ts": "import @src/config/schema.ts;",
  "src/scene/scene.ts": "import @src/cabinet/cabinet.ts; import @src/games/common/view/board.ts;",
  "src/platform/loop.ts": "import @src/scene/scene.ts;",
  "src/main.ts": "import @src/platform/loop.ts;",
  "kiosk/cli.ts": 'import "node:fs"; import @src/cabinet/cabinet.ts;',
};

function treeWith(added) {
  const root = temporaryFolder();
  for (const path of Object.keys({ ...SOUND, ...added })) {
    const text = `${SOUND[path] ?? ""}\n${added[path] ?? ""}`;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      text.replace(/@([\w/]+\.ts)/g, (_, to) => `"./${posix.relative(posix.dirname(path), to)}"`),
    );
  }
  return root;
}

test("a sound tree has no breach", () => {
  expect(findBreaches(treeWith({}))).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ["a cycle of files: src/ui/a.ts, src/ui/b.ts", { "src/ui/a.ts": "import @src/ui/b.ts;", "src/ui/b.ts": "export * from @src/ui/a.ts;" }],
  ["a cycle of files: src/ui/a.ts, src/ui/b.ts", { "src/ui/a.ts": "import type { B } from @src/ui/b.ts;", "src/ui/b.ts": "type A = import(@src/ui/a.ts).A;" }],
  ["a cycle of folders: src/config, src/protocol", { "src/config/a.ts": "import type { B } from @src/protocol/b.ts;", "src/protocol/c.ts": "import @src/config/schema.ts;" }],
  ["a cycle of folders: kiosk/a, kiosk/b, kiosk/c", { "kiosk/a/x.ts": "import @kiosk/b/y.ts;", "kiosk/b/deep/x.ts": "import @kiosk/c/y.ts;", "kiosk/c/x.ts": "import @kiosk/a/y.ts;" }],
  ["engine may not import ui", { "src/engine/a.ts": "import type { Tone } from @src/ui/tone.ts;" }],
  ["games may not import config", { "src/games/a.ts": "import(@src/config/schema.ts);" }],
  ["cabinet may not import scene", { "src/cabinet/a.ts": "export { a } from @src/scene/scene.ts;" }],
  ["platform may not import kiosk", { "src/platform/a.ts": "import @kiosk/cli.ts;" }],
  ["src/extras is not in the table", { "src/extras/a.ts": "" }],
  ["one kind of game may not import another", { "src/games/tower/a.ts": "import @src/games/solo/index.ts;" }],
  ["one kind of game may not import another", { "src/games/tower/a.ts": "import(@src/games/solo/view/index.ts);" }],
  ["only src/games may import from a kind's folder", { "src/scene/a.ts": "import @src/games/dice/rules.ts;" }],
  ["only what draws may import a view", { "src/games/solo/a.ts": "import @src/games/solo/view/index.ts;" }],
  ["only what draws may import a view", { "src/cabinet/a.ts": "import @src/games/common/view/board.ts;" }],
  ["outside its view, a kind may import only", { "src/games/solo/a.ts": "import @src/ui/painter.ts;" }],
  ["the host reaches src/games/common/view/board.ts", { "src/games/kind.ts": "import @src/games/common/view/board.ts;" }],
  ["the host reaches src/scene/scene.ts", { "src/config/schema.ts": "import @src/scene/scene.ts;" }],
  ["the host reaches src/platform/loop.ts", { "kiosk/cli.ts": "import @src/platform/loop.ts;" }],
  ['src/cabinet/a.ts:2: "tower" names a kind', { "src/cabinet/a.ts": 'const mode = "tower";' }],
  ['kiosk/a.ts:2: "VERSUS" names a kind', { "kiosk/a.ts": "const IS_VERSUS = 1;" }],
  ['src/scene/a.ts:2: "Solo" names a kind', { "src/scene/a.ts": "// Solo games only." }],
  ['src/config/a.ts:2: "tower" names a kind', { "src/config/a.ts": "const towerSection = 1;" }],
  ['src/config/a.ts:2: "tower" names a kind', { "src/config/a.ts": 'const seats = mode === "tower" ? 4 : 2;' }],
  ['src/ui/phrases/a.ts:2: "Tower" names a kind', { "src/ui/phrases/a.ts": "function isTower() {}" }],
  ["src/scene/tower.ts: its path names a kind", { "src/scene/tower.ts": "" }],
])("it finds: %s", (breach, added) => {
  expect(findBreaches(treeWith(added))).toContainEqual(expect.stringContaining(breach));
});

test.each([
  ["src/ui/a.ts cannot be parsed", "import {"],
  ["src/ui/a.ts:2: import() needs a plain string", "import(name);"],
])("it passes nothing that it cannot read: %s", (message, text) => {
  expect(() => findBreaches(treeWith({ "src/ui/a.ts": text }))).toThrow(message);
});

test("the command fails on a breach, and only then", () => {
  const script = join(import.meta.dirname, "../../.ci/layers.ts");
  const run = (added) =>
    spawnSync(process.execPath, ["--import", "tsx", script, treeWith(added)], { encoding: "utf8" });
  expect(run({})).toMatchObject({ status: 0, stdout: "Breaches of the layers: 0\n" });
  expect(run({ "src/extras/a.ts": "" })).toMatchObject({ status: 1, stderr: expect.stringContaining("src/extras") });
});
