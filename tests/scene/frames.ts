import { createScene, drawScene, type Scene } from "../../src/scene/scene.ts";
import { type Colour, Field, type InstanceList, Kind, type Metrics, STRIDE } from "../../src/ui/draw-list.ts";
import { JAPANESE_SCALE, PICTURE_HEIGHT } from "../../src/ui/typeface.ts";
import { POSTER } from "./catalogue/attract.ts";
import { CATALOGUE } from "./catalogue/index.ts";
import { type Rig, type State, stage } from "./catalogue/staging.ts";
import ADVANCES from "./fixtures/advances.json" with { type: "json" };

/** The display face's true widths, which face.spec.ts checks. Other scripts are taken to be as wide as Chinese. */
export const METRICS: Metrics = {
  advance: (code) => (ADVANCES[String.fromCharCode(code)] ?? 0) / 1000,
  aspect({ source, name }) {
    if (source === "file") return name === POSTER ? 16 / 9 : 0;
    const widths = Array.from(name, (character) => (ADVANCES[character] ?? 1450) / 1000);
    const scale = /[\p{sc=Han}\u3000-\u30ff]/u.test(name) ? JAPANESE_SCALE : 1;
    return (scale * widths.reduce((sum, width) => sum + width, 0)) / PICTURE_HEIGHT;
  },
};

export type Instance = Record<keyof typeof Field, number>;

export function instancesOf({ floats, words, count }: InstanceList, kind?: number): Instance[] {
  const instances: Instance[] = [];
  for (let at = 0; at < count * STRIDE; at += STRIDE) {
    if (kind !== undefined && words[at + Field.kind] !== kind) continue;
    instances.push({
      x: floats[at + Field.x]!,
      y: floats[at + Field.y]!,
      width: floats[at + Field.width]!,
      height: floats[at + Field.height]!,
      colour: words[at + Field.colour]!,
      colour2: words[at + Field.colour2]!,
      kind: words[at + Field.kind]!,
      angle: floats[at + Field.angle]!,
      a: floats[at + Field.a]!,
      b: floats[at + Field.b]!,
      c: floats[at + Field.c]!,
      d: floats[at + Field.d]!,
    });
  }
  return instances;
}

export const sameColour = (one: Colour, other: Colour): boolean => (one & 0xffffff) === (other & 0xffffff);

/** A word as it was drawn: its box is as high as its capitals. */
export interface Word {
  words: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export function wordsOf(list: InstanceList, instances = instancesOf(list)): Word[] {
  const found: Word[] = [];
  for (const { kind, x, y, width, height, a } of instances) {
    const last = found.at(-1);
    if (kind === Kind.picture && list.pictures[a]!.source === "text") {
      const capital = height / PICTURE_HEIGHT;
      found.push({ words: list.pictures[a]!.name, x, y: y + (height - capital) / 2, width, height: capital });
    } else if (kind !== Kind.glyph) continue;
    else if (last?.y === y && last.height === height && Math.abs(last.x + last.width - x) < 0.01) {
      last.words += String.fromCharCode(a);
      last.width = x + width - last.x;
    } else found.push({ words: String.fromCharCode(a), x, y, width, height });
  }
  return found;
}

export interface Staged {
  readonly rig: Rig;
  readonly scene: Scene;
  /** Draws the cabinet as it is now, at 1920 by 1080 unless told. */
  draw(tickFraction?: number, width?: number, height?: number): InstanceList;
  /** The strings of such a frame. */
  text(): string[];
}

/** A state of the catalogue by name, or one of a test's own. */
export function staged(state: string | State["reach"], overrides = {}, scene = createScene(METRICS)): Staged {
  const rig = stage(typeof state === "string" ? CATALOGUE[state]! : { reach: state }, scene, overrides);
  const draw = (tickFraction = 0, width = 1920, height = 1080): InstanceList =>
    drawScene(scene, rig.cabinet, width, height, tickFraction);
  return { rig, scene, draw, text: () => draw() && [...scene.text] };
}
